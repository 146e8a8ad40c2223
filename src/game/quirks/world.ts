import type { QuirkTable } from './rule.ts';

/** Version differences in what instances, rooms, layers and input do. */
export const worldQuirks = {
  /** Boxes are first looked up in a tree, which loses some hits in their last pixel. */
  collisionTree: { from: '2.1.4', basis: 'measured on 1.4.9999, 2.1.2 and 2.1.4' },
  /** An instance whose box comes out the same keeps its place in that tree. */
  treeSkipsSameBoxes: { before: '2022.1', basis: 'measured on 2.3.5 and 2022.3' },
  /** A box that is not finite is an error once the runner works it out, as is an `image_angle` of NaN. */
  boundsMustBeFinite: { from: '2024.2', basis: 'measured on 2022.11 and 2024.13; reported of 2024.4, and not 2023.11' },
  /** A collision event is dropped if an earlier one has parted the pair. */
  pairsAreTestedAgain: { before: '2.3', basis: 'measured on 2.2.5 and 2.3.2' },
  /** A line is cut to a box along a slope of (dy + 1) / (dx + 1). */
  lineSlopesCountEnds: {
    from: '1.4.9999',
    before: '2.3.3',
    except: { from: '2', before: '2.2.1' },
    basis: 'measured on 1.4.1804, 1.4.9999, 2.1.4, 2.2.1, 2.3.2 and 2.3.3',
  },
  /** Two unturned masks, either of them scaled, are sampled at the nearest pixel. */
  scaledMasksRound: { from: '2.3.4', before: '2022.1', basis: 'measured on 2.3.3, 2.3.5 and 2022.9' },
  /** An overlap that vanishes once its edges are rounded is no collision. */
  collisionsRoundOverlap: { from: '2022.6', basis: 'measured on 2022.5 and 2022.6' },
  /** A turned box is rounded from more than 32 bits, which decides its ties. */
  wideTurnedBounds: { before: '2', basis: 'measured on 1.4.9999 and 2.2.5' },
  /** `layer_set_target_room(room)` reaches the room in play if it is persistent, instead of its next visit. */
  persistentTargetRoomIsLive: { from: '2023.1', basis: 'measured on 2022.9 and 2024.13' },
  /** An instance changes layer as its depth is set, and not when the next kind of event begins. */
  depthActsAtOnce: { before: '2.2.1', basis: 'measured on 2.1.4 and 2.2.1' },
  /** A depth that is set in a draw event changes the order only once the whole frame is drawn. */
  depthsWaitForDrawing: {
    before: '2023.1',
    except: { from: '2', before: '2.2.1' },
    basis: 'measured on 1.4.9999, 2.1.2, 2.2.5, 2022.11 and 2024.13',
  },
  /** An instance that was alone at its depth is drawn over those at its new one. */
  loneInstancesGoOver: { before: '2022.8', basis: 'measured on 2022.6 and 2022.8' },
  /** It goes under them if its depth changed by 20 or more. */
  farMovesGoUnder: { from: '2.2.1', basis: 'measured on 2.1.4, 2.2.1, 2.2.5 and 2022.6' },
  /** A box's sides are truncated instead of rounded. */
  truncatedBounds: { from: '2.1.4', before: '2.2.1', basis: 'measured on 2.1.2, 2.1.4 and 2.2.1' },
  /** A mask is sampled at the corner of each pixel, and a mirrored one is not moved to make up for that. */
  masksSampleCorners: {
    before: '2.2.1',
    except: { from: '1.4.9999', before: '2' },
    basis: 'measured on 1.4.1804, 1.4.9999, 2.1.4 and 2.2.1',
  },
  /** The GUI looks at a whole pixel, so in a window of odd size it lies half a pixel off. */
  guiCentreIsWhole: { before: '2.3.1', basis: 'measured on 1.4.1763, 2.2.5, 2.3.0 and 2.3.1' },
  gridCentresAreWhole: { before: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `mp_grid_path` takes a point less than a cell above or left of the grid to be in it. */
  gridPathsTruncate: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** Tracing its way back, `mp_grid_path` may cut the corner of a blocked cell. */
  gridPathsCutCorners: { before: '2024', basis: 'measured on 2022.11 and 2024.13' },
  /** `instance_exists(undefined)` is false, and no error. */
  undefinedIsNoInstance: { from: '2022.1', basis: 'measured on 2.3.5 and 2022.9' },
  /** A destroyed instance's id finds nothing at once, instead of from the end of the step. */
  destroyedInstancesVanish: { from: '2022.1', basis: 'measured on 2.3.5 and 2022.9' },
  /** At the end of a path, the rest of the step is not carried over. */
  pathEndsDropOvershoot: { from: '2.2.2', basis: 'measured on 2.0 and 2.2.2' },
  /** The position in the room is not rounded. */
  mouseIsTruncated: { from: '2', before: '2.2.3', basis: 'measured on 1.4.9999, 2.0, 2.2.2 and 2.2.3' },
  /** An instance whose Create event is skipped, as its room is being left, does not run its creation code either. */
  leavingSkipsInstanceCode: { from: '2024.14', basis: 'measured on 2024.13 and 2024.14.1' },
  /** `camera_get_active` gives the camera of the last `camera_apply`. */
  appliedCameraIsActive: { from: '2024.14', basis: 'measured on 2024.13 and 2024.14.1' },
  /** A camera's projection spans 32,000 in depth, not 31,999. It shows only in how the mouse is rounded. */
  camerasReachFromZero: { from: '2.2.4', basis: 'measured on 2.2.3 and 2.2.5' },
  /** `with` passes over a room's instances whose Create event is still to come. */
  withSkipsUncreated: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** The events of a room's or the game's start and end also reach an instance that the last one makes in them. */
  roomEventsReachAllNewcomers: { from: '2024.14', basis: 'measured on 2024.13 and 2024.14.1' },
  /** A deactivated instance that is not persistent gets its Clean Up event as its room ends. */
  deactivatedAreCleanedUp: { from: '2022.11', basis: 'measured on 2022.9 and 2022.11' },
  /** A persistent instance that comes to the room that made it takes its old place among all instances. */
  returningInstancesKeepPlace: { before: '2.3', basis: 'measured on 2.2.5 and 2.3.0' },
  /** Setting `sprite_index` to what it is still rewinds an `image_index` that is past the last frame. */
  sameSpriteIsSetAnew: { before: '2.2', basis: 'measured on 2.1.4 and 2.2.1' },
  restartReseeds: { from: '2.2', before: '2.3', basis: 'measured on 2.0, 2.2.5 and 2.3.0' },
  restartResetsScore: { before: '2.3', basis: 'measured on 2.2.5 and 2.3.0' },
  /** Pressed events go before those of held buttons. */
  mousePressesComeFirst: { from: '2', basis: 'measured on 1.4.9999 and 2.2.5' },
  /** A key that was cleared while it was held is still seen to be released. */
  clearedKeysAreReleased: { before: '2023', basis: 'measured on 2022.11 and 2024.13' },
  restartDrawsInBlack: { before: '2.2', basis: 'measured on 2.0, 2.1.4 and 2.2.5' },
  /** Of persistent instances. */
  cleanUpBeforeGameEnd: { before: '2022.1', basis: 'measured on 2.3.5 and 2022.9' },
  /** `distance_to_object` truncates each axis. */
  objectGapsAreWhole: { before: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `instance_copy` copies arrays and structs. */
  copiesAreDeep: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** Lengths, directions and the `phy_*` variables keep more than 32 bits until the end of each expression. */
  wideIntermediates: { before: '2', basis: 'measured on 1.4.1763, 1.4.9999 and 2.0' },
  /** A destroyed instance's body collides, and runs its events, until the end of the step. */
  destroyedBodiesLinger: { before: '2', basis: 'measured on 1.4.9999 and 2.3.2' },
  /** `physics_fixture_bind_ext` of a first fixture moves the body away by the offset, instead of the shape along it. */
  firstOffsetMovesBody: { before: '2023', basis: 'measured on 2022.11 and 2024.13' },
  /** A polygon fixture may have 32 points, and not only 8. */
  largePolygons: { from: '2023', basis: 'measured on 2022.11 and 2024.13' },
  /** `instance_copy` gives the copy its object's fixture. */
  copiesGetBodies: { before: '2.2', basis: 'measured on 1.4.9999, 2.1.4 and 2.2.1' },
  /** In a game none of whose objects uses physics, collision events do not make fixtures collide. */
  contactsNeedPhysicsObject: { from: '2.1.4', before: '2022.6', basis: 'measured on 2.1.2, 2.1.4, 2022.5 and 2022.6' },
  /** A game that may send statistics loses one random number to that, after the first frame that it draws. */
  statisticsTakeRandom: { from: '2', before: '2.2', basis: 'measured on 2.0, 2.1.4 and 2.2.1' },
  layerSpritesWrap: { from: '2.3', basis: 'measured on 2024.14.1; the start is that of sequences' },
  /** A sprite on a layer plays at the element's own speed, whatever the sprite's, unless it has a sequence. */
  layerSpritesKeepOwnSpeed: { before: '2022.8', basis: 'measured on 2.2.5, 2022.6 and 2022.8' },
  /** With views on, `view_current` is 7 from Post Draw to the GUI events. */
  lastViewStaysCurrent: { from: '2', basis: 'measured on 2024.14.1, and on no earlier runner' },
  /** `instance_change` and `position_change` are errors. */
  instanceChangeIsRefused: { from: '2024.14', unlessOption: 'allowsInstanceChange', basis: 'measured on 2024.14.1' },
} as const satisfies QuirkTable;
