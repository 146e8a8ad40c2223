import type { SpriteAsset, TextureRegion } from '../game/images.ts';
import type { Mesh, MeshQuad } from './list/display-list.ts';
import type { Quad } from './list/quad.ts';
import type { Texture } from './textures.ts';

/** A frame of a sprite, a background, or a version of a surface. As a mesh, it is the whole picture about its origin. */
export class Picture implements Mesh {
  /** Undefined when there is nothing to draw. */
  readonly texture: Texture | undefined;
  readonly region: TextureRegion;
  readonly label: string;
  readonly originX: number;
  readonly originY: number;
  readonly nineSlice: SpriteAsset['nineSlice'];
  private whole: readonly MeshQuad[] | undefined = undefined;

  constructor(texture: Texture | undefined, region: TextureRegion, label: string, sprite?: SpriteAsset) {
    this.texture = texture;
    this.region = region;
    this.label = label;
    this.originX = sprite?.originX ?? 0;
    this.originY = sprite?.originY ?? 0;
    this.nineSlice = sprite?.nineSlice;
  }

  /** Gives a quad the texels of a part, whose edges are in the whole picture's pixels. */
  selectTexels(quad: Quad, left: number, top: number, right: number, bottom: number): void {
    const { sourceX, sourceY, sourceWidth, sourceHeight, targetX, targetY, targetWidth, targetHeight } = this.region;
    const scaleX = sourceWidth / targetWidth;
    const scaleY = sourceHeight / targetHeight;
    quad.texels(
      sourceX + (left - targetX) * scaleX,
      sourceY + (top - targetY) * scaleY,
      sourceX + (right - targetX) * scaleX,
      sourceY + (bottom - targetY) * scaleY,
    );
  }

  quads(): readonly MeshQuad[] {
    this.whole ??= this.wholeQuads();
    return this.whole;
  }

  private wholeQuads(): readonly MeshQuad[] {
    const { texture, region } = this;
    if (!texture) return [];
    return [
      {
        texture,
        x: region.targetX - this.originX,
        y: region.targetY - this.originY,
        width: region.targetWidth,
        height: region.targetHeight,
        u: region.sourceX,
        v: region.sourceY,
        texelsWide: region.sourceWidth,
        texelsHigh: region.sourceHeight,
        fadeLeft: 0,
        fadeRight: 1,
      },
    ];
  }
}
