import { GameFault } from '../../game/errors.ts';
import type { TileLayout } from '../../game/images.ts';
import { type Area, isEmpty } from '../../graphics/area.ts';
import { TileBlock } from '../../graphics/tiles.ts';
import type { Runner } from '../runner.ts';
import { ElementType, type Layer, LayerElement } from './layer.ts';

export class Tilemap extends LayerElement {
  readonly type: number = ElementType.tilemap;
  tileset = -1;
  x = 0;
  y = 0;
  columns = 0;
  rows = 0;
  cells = new Uint32Array(0);
  /** The bits of a cell that count for drawing. */
  mask = 0x7fffffff;
  /** The sprite whose mask is used for collisions, in place of the tile set's own. */
  collisionSprite = -1;
  /** Microseconds of animation so far. */
  private age = 0;
  private lastCopy: Int32Array = new Int32Array(0);

  layout(run: Runner): TileLayout | undefined {
    return run.graphics.backgrounds.get(this.tileset)?.tiles;
  }

  frame(run: Runner): number {
    const layout = this.layout(run);
    if (!layout || layout.frameMicroseconds <= 0) return 0;
    return Math.floor(this.age / layout.frameMicroseconds) % Math.max(1, layout.framesPerTile);
  }

  /** Keeps the cells that still fit. */
  resize(run: Runner, columns: number, rows: number): void {
    if (columns < 0 || rows < 0 || columns * rows * 4 > run.settings.limits.bufferBytes) {
      throw new GameFault(`a tile map cannot be ${columns} by ${rows} cells`);
    }
    const cells = new Uint32Array(columns * rows);
    const kept = Math.min(columns, this.columns);
    for (let row = 0; row < Math.min(rows, this.rows); row++) {
      cells.set(this.cells.subarray(row * this.columns, row * this.columns + kept), row * columns);
    }
    Object.assign(this, { columns, rows, cells });
  }

  /** The position in `cells`, or -1 outside the map. */
  cellAt(column: number, row: number): number {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows ? row * this.columns + column : -1;
  }

  cellAtPixel(run: Runner, x: number, y: number): number {
    const layout = this.layout(run);
    if (!layout) return -1;
    const column = Math.floor((x - this.x - (this.layer?.x ?? 0)) / layout.tileWidth);
    return this.cellAt(column, Math.floor((y - this.y - (this.layer?.y ?? 0)) / layout.tileHeight));
  }

  override step(run: Runner): void {
    this.age += 1e6 / run.gameSpeed;
  }

  draw(run: Runner, layer: Layer): void {
    this.drawAt(run, layer.x + this.x, layer.y + this.y);
  }

  drawAt(run: Runner, x: number, y: number): void {
    const { graphics } = run;
    const { backgrounds, images, transform } = graphics;
    const tileset = backgrounds.get(this.tileset);
    const sheet = tileset && images.tileSheet(tileset, this.frame(run));
    if (!sheet) return;
    const { tileWidth, tileHeight } = sheet.layout;
    const seen = transform.hasPerspective ? everywhere : transform.visibleArea;
    const area = {
      left: Math.max(0, Math.floor((seen.left - x) / tileWidth)),
      top: Math.max(0, Math.floor((seen.top - y) / tileHeight)),
      right: Math.min(this.columns, Math.ceil((seen.right - x) / tileWidth)),
      bottom: Math.min(this.rows, Math.ceil((seen.bottom - y) / tileHeight)),
    };
    if (!isEmpty(area))
      graphics.addGroup(new TileBlock(sheet, x, y, area, this.copyOf(area, this.mask & run.tileMask)));
  }

  /** The cells of an area, masked. While they stay the same, so does the array. */
  private copyOf({ left, top, right, bottom }: Area, mask: number): Int32Array {
    const length = (right - left) * (bottom - top);
    let copy = this.lastCopy.length === length ? this.lastCopy : new Int32Array(length);
    for (let row = top, at = 0; row < bottom; row++) {
      for (let from = row * this.columns + left, end = from + right - left; from < end; from++, at++) {
        const cell = this.cells[from] & mask;
        if (copy[at] === cell) continue;
        if (copy === this.lastCopy) copy = copy.slice();
        copy[at] = cell;
      }
    }
    this.lastCopy = copy;
    return copy;
  }
}

const everywhere = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity } as const;
