// Particle systems, apart from rooms and layers. A system has a slot for each emitter, and a slot keeps its particles in
// typed arrays, oldest first. Types and the rules of chance belong to the run.
import { white } from '../graphics/colour.ts';
import type { SystemAsset } from './assets.ts';
import type { Launch } from './birth.ts';
import { type EmitterSettings, Slot } from './emitter.ts';
import { dead, type ParticleList } from './list.ts';
import { unmapped } from './placement.ts';
import type { ParticleRules } from './rules.ts';
import type { Types } from './type.ts';

/** What all the systems of a run share. */
export interface Shared {
  readonly types: Types;
  readonly rules: ParticleRules;
  /** The most particles in one system, and the most that one update of it may breed. */
  readonly cap: number;
  /** Told that a system wants more than `cap`. Unless this throws, the rest are dropped. */
  overflow(system: number, isAgain: boolean): void;
  /** Counts work against the frame's budget. */
  spend(steps: number): void;
}

/** In relative mode, the particles for each unit of count and square pixel. */
const density = 0.00003;

/** What a game can say of a system, at its defaults. */
export class SystemSettings {
  x = 0;
  y = 0;
  angle = 0;
  colour = white;
  alpha = 1;
  oldToNew = true;
  globalSpace = false;
  automaticUpdate = true;
  automaticDraw = true;
}

export class ParticleSystem extends SystemSettings {
  readonly id: number;
  readonly shared: Shared;
  slots: Slot[] = [];
  /** Holds all the particles, where the rules keep one list. */
  private readonly common: readonly Slot[] | undefined;
  count = 0;
  /** The asset that it was made from. */
  asset: SystemAsset | undefined = undefined;
  /** That of the latest draw. In global space it places new particles instead. */
  mapping = unmapped;
  private overflows = 0;
  private hasWarned = false;
  private childrenLeft = 0;
  private readonly launch: Launch = { x: 0.5, y: 0.5, turn: 0.5, colour: -1 };

  constructor(id: number, shared: Shared) {
    super();
    this.id = id;
    this.shared = shared;
    this.common = shared.rules.hasOneList ? [new Slot(-1)] : undefined;
  }

  /** The slots that can have particles, in the order in which they are updated and drawn. */
  get holders(): readonly Slot[] {
    return this.common ?? this.slots;
  }

  emitter(id: number): Slot | undefined {
    return id >= 0 && this.slots[id]?.hasEmitter ? this.slots[id] : undefined;
  }

  createEmitter(): Slot {
    const slot =
      this.slots.find(({ hasEmitter, isResting }) => !hasEmitter && !(isResting && this.shared.rules.isOfficial)) ??
      new Slot(this.slots.length);
    this.slots[slot.id] = slot;
    return slot.reset(true);
  }

  clearParticles(slots: readonly Slot[] = this.holders): void {
    for (const { particles } of slots) {
      this.count -= particles.length;
      particles.clear(this.shared.types.all);
    }
  }

  /** Drops the emitters and particles, and restores every default. */
  reset(): void {
    this.clearParticles();
    Object.assign(this, new SystemSettings(), { slots: [], asset: undefined, mapping: unmapped, hasWarned: false });
  }

  /** Takes on the settings and emitters of an asset. */
  instantiate(asset: SystemAsset): void {
    const { random } = this.shared.rules;
    Object.assign(this, { asset, oldToNew: asset.oldToNew, globalSpace: asset.globalSpace });
    for (const settings of asset.emitters.toReversed()) {
      const slot = this.createEmitter();
      Object.assign(slot.settings, settings);
      slot.setDelay(settings.delay, random);
      slot.setInterval(settings.interval, random);
      if (settings.mode === 'burst' && !slot.isDelayed) this.fire(slot);
    }
  }

  /** Makes particles at a point, with no emitter of the caller's. A colour of -1 leaves theirs to the type. */
  create(x: number, y: number, type: number, count: number, colour: number = -1): void {
    if (!this.shared.types.get(type) || !(count >= 1)) return;
    const slot =
      this.common?.[0] ??
      this.slots.find(({ hasEmitter, settings }) => hasEmitter && settings.enabled) ??
      this.createEmitter();
    this.aim(x, y, 0, colour);
    this.shared.spend(this.spawn(slot.particles, type, Math.trunc(count)));
  }

  /** Emits what the slot's emitter streams. */
  fire(slot: Slot): void {
    this.burst(slot, slot.settings.type, slot.settings.count);
  }

