import type { GameData } from '../../game/game-data.ts';
import type { Bitmap, SpriteAsset, TexturePage, TextureRegion } from '../../game/images.ts';
import type { Graphics } from '../../graphics/graphics.ts';
import { paintShape, Shape, type ShapeName, shapeSide } from './pictures.ts';

/** The frames of a shape's sprite. The cropped one is quicker to paint, and the same where clear pixels do nothing. */
export const ShapeFrame = { whole: 0, cropped: 1 } as const;

/** An approximation leaves out the last row and column, as the HTML5 runtime does. */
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

export interface ShapeSources {
  /** Those that the data file carries. */
  readonly embedded: GameData['embeddedImages'];
  /** Those of the user's runner, by `pt_shape_*` value. */
  readonly runner: readonly TexturePage[] | undefined;
  /** Whether the approximations are to be those of 1.4. */
  readonly isOlder: boolean;
}

/** The built-in shapes, each made when it is first drawn: from the data file, the user's runner or a formula. */
export class ShapeSprites {
  private readonly graphics: Graphics;
  private readonly sources: ShapeSources;
  private readonly names = Object.keys(Shape) as ShapeName[];
  private readonly sprites: (SpriteAsset | undefined)[] = this.names.map(() => undefined);
  private readonly embedded: readonly (TextureRegion | undefined)[];

  constructor(graphics: Graphics, sources: ShapeSources) {
    this.graphics = graphics;
    this.sources = sources;
    this.embedded = this.names.map(
      (shape) => sources.embedded?.find(({ name }) => name.endsWith(`pt_shape_${shape}.png`))?.region,
    );
  }

  isEmbedded(shape: number): boolean {
    return this.embedded[shape] !== undefined;
  }

  get(shape: number): SpriteAsset | undefined {
    if (!(shape >= 0 && shape < this.names.length)) return undefined;
    this.sprites[shape] ??= this.make(shape);
    return this.sprites[shape];
  }

  private framesOf(shape: number): TextureRegion[] {
    const { graphics, sources } = this;
    const region = this.embedded[shape];
    if (region) return [region];
    // From 2.0 the build of a project would carry other pictures than the runner's own.
    const own = sources.embedded || sources.isOlder ? sources.runner?.[shape] : undefined;
    if (own) return [graphics.textures.add(own.decode())];
    graphics.report('particle-shapes');
    const bitmap = paintShape(this.names[shape], sources.isOlder);
    const page = graphics.textures.add(bitmap);
    return [inset(page, 0), inset(page, clearMargin(bitmap))];
  }

  private make(shape: number): SpriteAsset {
    return {
      name: `pt_shape_${this.names[shape]}`,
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
      frames: this.framesOf(shape),
    };
  }
}
