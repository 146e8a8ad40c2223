import type { TextureRegion } from '../../game/images.ts';
import type { Size } from '../../graphics/area.ts';
import { Surface } from '../../graphics/surface.ts';
import { type Texture, wholeRegion } from '../../graphics/textures.ts';
import type { Runner } from '../../runner/runner.ts';
import { numericValue } from '../../vm/convert.ts';
import { Pointer, type Value } from '../../vm/values.ts';
import { parameter } from '../kit/parameters.ts';

/** What a texture pointer stands for: a picture on a page, or a surface. */
export class TextureReference {
  private readonly source: TextureRegion | Surface;

  constructor(source: TextureRegion | Surface) {
    this.source = source;
  }

  get region(): TextureRegion {
    return this.source instanceof Surface ? this.source.region : this.source;
  }

  /** As it now is; undefined once it has been freed. */
  texture({ graphics }: Runner): Texture | undefined {
    const { source } = this;
    if (source instanceof Surface) return source.isFreed ? undefined : source.version;
    return graphics.textures.get(source.page);
  }

  pageSize(run: Runner): Size {
    return this.texture(run) ?? { width: 1, height: 1 };
  }

  /** Left, top, right and bottom on the page; the cropped pixels at the left and top; the shares that are stored. */
  uvs(run: Runner): number[] {
    const { width, height } = this.pageSize(run);
    const { region } = this;
    const edges = [
      region.sourceX,
      region.sourceY,
      region.sourceX + region.sourceWidth,
      region.sourceY + region.sourceHeight,
    ];
    const onPage = edges.map((edge, side) => edge / (side % 2 === 0 ? width : height));
    return [
      ...onPage,
      region.targetX,
      region.targetY,
      region.targetWidth / region.width,
      region.targetHeight / region.height,
    ];
  }
}

type Source = TextureRegion | Surface | TextureReference;

const firstAddress = 0x1000_0000n;

/** Gives the same pointer for the same picture, so that games can compare them. */
class TexturePointers {
  private readonly known = new WeakMap<object, Pointer>();
  private count = 0n;

  of(source: Source): Pointer {
    const reference = (): TextureReference =>
      source instanceof TextureReference ? source : new TextureReference(source);
    const pointer = this.known.get(source) ?? new Pointer(firstAddress + 16n * this.count++, reference());
    this.known.set(source, pointer);
    return pointer;
  }
}

export function texturePointer(run: Runner, source: Source | undefined): Value {
  return source ? run.service(TexturePointers).of(source) : -1;
}

export function uvsOf(run: Runner, region: TextureRegion | undefined, count: number): number[] {
  return (region ? new TextureReference(region).uvs(run) : [0, 0, 1, 1, 0, 0, 1, 1]).slice(0, count);
}

/** A texture pointer or a page's number; undefined for -1. */
export const texture = parameter((value, run): TextureReference | undefined => {
  if (value instanceof Pointer) return value.target instanceof TextureReference ? value.target : undefined;
  const page = Math.trunc(numericValue(value) ?? -1);
  const found = run.graphics.textures.get(page);
  return found && new TextureReference(wholeRegion(page, found));
});
