import { BlendMode, blendModeOf } from '../../src/graphics/gpu.ts';
import { Shape } from '../../src/particles/shapes/pictures.ts';
import type { Runner } from '../../src/runner/runner.ts';

export interface DrawnParticle {
  x: number;
  y: number;
  xscale: number;
  yscale: number;
  angle: number;
  colour: unknown;
  alpha: number;
  subimage: number;
  additive: boolean;
  /** A sprite's name, or such as `shape4`. */
  image: string;
}

/** Notes every sprite that a run draws. The function returned gives those since it was last called. */
export function watchParticles({ graphics: { images, gpu } }: Runner): () => DrawnParticle[] {
  const drawn: DrawnParticle[] = [];
  const [choose, draw] = [images.sprite.bind(images), images.draw.bind(images)];
  let chosen = { image: '', subimage: 0 };
  images.sprite = (sprite, frame) => {
    const shape = Object.keys(Shape).findIndex((name) => sprite.name === `pt_shape_${name}`);
    const subimage = Math.trunc(frame) % sprite.frames.length;
    chosen = shape < 0 ? { image: sprite.name, subimage } : { image: `shape${shape}`, subimage: 0 };
    return choose(sprite, frame);
  };
  images.draw = (x, y, xscale, yscale, angle, colour, alpha) => {
    const additive = blendModeOf(gpu.state) === BlendMode.add;
    drawn.push({ x, y, xscale, yscale, angle, colour, alpha, additive, ...chosen });
    draw(x, y, xscale, yscale, angle, colour, alpha);
  };
  return () => drawn.splice(0);
}
