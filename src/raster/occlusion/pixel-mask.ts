import type { Area, Size } from '../../graphics/area.ts';

/**
 * A set of a target's pixels. Rows that no area has told apart form a band, whose first row has a bit for each pixel.
 * Areas must lie inside the target, and not be empty.
 */
export class PixelMask {
  private words = new Int32Array(0);
  /** At the first row of a band, the first row of the next. Elsewhere 0. */
  private bandEnds = new Int32Array(0);
  private rowWords = 0;
  private width = 0;
  private height = 0;
  /** A band starts here, and all the rows above it are full. */
  private firstOpenRow = 0;

  get isFull(): boolean {
    return this.firstOpenRow === this.height;
  }

  empty({ width, height }: Size): void {
    this.width = width;
    this.height = height;
    this.rowWords = (width + 31) >> 5;
    this.firstOpenRow = 0;
    if (this.words.length < this.rowWords * height) this.words = new Int32Array(this.rowWords * height);
    if (this.bandEnds.length < height) this.bandEnds = new Int32Array(height);
    this.words.fill(0, 0, this.rowWords);
    this.bandEnds.fill(0, 0, height)[0] = height;
  }

  holds({ left, top, right, bottom }: Area): boolean {
    const { words, rowWords, bandEnds } = this;
    for (let band = this.bandOf(top); band < bottom; band = bandEnds[band]) {
      for (let column = left >> 5; column << 5 < right; column++) {
        const bits = bitsOf(column, left, right);
        if ((words[band * rowWords + column] & bits) !== bits) return false;
      }
    }
    return true;
  }

  add({ left, top, right, bottom }: Area): void {
    const { words, rowWords, bandEnds } = this;
    this.startBand(top);
    if (bottom < this.height) this.startBand(bottom);
    // The bits past the end of a row go with its last pixel.
    const end = right === this.width ? rowWords << 5 : right;
    for (let column = left >> 5; column << 5 < right; column++) {
      const bits = bitsOf(column, left, end);
      for (let band = top; band < bottom; band = bandEnds[band]) words[band * rowWords + column] |= bits;
    }
    while (!this.isFull && this.isFullRow(this.firstOpenRow)) this.firstOpenRow = bandEnds[this.firstOpenRow];
  }

  private bandOf(row: number): number {
    let band = row;
    while (this.bandEnds[band] === 0) band--;
    return band;
  }

  private startBand(row: number): void {
    const { words, rowWords, bandEnds } = this;
    const band = this.bandOf(row);
    if (band === row) return;
    words.copyWithin(row * rowWords, band * rowWords, (band + 1) * rowWords);
    bandEnds[row] = bandEnds[band];
    bandEnds[band] = row;
  }

  private isFullRow(row: number): boolean {
    const { words, rowWords } = this;
    for (let at = row * rowWords; at < (row + 1) * rowWords; at++) if (words[at] !== -1) return false;
    return true;
  }
}

/** The pixels from `left` up to `right` that lie in a column of words. */
function bitsOf(column: number, left: number, right: number): number {
  const first = column << 5;
  return (left > first ? -1 << (left - first) : -1) & (right - first < 32 ? ~(-1 << (right - first)) : -1);
}
