/** Wrong pixels that lie together. `x` and `y` are one of them. */
export interface Region {
  readonly x: number;
  readonly y: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const red = 0xff0000ff;

/** Of a diff picture, from the top down. Cells of a coarse grid that touch are one region. */
export function regionsOf(diff: HTMLImageElement): Region[] {
  const { naturalWidth: width, naturalHeight: height } = diff;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context?.drawImage(diff, 0, 0);
  const pixels = new Uint32Array(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
  const side = Math.ceil(Math.max(width, height) / 48);
  const cells = new Map<number, Region>();
  for (let at = pixels.indexOf(red); at >= 0; at = pixels.indexOf(red, at + 1)) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const key = Math.floor(y / side) * 64 + Math.floor(x / side);
    const cell = cells.get(key) ?? { x, y, left: x, top: y, right: x, bottom: y };
    cells.set(key, cell);
    widen(cell, { left: x, top: y, right: x + 1, bottom: y + 1 });
  }
  const regions: Region[] = [];
  for (const [first, region] of cells) {
    const joined = [first];
    cells.delete(first);
    for (const key of joined) {
      for (const near of [-65, -64, -63, -1, 1, 63, 64, 65].map((step) => key + step)) {
        const cell = cells.get(near);
        if (!cell) continue;
        widen(region, cell);
        cells.delete(near);
        joined.push(near);
      }
    }
    regions.push(region);
  }
  return regions;
}

function widen(region: Region, { left, top, right, bottom }: Omit<Region, 'x' | 'y'>): void {
  region.left = Math.min(region.left, left);
  region.top = Math.min(region.top, top);
  region.right = Math.max(region.right, right);
  region.bottom = Math.max(region.bottom, bottom);
}
