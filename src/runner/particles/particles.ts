import type { Bank } from '../../graphics/bank.ts';
import { loadAssets, type SystemAsset } from '../../particles/assets.ts';
import { type Effect, Effects } from '../../particles/effects.ts';
import { OfficialRules } from '../../particles/official/rules.ts';
import { Painter } from '../../particles/painter.ts';
import { type ElementPose, noElement } from '../../particles/placement.ts';
import { privateRules } from '../../particles/rules.ts';
import { ShapeSprites } from '../../particles/shapes/sprites.ts';
import { ParticleSystem, type Shared } from '../../particles/system.ts';
import { Types } from '../../particles/type.ts';
import { FatalFault } from '../../vm/errors.ts';
import type { Layer, LayerElement } from '../layers/layer.ts';
import type { LayerStack } from '../layers/layer-stack.ts';
import type { Room } from '../room.ts';
import type { Runner } from '../runner.ts';
import { ParticleElement } from './element.ts';

/** A layer with the room's layers that it is among, or a depth in the current room. */
export type Place = number | { readonly stack: LayerStack; readonly layer: Layer };
export type EffectPlace = 'below' | 'above' | Place;

function systemIdOf(element: LayerElement): number {
  return (element instanceof ParticleElement ? element.system?.id : undefined) ?? Number.MAX_SAFE_INTEGER;
}

/** A run's particle systems, and their places in its rooms. */
export class Particles {
  shared: Shared;
  assets: Bank<SystemAsset>;
  private readonly run: Runner;
  private readonly painter: Painter;
  private readonly isHidden: boolean;
  /** By system id. */
  private readonly elements: (ParticleElement | undefined)[] = [];
  private readonly effectSystems = new Map<'below' | 'above' | Layer, ParticleSystem>();
  private effects: Effects | undefined = undefined;

  constructor(run: Runner) {
    this.run = run;
    const { graphics, quirks, game, host } = run;
    const sources = {
      embedded: game.embeddedImages,
      runner: host.runnerAssets?.shapes,
      isOlder: quirks.olderParticleShapes,
    };
    this.painter = new Painter(graphics, new ShapeSprites(graphics, sources), quirks);
    this.isHidden = run.settings.hide.includes('particles');
    this.shared = this.freshState();
    this.assets = loadAssets(run.game, this.shared.types);
  }

  system(id: number): ParticleSystem | undefined {
    return id >= 0 ? this.elements[id]?.system : undefined;
  }

  /** For a system that has only a depth, it is one of the runner's own. */
  layerOf(system: ParticleSystem): Layer | undefined {
    return this.elements[system.id]?.layer;
  }

  create(place: Place, persistent: boolean, asset?: SystemAsset): ParticleSystem {
    const system = this.start(Object.assign(new ParticleElement(this), { persistent }), asset);
    this.move(system, place);
    return system;
  }

  move(system: ParticleSystem, place: Place): void {
    const element = this.elements[system.id];
    if (!element) return;
    const atDepth = typeof place === 'number';
    const stack = atDepth ? this.run.room.layers : place.stack;
    const layer = atDepth ? stack.managedAt(place, 'particles') : place.layer;
    if (element.layer === layer) return;
    element.stack?.detach(element);
    element.stack = stack;
    element.home = layer;
    stack.add(layer, element);
    if (layer.managed) layer.elements.sort((a, b) => systemIdOf(b) - systemIdOf(a));
  }

  /** Makes it as it was when new. */
  reset(system: ParticleSystem): void {
    system.reset();
    Object.assign(this.elements[system.id] ?? {}, noElement, { persistent: true, placedAsset: -1 });
    this.move(system, 0);
  }

  destroy(system: ParticleSystem): void {
    const element = this.elements[system.id];
    element?.stack?.detach(element);
    this.stop(system);
  }

  update(system: ParticleSystem): void {
    system.update(1 / this.run.gameSpeed);
  }

  draw(system: ParticleSystem, element: ElementPose = noElement): void {
    this.painter.draw(system, element, this.isHidden);
  }

