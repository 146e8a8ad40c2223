// Drawing in two dimensions, and what it draws with: sprites, fonts, surfaces and textures. A call adds to a
// display list; no pixel is computed here.

import type { Subject } from '../kit/declare.ts';
import { backgroundBuiltins } from './backgrounds.ts';
import { colourBuiltins } from './colours.ts';
import { convexHullBuiltins } from './convex-hull.ts';
import { depthBufferBuiltins } from './depth-buffers.ts';
import { fontEffectBuiltins } from './font-effects.ts';
import { fontBuiltins } from './fonts.ts';
import { gpuBuiltins } from './gpu.ts';
import { nineSliceBuiltins } from './nine-slices.ts';
import { pictureBuiltins } from './pictures.ts';
import { primitiveBuiltins } from './primitives.ts';
import { shapeBuiltins } from './shapes.ts';
import { spriteEditingBuiltins } from './sprite-editing.ts';
import { spriteInfoBuiltins } from './sprite-info.ts';
import { stateBuiltins } from './state.ts';
import { surfaceBufferBuiltins } from './surface-buffers.ts';
import { surfaceBuiltins } from './surfaces.ts';
import { textBuiltins } from './text.ts';
import { textureMemoryBuiltins } from './texture-memory.ts';
import { textureBuiltins } from './textures.ts';
import { vectorSpriteBuiltins } from './vector-sprites.ts';
import { videoBuiltins } from './videos.ts';

export const drawing: Subject = {
  functions: [
    vectorSpriteBuiltins,
    textureMemoryBuiltins,
    backgroundBuiltins,
    colourBuiltins,
    convexHullBuiltins,
    depthBufferBuiltins,
    fontBuiltins,
    videoBuiltins,
    fontEffectBuiltins,
    gpuBuiltins,
    nineSliceBuiltins,
    pictureBuiltins,
    primitiveBuiltins,
    shapeBuiltins,
    spriteEditingBuiltins,
    spriteInfoBuiltins,
    stateBuiltins,
    surfaceBufferBuiltins,
    surfaceBuiltins,
    textBuiltins,
    textureBuiltins,
  ],
  variables: [],
};
