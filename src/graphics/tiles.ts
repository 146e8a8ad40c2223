import type { TileLayout } from '../game/images.ts';
import type { Area } from './area.ts';
import { white } from './colour.ts';
import type { Group, GroupSink } from './list/group.ts';
import type { Quad } from './list/quad.ts';
import type { Picture } from './picture.ts';

/** The bits of a tile map cell. */
export const TileBits = { index: 0x7ffff, mirror: 1 << 28, flip: 1 << 29, rotate: 1 << 30 } as const;

/** A tile set at one frame of its animation. */
export interface TileSheet {
  readonly picture: Picture;
  readonly layout: TileLayout;
  readonly frame: number;
}

/** Gives a quad the corners and texels of a cell, with its `TileBits`. False if it shows nothing, as tile 0 does. */
export function placeTile(
  quad: Quad,
  { picture, layout, frame }: TileSheet,
  cell: number,
  x: number,
  y: number,
): boolean {
  const index = cell & TileBits.index;
  if (index === 0 || index >= layout.tileCount) return false;
  const { tileWidth, tileHeight, borderX, borderY, columns, framesPerTile } = layout;
  const shown = layout.cells[index * framesPerTile + (frame % framesPerTile)] ?? index;
  const left = (shown % columns) * (tileWidth + 2 * borderX) + borderX;
  const top = Math.floor(shown / columns) * (tileHeight + 2 * borderY) + borderY;
  const halfWidth = (cell & TileBits.mirror ? -tileWidth : tileWidth) / 2;
  const halfHeight = (cell & TileBits.flip ? -tileHeight : tileHeight) / 2;
  const centreX = x + tileWidth / 2;
  const centreY = y + tileHeight / 2;
  if (cell & TileBits.rotate) {
    quad.corner(0, centreX + halfHeight, centreY - halfWidth);
    quad.corner(1, centreX + halfHeight, centreY + halfWidth);
    quad.corner(2, centreX - halfHeight, centreY + halfWidth);
    quad.corner(3, centreX - halfHeight, centreY - halfWidth);
  } else quad.upright(centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight);
  picture.selectTexels(quad, left, top, left + tileWidth, top + tileHeight);
  return true;
}

/** A copy of some cells of a tile map, whose cell (0, 0) lies at x, y. */
export class TileBlock implements Group {
  /** In columns and rows. */
  private readonly area: Area;
  private readonly cells: Int32Array;
  private readonly sheet: TileSheet;
  private readonly x: number;
  private readonly y: number;

  constructor(sheet: TileSheet, x: number, y: number, area: Area, cells: Int32Array) {
    this.sheet = sheet;
    this.x = x;
    this.y = y;
    this.area = area;
    this.cells = cells;
  }

  get bytes(): number {
    return this.cells.byteLength;
  }

  expand(sink: GroupSink): void {
    const { sheet, area, cells } = this;
    const { texture, label } = sheet.picture;
    if (!texture) return;
    const { tileWidth, tileHeight } = sheet.layout;
    sink.quad.tint(white, 1);
    for (let row = area.top, at = 0; row < area.bottom; row++) {
      for (let column = area.left; column < area.right; column++) {
        const isShown = placeTile(
          sink.quad,
          sheet,
          cells[at++],
          this.x + column * tileWidth,
          this.y + row * tileHeight,
        );
        if (isShown) sink.addTile(texture, label);
      }
    }
  }
}
