import type { EmitterTiming } from '../game/particles.ts';
import { ParticleList } from './list.ts';
import type { ParticleRules } from './rules.ts';

type Chance = ParticleRules['random'];

const noWait: EmitterTiming = { min: 0, max: 0, unit: 'frames' };
/** Thirtieths of a second do not add up to exactly a tenth. */
const roundingError = 1e-9;

/** What a game can say of an emitter, at its defaults. */
export class EmitterSettings {
  name = '';
  enabled = true;
  /** Only an asset's emitters can be in burst mode. */
  mode: 'stream' | 'burst' = 'stream';
  type = 0;
  count = 0;
  relative = false;
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  shape = 0;
  distribution = 0;
  delay = noWait;
  interval = noWait;
}

function roll({ min, max, unit }: EmitterTiming, random: Chance): number {
  return unit === 'frames' ? random.whole(Math.trunc(min), Math.trunc(max)) : random.range(min, max);
}

/** An emitter id of one system. Its particles stay when the emitter is destroyed, and pass to the next one. */
export class Slot {
  readonly id: number;
  readonly particles = new ParticleList();
  hasEmitter = false;
  settings = new EmitterSettings();
  private delayLeft = 0;
  private intervalLeft = 0;

  /** Its id is not to be given out yet. */
  isResting = false;

  constructor(id: number) {
    this.id = id;
  }

  get isDelayed(): boolean {
    return this.delayLeft > roundingError;
  }

  /** Ends its emitter. One that `rests` keeps its id from others until an update finds it empty. */
  retire(rests: boolean): void {
    this.reset(false).isResting = rests;
  }

  reset(hasEmitter: boolean): this {
    this.hasEmitter = hasEmitter;
    this.settings = new EmitterSettings();
    this.delayLeft = this.intervalLeft = 0;
    return this;
  }

  setDelay(delay: EmitterTiming, random: Chance): void {
    this.settings.delay = delay;
    this.delayLeft = roll(delay, random);
  }

  setInterval(interval: EmitterTiming, random: Chance): void {
    this.settings.interval = interval;
    this.intervalLeft = roll(interval, random);
  }

  /** Counts down one frame of this length, and calls `fire` if it is time. */
  tick(seconds: number, random: Chance, emitting: { fire(slot: Slot): void }): void {
    const { delay, interval, mode } = this.settings;
    if (this.isDelayed) {
      this.delayLeft -= delay.unit === 'frames' ? 1 : seconds;
      if (!this.isDelayed) emitting.fire(this);
    } else if (mode === 'stream') {
      this.intervalLeft -= interval.unit === 'frames' ? 1 : seconds;
      if (this.intervalLeft > roundingError) return;
      emitting.fire(this);
      this.setInterval(interval, random);
    }
  }
}