  playEffect(place: EffectPlace, effect: Effect): void {
    const { run } = this;
    const [belowDepth, aboveDepth] = run.quirks.distantEffectDepths ? [100_000, -100_000] : [50, -15_000];
    const below = this.effectSystem('below', belowDepth);
    const above = this.effectSystem('above', aboveDepth);
    this.effects ??= new Effects(this.shared.types);
    const system = typeof place === 'string' ? { below, above }[place] : this.layerEffectSystem(place);
    this.effects.play(system, effect, run.room, run.gameSpeed);
  }

  clearEffects(): void {
    for (const system of this.effectSystems.values()) system.clearParticles();
  }

  afterEndStep(): void {
    for (const element of this.elements) if (element?.system?.automaticUpdate) this.update(element.system);
  }

  roomEnded({ layers }: Room): void {
    this.clearEffects();
    for (const element of this.elements) {
      if (!element?.system || !element.layer || element.stack !== layers) continue;
      if (element.persistent) {
        element.home = element.layer;
        layers.detach(element);
      } else if (element.placedAsset >= 0) this.stop(element.system);
      else this.destroy(element.system);
    }
  }

  roomEntered({ layers: stack }: Room): void {
    for (const element of this.elements) if (element?.persistent) this.welcome(element, stack);
    for (const element of stack.list.flatMap((layer) => layer.elements)) {
      if (!(element instanceof ParticleElement) || element.system) continue;
      element.stack = stack;
      this.start(element, this.assets.get(element.placedAsset));
    }
  }

  /** A system that has only a depth follows the game, even if it was made while no room was being played. */
  private welcome({ system, home, layer }: ParticleElement, stack: LayerStack): void {
    if (!system || !home) return;
    const { managed, name, depth } = layer ?? home;
    if (managed) this.move(system, depth);
    else if (!layer) this.move(system, { stack, layer: stack.find(name) ?? stack.create(depth, name) });
  }

  private freshState(): Shared {
    const { run } = this;
    const { maxParticles, limits, particles } = run.settings;
    const cap = maxParticles ?? limits.particlesPerSystem;
    return {
      types: new Types(particles === 'official'),
      rules: particles === 'official' ? new OfficialRules(() => run.random.next(), run.quirks) : privateRules(),
      cap,
      spend: (steps) => run.vm.spend(steps),
      overflow(id: number, isAgain: boolean): void {
        if (maxParticles === undefined) {
          throw new FatalFault(`particle system ${id} needs more than ${cap} particles (the particlesPerSystem limit)`);
        }
        const what = `particle system ${id}${isAgain ? ' again' : ''} reached the cap of ${cap} particles`;
        run.notice('particle-cap', undefined, `${what}, and more are dropped; --max-particles raises it`);
      },
    };
  }

  private start(element: ParticleElement, asset: SystemAsset | undefined): ParticleSystem {
    const free = this.elements.indexOf(undefined);
    const system = new ParticleSystem(free < 0 ? this.elements.length : free, this.shared);
    this.elements[system.id] = element;
    element.system = system;
    if (asset) system.instantiate(asset);
    return system;
  }

  /** Ends a system, but leaves its element where it is. */
  private stop(system: ParticleSystem): void {
    const element = this.elements[system.id];
    if (element) element.system = undefined;
    this.elements[system.id] = undefined;
    system.clearParticles();
    for (const [key, held] of this.effectSystems) if (held === system) this.effectSystems.delete(key);
  }

  private layerEffectSystem(place: Place): ParticleSystem {
    const layer = typeof place === 'number' ? this.run.room.layers.managedAt(place, 'particles') : place.layer;
    return this.effectSystem(layer, place);
  }

  private effectSystem(key: 'below' | 'above' | Layer, place: Place): ParticleSystem {
    const system = this.effectSystems.get(key) ?? this.create(place, typeof key === 'string');
    this.effectSystems.set(key, system);
    return system;
  }
}
