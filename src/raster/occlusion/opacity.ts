import { type Area, isSameArea } from '../../graphics/area.ts';
import { areOpaque, wordsOf } from '../../graphics/bitmap.ts';
import type { Texture } from '../../graphics/textures.ts';

/** A game that draws ever other parts of a texture must not fill the memory with answers. */
const mostAnswers = 1 << 14;

interface Answer extends Area {
  readonly isOpaque: boolean;
}

/** Tells which parts of textures are wholly opaque, and remembers it. */
export class Opacity {
  private readonly answers = new WeakMap<Texture, Map<number, Answer>>();

  /** The area must lie inside the texture. */
  isOpaque(texture: Texture, area: Area): boolean {
    const { left, top, right, bottom } = area;
    const key = (top << 15) ^ left ^ (right << 3) ^ (bottom << 9);
    const answers = this.answers.get(texture) ?? new Map<number, Answer>();
    const known = answers.get(key);
    if (known && isSameArea(known, area)) return known.isOpaque;
    const isOpaque = scan(wordsOf(texture.pixels()), texture.width, area);
    if (answers.size >= mostAnswers) answers.clear();
    this.answers.set(texture, answers.set(key, { left, top, right, bottom, isOpaque }));
    return isOpaque;
  }
}

function scan(texels: Int32Array, width: number, { left, top, right, bottom }: Area): boolean {
  for (let row = top * width; row < bottom * width; row += width)
    if (!areOpaque(texels, row + left, row + right)) return false;
  return true;
}