  burst({ settings, particles }: Slot, type: number, count: number): void {
    if (settings.enabled) this.emit(this.common?.[0].particles ?? particles, settings, type, count, 0, 0);
  }

  /** Fires each of an asset's emitters once. */
  burstAsset(asset: SystemAsset, x: number, y: number): void {
    const slots = this.slots.filter(({ hasEmitter, settings }) => hasEmitter && settings.enabled);
    for (const emitter of asset.emitters.toReversed()) {
      if (!emitter.enabled) continue;
      const { particles } = slots.shift() ?? this.createEmitter();
      this.emit(particles, emitter, emitter.type, emitter.count, x, y);
    }
  }

  /** Plays one step, which lasts this many seconds. */
  update(seconds: number): void {
    const { cap, types, rules } = this.shared;
    this.childrenLeft = cap;
    for (const slot of this.holders) {
      if (!slot.settings.enabled) continue;
      this.age(slot.particles);
      rules.advance(slot.particles, types.all);
      if (slot.hasEmitter) slot.tick(seconds, rules.random, this);
      else if (slot.particles.length === 0) slot.isResting = false;
    }
    if (this.common) for (const slot of this.slots) if (slot.hasEmitter) this.fire(slot);
    if (this.count > 0) this.shared.spend(this.count >>> 3);
  }

  /** Children join the list as it is walked, and so age in the same pass. */
  private age(list: ParticleList): void {
    const types = this.shared.types.all;
    let newestDead = -1;
    for (let at = list.first; at < list.end; at++) {
      const type = types[list.type[at]];
      if (++list.age[at] < list.life[at]) {
        if (type.stepCount !== 0) this.breed(list, at, type.stepType, type.stepCount, false);
        else at = list.ageQuietly(at + 1, type.id) - 1;
        continue;
      }
      if (type.deathCount !== 0) this.breed(list, at, type.deathType, type.deathCount, true);
      list.type[at] = dead;
      type.particles--;
      this.count--;
      newestDead = at;
    }
    if (newestDead >= 0) list.removeDead(newestDead);
  }

  private breed(list: ParticleList, parent: number, type: number, count: number, isDeath: boolean): void {
    const { types, rules } = this.shared;
    if (!types.get(type)) return;
    const wanted = rules.bred(count, isDeath);
    if (wanted > this.childrenLeft) this.overflow();
    this.aim(list.x[parent], list.y[parent], 0, -1);
    this.childrenLeft -= this.spawn(list, type, Math.min(wanted, this.childrenLeft));
  }

  private emit(list: ParticleList, region: EmitterSettings, type: number, count: number, x: number, y: number): void {
    const { types, rules } = this.shared;
    if (count === 0 || !types.get(type)) return;
    const { launch, mapping } = this;
    const width = region.right - region.left;
    const height = region.bottom - region.top;
    const wanted = rules.emitted(region.relative ? count * Math.abs(width * height) * density : count, region.relative);
    const made = this.roomFor(wanted);
    if (made > 0) this.shared.spend(made);
    for (let left = made; left > 0; left--) {
      rules.pickPoint(region.shape, region.distribution, launch);
      const localX = x + region.left + launch.x * width;
      const localY = y + region.top + launch.y * height;
      if (this.globalSpace) {
        const roomX = localX + this.x;
        const roomY = localY + this.y;
        this.aim(mapping.x(roomX, roomY), mapping.y(roomX, roomY), mapping.angle, -1);
      } else this.aim(localX, localY, 0, -1);
      this.spawn(list, type, 1);
    }
  }

  private aim(x: number, y: number, turn: number, colour: number): void {
    const { launch } = this;
    launch.x = x;
    launch.y = y;
    launch.turn = turn;
    launch.colour = colour;
  }

  /** Adds particles where the system is aimed, and returns how many fitted. */
  private spawn(list: ParticleList, type: number, wanted: number): number {
    const { types, rules } = this.shared;
    const count = this.roomFor(wanted);
    for (let left = count; left > 0; left--) rules.addParticle(list, types.all[type], this.launch);
    this.count += count;
    return count;
  }

  private roomFor(wanted: number): number {
    const room = this.shared.cap - this.count;
    if (wanted > room) this.overflow();
    return Math.min(wanted, room);
  }

  private overflow(): void {
    if (this.hasWarned) return;
    this.shared.overflow(this.id, ++this.overflows > 1);
    this.hasWarned = true;
  }
}
