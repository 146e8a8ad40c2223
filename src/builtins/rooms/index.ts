// Rooms and what lies in them: layers, their elements, tile maps, and the tiles and backgrounds of 1.4.

import type { Subject } from '../kit/declare.ts';
import { layerElementBuiltins } from './layer-elements.ts';
import { layerTextBuiltins } from './layer-text.ts';
import { layerBuiltins } from './layers.ts';
import { legacyBackgroundVariables, legacyTileBuiltins } from './legacy-scenery.ts';
import { roomInfoBuiltins } from './room-info.ts';
import { roomBuiltins, roomVariables } from './rooms.ts';
import { tilemapBuiltins } from './tilemaps.ts';

export const rooms: Subject = {
  functions: [
    layerElementBuiltins,
    layerTextBuiltins,
    layerBuiltins,
    legacyTileBuiltins,
    roomBuiltins,
    roomInfoBuiltins,
    tilemapBuiltins,
  ],
  variables: [legacyBackgroundVariables, roomVariables],
};
