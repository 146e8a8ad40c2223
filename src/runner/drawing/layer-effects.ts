import type { LayerEffect } from '../../game/rooms.ts';
import { Method, type Value } from '../../vm/values.ts';
import type { Layer } from '../layers/layer.ts';
import type { Room } from '../room.ts';
import type { Runner } from '../runner.ts';
import { Effect, singleLayerVariable } from './effect.ts';
import { beginFilter } from './filter.ts';

/** `#AABBGGRR` as red, green, blue and alpha. */
function channelsOf(text: string): number[] {
  const colour = Number.parseInt(text.slice(1).padStart(8, 'F'), 16);
  return [0, 8, 16, 24].map((shift) => ((colour >>> shift) & 255) / 255);
}

/** The filters and effects of layers, run from the shaders and scripts that the game carries. */
export class LayerEffects {
  private readonly run: Runner;
  private readonly byLayer = new WeakMap<Layer, Effect>();

  constructor(run: Runner) {
    this.run = run;
  }

  create(type: string): Effect {
    const { vm, game } = this.run;
    const found = game.effects?.find(({ name }) => name === type);
    const script = found?.script === undefined ? undefined : vm.functions.script(found.script);
    const state = script ? vm.functions.allocate(new Method(script, undefined)) : vm.variables.createStruct([]);
    if (script) vm.functions.call(new Method(script, undefined), state, vm.globals, []);
    const effect = new Effect(type, found?.script === undefined || script ? found : undefined, state);
    vm.variables.set(state, singleLayerVariable, false);
    for (const { name, initial } of found?.parameters ?? []) {
      this.assign(effect, name, typeof initial === 'string' ? [this.spriteNamed(initial)] : initial);
    }
    return effect;
  }

  /** That of a room's layer is made when it is first needed. */
  of(layer: Layer): Effect | undefined {
    if (layer.effect && !this.byLayer.has(layer)) this.byLayer.set(layer, this.load(layer, layer.effect));
    return this.byLayer.get(layer);
  }

  set(layer: Layer, effect: Effect | undefined): void {
    layer.effect = effect && { type: effect.type, enabled: layer.effect?.enabled ?? true, properties: [] };
    if (effect) this.byLayer.set(layer, effect);
    else this.byLayer.delete(layer);
  }

  /** Call before a layer is drawn. It gives what to call afterwards. */
  begin(layer: Layer): (() => void) | undefined {
    const { run } = this;
    const effect = this.of(layer);
    if (!effect) return undefined;
    const { definition } = effect;
    if (!definition) {
      run.notice('layer-effect', effect.type);
      return undefined;
    }
    effect.startTime ??= run.clock.elapsed;
    if (definition.script === undefined) return beginFilter(run, effect, definition);
    if (effect.steppedFrame < 0) effect.call(run, 'room_start');
    if (effect.steppedFrame !== run.frame) effect.call(run, 'step');
    effect.steppedFrame = run.frame;
    const id = run.vm.handle('layer', layer.id);
    effect.call(run, 'layer_begin', id);
    return () => effect.call(run, 'layer_end', id);
  }

  roomEnded(room: Room): void {
    for (const layer of room.layers.list) {
      const effect = this.byLayer.get(layer);
      if (!effect || effect.steppedFrame < 0) continue;
      effect.call(this.run, 'room_end');
      effect.steppedFrame = -1;
    }
  }

  private load(layer: Layer, { type, properties }: LayerEffect): Effect {
    const effect = this.create(type);
    const values = new Map<string, Value[]>();
    for (const { kind, name, value } of properties) {
      const parts =
        kind === 'colour' ? channelsOf(value) : [kind === 'sampler' ? this.spriteNamed(value) : Number(value) || 0];
      values.set(name, [...(values.get(name) ?? []), ...parts]);
    }
    for (const [name, list] of values) this.assign(effect, name, list);
    // A layer that holds nothing but its effect works on all that lies beneath it.
    const placed = this.run.room.asset.layers.find(({ name }) => name === layer.name);
    this.assign(effect, singleLayerVariable, [placed !== undefined && placed.content.kind !== 'empty']);
    return effect;
  }

  private assign({ state }: Effect, name: string, values: readonly Value[]): void {
    this.run.vm.variables.set(state, name, values.length === 1 ? values[0] : [...values]);
  }

  private spriteNamed(name: string): Value {
    return this.run.vm.handle(
      'sprite',
      this.run.graphics.sprites.findIndex((sprite) => sprite.name === name),
    );
  }
}
