import type { Placement } from '../game/rooms.ts';
import { white } from '../graphics/colour.ts';
import { cosine, sine } from './maths.ts';

/** How a layer element shows its system. */
export interface ElementPose extends Placement {
  readonly angle: number;
}

export const noElement: ElementPose = { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0, colour: white, alpha: 1 };

/** Scales and turns about a system's position, and then moves by its element's. */
export class Mapping {
  readonly angle: number;
  readonly scaleX: number;
  readonly scaleY: number;
  private readonly cos: number;
  private readonly sin: number;
  private readonly pivotX: number;
  private readonly pivotY: number;
  private readonly movedX: number;
  private readonly movedY: number;

  constructor(x: number, y: number, angle: number, element: ElementPose) {
    this.angle = angle + element.angle;
    this.scaleX = element.scaleX;
    this.scaleY = element.scaleY;
    this.cos = cosine(this.angle);
    this.sin = sine(this.angle);
    this.pivotX = x;
    this.pivotY = y;
    this.movedX = x + element.x;
    this.movedY = y + element.y;
  }

  x(x: number, y: number): number {
    return this.movedX + (x - this.pivotX) * this.scaleX * this.cos + (y - this.pivotY) * this.scaleY * this.sin;
  }

  y(x: number, y: number): number {
    return this.movedY - (x - this.pivotX) * this.scaleX * this.sin + (y - this.pivotY) * this.scaleY * this.cos;
  }
}

export const unmapped = new Mapping(0, 0, 0, noElement);
