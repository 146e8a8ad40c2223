// The official runner's particles. Each random number comes from the game's generator, so their order and count decide
// every later `random()` of the game.
import type { Point } from '../../game/point.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import { type Launch, setColours } from '../birth.ts';
import { colourAtBirth } from '../colours.ts';
import type { ParticleList } from '../list.ts';
import { coordinate, Distribution, isInside, RegionShape } from '../region.ts';
import type { ParticleRules } from '../rules.ts';
import type { ParticleType } from '../type.ts';
import { advance } from './motion.ts';
import { OfficialRandom } from './random.ts';

const { fround, trunc } = Math;

export class OfficialRules implements ParticleRules {
  readonly isOfficial = true;
  readonly hasOneList: boolean;
  readonly random: OfficialRandom;
  readonly advance = advance;
  private readonly quirks: Quirks;

  constructor(next: () => number, quirks: Quirks) {
    this.random = new OfficialRandom(next);
    this.quirks = quirks;
    this.hasOneList = quirks.particlesShareOneList;
  }

  emitted(count: number, isRelative: boolean): number {
    const whole = trunc(count);
    if (whole < 0) return this.random.next() % -whole === 0 ? 1 : 0;
    return isRelative && count > whole && this.random.unit() < count - whole ? whole + 1 : whole;
  }

  bred(count: number, isDeath: boolean): number {
    if (count >= 0) return count;
    const isLucky = this.random.unit() * -count < 1;
    return isLucky && !(isDeath && this.quirks.rareDeathsBreedNothing) ? 1 : 0;
  }

  pickPoint(shape: number, distribution: number, point: Point): void {
    const { random } = this;
    const isEven = distribution !== Distribution.gaussian && distribution !== Distribution.inverseGaussian;
    do {
      point.x = fround(isEven ? random.unit() : coordinate(random, distribution));
      point.y = fround(isEven ? random.unit() : coordinate(random, distribution));
      if (shape === RegionShape.line) point.y = point.x;
      else if (distribution === Distribution.inverseGaussian) {
        const axis = random.unit() < 0.5 ? 'x' : 'y';
        point[axis] = fround(random.unit());
      }
    } while (!isInside(shape, point));
  }

  scatter(centre: Point, spread: number): Point {
    const y = centre.y - spread + (this.random.next() % (2 * spread));
    return { x: centre.x - spread + (this.random.next() % (2 * spread)), y };
  }

  pickFall(): Point {
    const [first, second] = [this.random.unit(), this.random.unit()];
    return this.quirks.fallsPickColumnFirst ? { x: first, y: second } : { x: second, y: first };
  }

  addParticle(list: ParticleList, type: ParticleType, launch: Launch): void {
    const { random } = this;
    const at = list.append();
    type.particles++;
    list.type[at] = type.id;
    list.age[at] = 0;
    list.x[at] = fround(launch.x);
    list.y[at] = fround(launch.y);
    list.speed[at] = random.range(type.speed.min, type.speed.max);
    list.direction[at] = fround(random.range(type.direction.min, type.direction.max) + launch.turn);
    list.angle[at] = random.range(type.orientation.min, type.orientation.max);
    list.life[at] = random.range(type.lifeMin, type.lifeMax);
    setColours(list, at, type, launch.colour, colourAtBirth(type.colouring, random));
    this.setSize(list, at, type);
    list.frame[at] = type.randomFrame ? random.next() % 10_000 : type.frame;
    list.seed[at] = random.next() % 100_000;
  }

  private setSize(list: ParticleList, at: number, { sizeX, sizeY }: ParticleType): void {
    if (this.quirks.particleSizeIsPlainRange) {
      list.sizeX[at] = list.sizeY[at] = this.random.range(sizeX.min, sizeX.max);
      return;
    }
    const share = this.random.unit();
    list.sizeX[at] = fround(sizeX.min + share * (sizeX.max - sizeX.min));
    list.sizeY[at] = fround(sizeY.min + share * (sizeY.max - sizeY.min));
  }
}
