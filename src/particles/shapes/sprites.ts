import type { Bitmap, SpriteAsset, TextureRegion } from '../../game/images.ts';
import type { Graphics } from '../../graphics/graphics.ts';
import { paintShape, Shape, type ShapeName, shapeSide } from './pictures.ts';

/** The frames of a shape's sprite. The cropped one is quicker to paint, and the same where clear pixels do nothing. */
export const ShapeFrame = { whole: 0, cropped: 1 } as const;

/** The runner's quad leaves out the last row and column. */
const drawnSide = shapeSide - 1;

/** The clear texels to leave out on every side. Two are kept, for filtering. */
function clearMargin({ data }: Bitmap): number {
  let margin = shapeSide;
  for (let at = 0; at < shapeSide ** 2; at++) {
    const [x, y] = [at % shapeSide, Math.floor(at / shapeSide)];
    if (data[at * 4 + 3] > 0) margin = Math.min(margin, x, y, drawnSide - 1 - x, drawnSide - 1 - y);
  }
  return Math.max(0, margin - 2);
}

function inset(page: TextureRegion, margin: number): TextureRegion {
  const side = drawnSide - 2 * margin;
  return {
    ...page,
    sourceX: margin,
    sourceY: margin,
    sourceWidth: side,
    sourceHeight: side,
    targetX: margin,
    targetY: margin,
    targetWidth: side,
    targetHeight: side,
  };
}

/** The built-in shapes, each made when it is first drawn. */
export class ShapeSprites {
  private readonly graphics: Graphics;
  private readonly isOlder: boolean;
  private readonly names = Object.keys(Shape) as ShapeName[];
  private readonly sprites: (SpriteAsset | undefined)[] = this.names.map(() => undefined);

  constructor(graphics: Graphics, isOlder: boolean) {
    this.graphics = graphics;
    this.isOlder = isOlder;
  }

  get(shape: number): SpriteAsset | undefined {
    if (!(shape >= 0 && shape < this.names.length)) return undefined;
    this.sprites[shape] ??= this.make(this.names[shape]);
    return this.sprites[shape];
  }

  private make(name: ShapeName): SpriteAsset {
    this.graphics.report('particle-shapes');
    const bitmap = paintShape(name, this.isOlder);
    const page = this.graphics.textures.add(bitmap);
    return {
      name: `pt_shape_${name}`,
      kind: 'bitmap',
      width: shapeSide,
      height: shapeSide,
      originX: shapeSide / 2,
      originY: shapeSide / 2,
      speed: 0,
      speedType: 'framesPerGameFrame',
      bboxLeft: 0,
      bboxTop: 0,
      bboxRight: 0,
      bboxBottom: 0,
      bboxMode: 0,
      collisionKind: 'rectangle',
      masks: [],
      frames: [inset(page, 0), inset(page, clearMargin(bitmap))],
    };
  }
}
