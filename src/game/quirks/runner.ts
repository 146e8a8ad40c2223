import type { QuirkTable } from './rule.ts';

/** Version differences in the frame loop, motion and collisions. */
export const runnerQuirks = {
  /** Rooms hold layers, views show cameras, and the game speed does not belong to the room. */
  layers: { from: '2' },
  seedsWith15Bits: { before: '1.4.1763' },
  seedsWithSignedShift: { from: '1.4.1763', before: '2.3.1' },
  persistentInstancesStartFirst: { from: '2024' },
  alarmsRoundHalfToEven: { before: '2.2.2' },
  animationWrapsFully: { from: '2.3', before: '2022.1' },
  negativeDirectionStays: { from: '2.2.2', before: '2.3' },
  directionSurvivesStop: { from: '2024' },
  depthIsWhole: { from: '2', before: '2.2.2' },
  /** Boxes are whole numbers and include their far edge. */
  legacyCollisionBounds: { before: '2022.1', orOption: 'collisionCompatibility' },
  /** With legacy bounds, these runners round the far edge by itself, and rectangles must reach it. */
  emulatedLegacyBounds: { from: '2022.1' },
  /** Overlaps must hold a pixel centre, instead of being rounded. */
  pixelCentreCollisions: { from: '2024' },
  /** After a collision with a solid, an instance moves by its speed again. */
  solidsMoveOn: { before: '2024', orOption: 'collisionCompatibility' },
  /** Two plain boxes then count as colliding again wherever they went. */
  solidBoxesAlwaysReturn: { from: '2.3' },
  sameObjectPairsTwice: { before: '2.2.2' },
} as const satisfies QuirkTable;
