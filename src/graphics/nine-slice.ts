import type { NineSlice } from '../game/images.ts';

/** The values of the `nineslice_*` tile modes. */
export const TileMode = { stretch: 0, repeat: 1, mirror: 2, blank: 3, hide: 4 } as const;

/** Along one axis: a stretch of the picture, where it starts when drawn, and its scale, which is negative if mirrored. */
export interface Strip {
  readonly from: number;
  readonly length: number;
  readonly at: number;
  readonly scale: number;
}

/** Indices into `NineSlice.tileModes`, by row and column; corners have none. */
const modeIndices = [-1, 1, -1, 0, 4, 2, -1, 3, -1];

/** Cuts a picture of one size into the pieces that make it up at another. */
export function forEachSlice(
  slice: NineSlice,
  [width, height]: readonly number[],
  [drawnWidth, drawnHeight]: readonly number[],
  visit: (across: Strip, down: Strip) => void,
): void {
  modeIndices.forEach((modeIndex, cell) => {
    const mode = slice.tileModes[modeIndex] ?? TileMode.stretch;
    if (mode === TileMode.hide) return;
    const columns = strips(cell % 3, slice.left, slice.right, width, drawnWidth, mode);
    for (const down of strips(Math.floor(cell / 3), slice.top, slice.bottom, height, drawnHeight, mode)) {
      for (const across of columns) visit(across, down);
    }
  });
}

function strips(band: number, near: number, far: number, size: number, drawn: number, mode: number): Strip[] {
  // Where the two borders do not fit, the far one is cut short, and then the near one.
  const nearShown = Math.min(near, drawn);
  const farShown = Math.min(far, drawn - nearShown);
  if (band === 0) return [{ from: 0, length: nearShown, at: 0, scale: 1 }];
  if (band === 2) return [{ from: size - far, length: farShown, at: drawn - farShown, scale: 1 }];
  const [length, room] = [size - near - far, drawn - near - far];
  if (!(length > 0 && room > 0 && Number.isFinite(room))) return [];
  if (mode === TileMode.stretch) return [{ from: near, length, at: near, scale: room / length }];
  const count = mode === TileMode.blank ? 1 : Math.ceil(room / length);
  return Array.from({ length: count }, (_, index) => {
    const shown = Math.min(length, room - index * length);
    const at = near + index * length;
    if (mode !== TileMode.mirror || index % 2 === 0) return { from: near, length: shown, at, scale: 1 };
    return { from: near + length - shown, length: shown, at: at + shown, scale: -1 };
  });
}
