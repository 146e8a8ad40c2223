import { colourAtBirth } from './colours.ts';
import type { ParticleList } from './list.ts';
import { cosine, sine } from './maths.ts';
import type { ParticleRandom } from './random.ts';
import type { ParticleType } from './type.ts';

/** Where particles start. `turn` is added to their direction; `colour` replaces the type's unless it is -1. */
export interface Launch {
  x: number;
  y: number;
  turn: number;
  colour: number;
}

function setSize(list: ParticleList, at: number, { sizeX, sizeY }: ParticleType, random: ParticleRandom): void {
  const spreadX = Math.max(0, sizeX.max - sizeX.min);
  const spreadY = Math.max(0, sizeY.max - sizeY.min);
  const share = spreadX > 0 || spreadY > 0 ? random.unit() : 0;
  list.sizeX[at] = sizeX.min + share * spreadX;
  list.sizeY[at] = sizeY.min + share * spreadY;
}

/** `given` replaces the type's `own` first colour and its later ones, unless it is -1. */
export function setColours(list: ParticleList, at: number, type: ParticleType, given: number, own: number): void {
  const { colouring } = type;
  const stops = given < 0 && colouring.mode === 'stops' ? colouring.values.length : 1;
  list.firstColour[at] = given < 0 ? own : given;
  list.secondColour[at] = stops > 1 ? colouring.values[1] : -1;
  list.thirdColour[at] = stops > 2 ? colouring.values[2] : -1;
  list.alpha[at] = type.alphaStart;
  list.additive[at] = type.additive ? 1 : 0;
}

/** Goldens depend on the order of these draws. */
export function addParticle(list: ParticleList, type: ParticleType, launch: Launch, random: ParticleRandom): void {
  const at = list.append();
  type.particles++;
  list.type[at] = type.id;
  list.age[at] = 0;
  list.x[at] = launch.x;
  list.y[at] = launch.y;
  list.speed[at] = random.range(type.speed.min, type.speed.max);
  const direction = random.range(type.direction.min, type.direction.max) + launch.turn;
  list.cos[at] = cosine(direction);
  list.sin[at] = sine(direction);
  setSize(list, at, type, random);
  list.angle[at] = random.range(type.orientation.min, type.orientation.max);
  list.life[at] = random.whole(type.lifeMin, type.lifeMax);
  list.seed[at] = 100_000 * random.unit();
  list.frame[at] = type.randomFrame ? 10_000 * random.unit() : type.frame;
  setColours(list, at, type, launch.colour, launch.colour < 0 ? colourAtBirth(type.colouring, random) : 0);
}
