import type { Builtin } from '../declare.ts';
import { backgroundBuiltins } from './backgrounds.ts';
import { colourBuiltins } from './colours.ts';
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
import { textureBuiltins } from './textures.ts';

export const drawingBuiltins: readonly Builtin[] = [
  ...backgroundBuiltins,
  ...colourBuiltins,
  ...fontBuiltins,
  ...gpuBuiltins,
  ...nineSliceBuiltins,
  ...pictureBuiltins,
  ...primitiveBuiltins,
  ...shapeBuiltins,
  ...spriteEditingBuiltins,
  ...spriteInfoBuiltins,
  ...stateBuiltins,
  ...surfaceBuiltins,
  ...surfaceBufferBuiltins,
  ...textBuiltins,
  ...textureBuiltins,
];
