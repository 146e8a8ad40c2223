import type { QuirkTable } from './rule.ts';

/** Version differences in what the official compiler makes of a project's assets. */
export const buildingQuirks = {
  /** Positions in rooms are rounded to whole pixels instead of truncated. */
  roundedRoomPositions: { before: '2.3', basis: "shipped builds of the corpus's source projects" },
  /** Fonts keep their kerning pairs. */
  fontKerning: { from: '2.3.2', basis: 'unconfirmed' },
  /** Rooms are numbered in playing order, instead of the project file's. */
  roomsNumberedInOrder: { from: '2023.2', basis: "shipped builds of the corpus's source projects" },
  /** On a texture page, the border beside a cropped edge is transparent instead of repeating the edge. */
  clearCroppedBorders: { from: '1.4.1772', basis: "shipped builds of the corpus's source projects" },
  /** That transparent border keeps the edge's colour instead of being black. */
  colouredClearBorders: { from: '2.3', basis: "shipped builds of the corpus's source projects" },
} as const satisfies QuirkTable;
