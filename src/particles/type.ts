import type { ParticleRange } from '../game/particles.ts';
import { white } from '../graphics/colour.ts';
import type { Colouring } from './colours.ts';
import { cosine, sine } from './maths.ts';

export function range(min: number, max: number = min, increase: number = 0, wiggle: number = 0): ParticleRange {
  return { min, max, increase, wiggle };
}

/** What a game can say of a particle type, at its defaults. */
export class TypeSettings {
  /** A `pt_shape_*` value, drawn when the sprite does not exist. */
  shape = 0;
  sprite = -1;
  animate = true;
  stretch = false;
  randomFrame = false;
  frame = 0;
  sizeX = range(1);
  sizeY = range(1);
  scaleX = 1;
  scaleY = 1;
  speed = range(0);
  direction = range(0);
  orientation = range(0);
  orientationRelative = false;
  gravity = 0;
  gravityDirection = 270;
  lifeMin = 100;
  lifeMax = 100;
  stepCount = 0;
  stepType = 0;
  deathCount = 0;
  deathType = 0;
  colouring: Colouring = { mode: 'stops', values: [white] };
  alphaStart = 1;
  alphaMiddle = 1;
  alphaEnd = 1;
  additive = false;
}

export type TypeChange = Partial<TypeSettings>;

export function alphas(start: number, middle: number, end: number): TypeChange {
  return { alphaStart: start, alphaMiddle: middle, alphaEnd: end };
}

export function fade(start: number, end: number): TypeChange {
  return alphas(start, (start + end) / 2, end);
}

export function colourStops(...colours: number[]): TypeChange {
  return { colouring: { mode: 'stops', values: colours.map((colour) => colour & white) } };
}

export function sizes(size: ParticleRange): TypeChange {
  return { sizeX: size, sizeY: size };
}

export class ParticleType extends TypeSettings {
  readonly id: number;
  /** A destroyed type keeps its id for as long as it has particles. */
  destroyed = false;
  particles = 0;
  /** Worked out from the settings, so that an update needs no trigonometry. Up is positive. */
  pullX = 0;
  pullY = 0;
  turnCos = 1;
  turnSin = 0;

  constructor(id: number) {
    super();
    this.id = id;
  }

  change(settings: TypeChange): this {
    Object.assign(this, settings);
    this.pullX = this.gravity * cosine(this.gravityDirection);
    this.pullY = this.gravity * sine(this.gravityDirection);
    this.turnCos = cosine(this.direction.increase);
    this.turnSin = sine(this.direction.increase);
    return this;
  }
}

export class Types {
  /** By id, destroyed ones included. */
  readonly all: ParticleType[] = [];
  /** Every id below this is of a type that exists. */
  private firstDestroyed = 0;
  /** The official runner does, and the old type's particles pass to the new one. */
  private readonly reusesIdsAtOnce: boolean;

  get(id: number): ParticleType | undefined {
    const type = id >= 0 ? this.all[id] : undefined;
    return type?.destroyed ? undefined : type;
  }

  constructor(reusesIdsAtOnce = false) {
    this.reusesIdsAtOnce = reusesIdsAtOnce;
  }

  create(): ParticleType {
    const { all } = this;
    while (this.get(this.firstDestroyed)) this.firstDestroyed++;
    let id = this.firstDestroyed;
    while (id < all.length && (!all[id].destroyed || (all[id].particles > 0 && !this.reusesIdsAtOnce))) id++;
    all[id] = Object.assign(new ParticleType(id), { particles: all[id]?.particles ?? 0 });
    return all[id];
  }

  destroy(type: ParticleType): void {
    type.destroyed = true;
    this.firstDestroyed = Math.min(this.firstDestroyed, type.id);
  }
}
