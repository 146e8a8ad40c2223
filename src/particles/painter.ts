import type { SpriteAsset } from '../game/images.ts';
import type { Quirks } from '../game/quirks/index.ts';
import { BlendMode, blendsNormally, type GpuState } from '../graphics/gpu.ts';
import type { Graphics } from '../graphics/graphics.ts';
import { frameOf } from '../graphics/images.ts';
import { mix, multiply } from './colours.ts';
import type { ParticleList } from './list.ts';
import { degreesOf, orientationWave, sizeWave } from './maths.ts';
import { type ElementPose, Mapping, noElement, unmapped } from './placement.ts';
import { ShapeFrame, type ShapeSprites } from './shapes/sprites.ts';
import type { ParticleSystem } from './system.ts';
import type { ParticleType } from './type.ts';

function colourOf({ firstColour, secondColour, thirdColour, age, life }: ParticleList, at: number): number {
  if (secondColour[at] < 0) return firstColour[at];
  const lived = age[at] / life[at];
  if (thirdColour[at] < 0) return mix(firstColour[at], secondColour[at], lived);
  if (lived < 0.5) return mix(firstColour[at], secondColour[at], 2 * lived);
  return mix(secondColour[at], thirdColour[at], 2 * lived - 1);
}

function frameAt({ frame, age, life }: ParticleList, at: number, type: ParticleType, sprite: SpriteAsset): number {
  if (!type.animate) return frame[at];
  return frame[at] + (type.stretch ? (sprite.frames.length * age[at]) / life[at] : age[at]);
}

function angleOf(list: ParticleList, at: number, type: ParticleType, isOfficial: boolean): number {
  const { angle, age, seed, cos, sin, direction } = list;
  const { wiggle } = type.orientation;
  const own = wiggle === 0 ? angle[at] : angle[at] + wiggle * orientationWave(age[at], seed[at]);
  if (!type.orientationRelative) return own;
  return own + (isOfficial ? direction[at] : degreesOf(cos[at], sin[at]));
}

/** The runner holds positions in 32 bits, where ten steps of 0.1 do not fall short of a pixel. */
function wholePixels(position: number): number {
  return Math.trunc(Math.fround(position));
}

/** Records the draw calls of particle systems. It changes no particle. */
export class Painter {
  private readonly graphics: Graphics;
  private readonly shapes: ShapeSprites;
  private readonly quirks: Quirks;
  /** The particle being drawn, before its system's mapping. */
  private readonly pose = { x: 0.5, y: 0.5, scaleX: 0.5, scaleY: 0.5, angle: 0.5 };

  constructor(graphics: Graphics, shapes: ShapeSprites, quirks: Quirks) {
    this.graphics = graphics;
    this.shapes = shapes;
    this.quirks = quirks;
  }

  draw(system: ParticleSystem, element: ElementPose, isHidden: boolean): void {
    const { gpu } = this.graphics;
    system.mapping = new Mapping(system.x, system.y, system.angle, element);
    if (isHidden || this.graphics.hidden) return;
    const { rules, types } = system.shared;
    const callers = gpu.state;
    let adding: GpuState | undefined;
    const clearDoesNothing = blendsNormally(callers);
    for (const { settings, particles: list } of system.holders) {
      if (!settings.enabled) continue;
      const { first, end } = list;
      for (let next = first; next < end; next++) {
        const at = system.oldToNew ? next : first + end - 1 - next;
        if (list.life[at] <= 0) continue;
        const adds = rules.isOfficial ? types.all[list.type[at]].additive : list.additive[at];
        if (adds && !adding) {
          gpu.setBlendMode(BlendMode.add);
          adding = gpu.state;
        }
        gpu.state = adds && adding ? adding : callers;
        this.drawParticle(system, element, list, at, clearDoesNothing);
      }
    }
    gpu.state = callers;
    if (this.quirks.particlesResetBlending) gpu.setBlendMode(BlendMode.normal);
  }

  private drawParticle(
    system: ParticleSystem,
    element: ElementPose,
    list: ParticleList,
    at: number,
    clearDoesNothing: boolean,
  ): void {
    const { graphics, pose } = this;
    const type = system.shared.types.all[list.type[at]];
    const own = graphics.sprites.get(type.sprite);
    const sprite = own ?? this.shapes.get(type.shape);
    if (!sprite) return;
    const frame = own ? frameAt(list, at, type, own) : clearDoesNothing ? ShapeFrame.cropped : ShapeFrame.whole;
    const colour = multiply(multiply(colourOf(list, at), element.colour), system.colour);
    const alpha = list.alpha[at] * element.alpha * system.alpha;
    const mapping = system.globalSpace ? unmapped : system.mapping;
    this.strikePose(system, list, at, type, !own && !this.shapes.isEmbedded(type.shape));
    const { x, y, scaleX, scaleY, angle } = pose;
    const images = graphics.images.sprite(sprite, frame);
    const { scaleX: zoom, scaleY: zoomY } = mapping;
    if (zoom !== zoomY) images.distorted(this.corners(sprite, frame, mapping), colour, alpha);
    else
      images.draw(mapping.x(x, y), mapping.y(x, y), scaleX * zoom, scaleY * zoom, angle + mapping.angle, colour, alpha);
  }

  private strikePose(system: ParticleSystem, list: ParticleList, at: number, type: ParticleType, snaps: boolean): void {
    const { pose } = this;
    const x = system.globalSpace ? list.x[at] : list.x[at] + system.x;
    const y = system.globalSpace ? list.y[at] : list.y[at] + system.y;
    const wave = sizeWave(list.age[at], list.seed[at]);
    pose.x = snaps ? wholePixels(x) : x;
    pose.y = snaps ? wholePixels(y) : y;
    pose.scaleX = type.scaleX * (list.sizeX[at] + type.sizeX.wiggle * wave);
    pose.scaleY = type.scaleY * (list.sizeY[at] + type.sizeY.wiggle * wave);
    pose.angle = angleOf(list, at, type, system.shared.rules.isOfficial);
  }

  /** An element that is scaled unevenly shears a turned particle, which no pose can say. */
  private corners(sprite: SpriteAsset, frame: number, mapping: Mapping): number[] {
    const { targetX = 0, targetY = 0, targetWidth = 0, targetHeight = 0 } = frameOf(sprite, frame) ?? {};
    const own = new Mapping(0, 0, 0, { ...noElement, ...this.pose });
    const [left, top] = [targetX - sprite.originX, targetY - sprite.originY];
    return [0, 1, 2, 3].flatMap((corner) => {
      const across = corner === 1 || corner === 2 ? left + targetWidth : left;
      const down = corner < 2 ? top : top + targetHeight;
      const [x, y] = [own.x(across, down), own.y(across, down)];
      return [mapping.x(x, y), mapping.y(x, y)];
    });
  }
}
