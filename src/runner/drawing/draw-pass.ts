import type { Value } from '../../vm/values.ts';
import { drawSelf } from '../animation.ts';
import { Event } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Layer } from '../layers/layer.ts';
import type { Runner } from '../runner.ts';
import { Actors } from '../systems/sequences/actors.ts';
import { isBefore } from './draw-order.ts';
import { LayerEffects } from './layer-effects.ts';

/** Gives one kind of draw event to the layers and instances, deepest first. */
export function drawPass(run: Runner, key: number): void {
  const layers = run.room.layers.list;
  const { shortcuts } = run.settings;
  if (shortcuts && key !== Event.draw && !run.objects.isListenedTo(key) && !layers.some(actsInEveryPass)) return;
  run.drawOrder.settleDepths();
  const instances = drawnByLayers(run, key);
  const end = instances.length;
  let next = 0;
  for (const layer of layers) {
    while (next < end && isBefore(instances[next], layer)) next = drawFrom(run, instances, next, end, key, layer);
    if (!layer.visible) continue;
    const endEffect = beginLayer(run, layer, key);
    while (next < end && instances[next].layer === layer) next = drawFrom(run, instances, next, end, key, undefined);
    endLayer(run, layer, key);
    endEffect?.();
  }
  while (next < end) next = drawFrom(run, instances, next, end, key, undefined);
  run.events.setDrawSource(undefined, -1);
}

/** UI layers and sequences draw their own instances. */
function drawnByLayers(run: Runner, key: number): readonly Instance[] {
  const sorted = run.drawOrder.sorted();
  const actors = key === Event.draw ? run.started(Actors)?.directors : undefined;
  if (!run.game.uiLayers?.length && !actors?.size) return sorted;
  return sorted.filter((instance) => !instance.layer?.space && !actors?.has(instance));
}

function actsInEveryPass(layer: Layer): boolean {
  return layer.beginScript !== undefined || layer.endScript !== undefined || layer.shader >= 0;
}

/** Draws one instance, or many at rest that come before `nextLayer`, and returns where it stopped. */
function drawFrom(
  run: Runner,
  instances: readonly Instance[],
  at: number,
  end: number,
  key: number,
  nextLayer: Layer | undefined,
): number {
  const instance = instances[at];
  const mayBeStatic = key === Event.draw && (instance.isAtRest || (!instance.active && run.settings.shortcuts));
  const reached = mayBeStatic ? run.staticBatcher.draw(instances, at, end, nextLayer) : at;
  if (reached > at) return reached;
  if (instance.active && instance.visible && instance.layer?.visible !== false) drawAlone(run, instance, key);
  return at + 1;
}

export function drawAlone(run: Runner, instance: Instance, key: number): void {
  const handler = key === Event.draw ? instance.object.drawHandler : instance.object.handlers.get(key);
  if (key === Event.draw) run.graphics.depth = run.forcedDepth ?? instance.depth;
  if (handler) run.events.invoke(handler, instance, instance);
  else if (key === Event.draw) {
    run.events.setDrawSource(instance, key);
    drawSelf(run, instance);
  }
}

/** Gives what ends the layer's effect, if it has one. */
function beginLayer(run: Runner, layer: Layer, key: number): (() => void) | undefined {
  run.events.setDrawSource(undefined, key);
  if (key === Event.draw) run.graphics.depth = run.forcedDepth ?? layer.depth;
  const endEffect = key === Event.draw && layer.effect?.enabled ? run.service(LayerEffects).begin(layer) : undefined;
  if (layer.shader >= 0) run.graphics.shaders.use(layer.shader);
  runScript(run, layer.beginScript);
  return endEffect;
}

function endLayer(run: Runner, layer: Layer, key: number): void {
  run.events.setDrawSource(undefined, key);
  if (key === Event.draw) for (const element of layer.elements) element.draw(run, layer);
  runScript(run, layer.endScript);
  if (layer.shader >= 0) run.graphics.shaders.use(-1);
}

/** Runs a layer's or a camera's script, if it has one. */
export function runScript(run: Runner, script: Value): void {
  if (script === undefined) return;
  const self = run.scratchInstance();
  run.vm.functions.call(script, self, self, []);
}
