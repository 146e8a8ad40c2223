import type { Area, Size } from '../../graphics/area.ts';

/** A set of a target's pixels, a bit for each. Areas must lie inside the target, and not be empty. */
export class PixelMask {
  private words = new Int32Array(0);
  private rowWords = 0;
  private wordCount = 0;
  /** All the words before this one are full. */
  private firstOpen = 0;
  private size: Size = { width: 0, height: 0 };
  /** False while nothing has been written to `words`, which are then stale. */
  private isWritten = false;

  get isFull(): boolean {
    return this.firstOpen === this.wordCount;
  }

  empty(size: Size): void {
    this.size = size;
    this.rowWords = (size.width + 31) >> 5;
    this.wordCount = this.rowWords * size.height;
    this.firstOpen = 0;
    this.isWritten = false;
  }

  holds({ left, top, right, bottom }: Area): boolean {
    if (this.isFull || !this.isWritten) return this.isFull;
    const { words, rowWords } = this;
    for (let column = left >> 5; column << 5 < right; column++) {
      const bits = bitsOf(column, left, right);
      for (let at = top * rowWords + column; at < bottom * rowWords; at += rowWords)
        if ((words[at] & bits) !== bits) return false;
    }
    return true;
  }

  add({ left, top, right, bottom }: Area): void {
    const { rowWords, size } = this;
    if ((right - left) * (bottom - top) === size.width * size.height) this.firstOpen = this.wordCount;
    if (this.isFull) return;
    if (!this.isWritten) this.wipe();
    const { words } = this;
    // The bits past the end of a row go with its last pixel.
    const end = right === size.width ? rowWords << 5 : right;
    const first = left >> 5;
    const last = (right - 1) >> 5;
    const firstBits = bitsOf(first, left, end);
    const lastBits = bitsOf(last, left, end);
    for (let row = top * rowWords; row < bottom * rowWords; row += rowWords) {
      words[row + first] |= firstBits;
      for (let at = row + first + 1; at < row + last; at++) words[at] = -1;
      words[row + last] |= lastBits;
    }
    let open = this.firstOpen;
    while (open < this.wordCount && words[open] === -1) open++;
    this.firstOpen = open;
  }

  private wipe(): void {
    if (this.words.length < this.wordCount) this.words = new Int32Array(this.wordCount);
    else this.words.fill(0, 0, this.wordCount);
    this.isWritten = true;
  }
}

/** The pixels from `left` up to `right` that lie in a column of words. */
function bitsOf(column: number, left: number, right: number): number {
  const first = column << 5;
  return (left > first ? -1 << (left - first) : -1) & (right - first < 32 ? ~(-1 << (right - first)) : -1);
}
