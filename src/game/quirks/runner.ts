import type { QuirkTable } from './rule.ts';

/** Version differences in the frame loop, motion and collisions. */
export const runnerQuirks = {
  /** Rooms hold layers, views show cameras, and the game speed does not belong to the room. */
  layers: { from: '2', basis: 'the data files of 1.4 and 2.0' },
  seedsWith15Bits: { before: '1.4.1763', basis: 'measured on 1.4.1675 and 1.4.1763' },
  seedsWithSignedShift: { from: '1.4.1763', before: '2.3.1', basis: 'measured on 1.4.1763, 2.3.0 and 2.3.1' },
  persistentInstancesStartFirst: { from: '2024', basis: 'measured on 2022.9 and 2024.14' },
  alarmsRoundHalfToEven: { before: '2.2.2', basis: 'measured on 2.0 and 2.2.2' },
  animationWrapsFully: { from: '2.3', before: '2022.1', basis: 'measured on 2.2.2, 2.3.2 and 2022.9' },
  negativeDirectionStays: { from: '2.2', before: '2.3', basis: 'measured on 2.1.4, 2.2.1, 2.2.5 and 2.3.0' },
  directionSurvivesStop: { from: '2024', basis: 'measured on 2022.9 and 2024.14' },
  /** Boxes are whole numbers and include their far edge. */
  legacyCollisionBounds: {
    before: '2022.1',
    orOption: 'collisionCompatibility',
    basis: 'measured on 2.3.2, 2022.9 and 2024.14',
  },
  /** With legacy bounds, these runners round the far edge by itself, and rectangles must reach it. */
  emulatedLegacyBounds: { from: '2022.1', basis: 'measured on 2.3.2 and 2024.14' },
  /** Overlaps must hold a pixel centre, instead of being rounded. */
  pixelCentreCollisions: { from: '2024', basis: 'measured on 2022.9 and 2024.14' },
  /** After a collision with a solid, an instance moves by its speed again. */
  solidsMoveOn: { before: '2024', orOption: 'collisionCompatibility', basis: 'measured on 2022.9 and 2024.14' },
  /** Two plain boxes then count as colliding again wherever they went. */
  solidBoxesAlwaysReturn: { from: '2.3', basis: 'measured on 2.2.2 and 2.3.2' },
} as const satisfies QuirkTable;
