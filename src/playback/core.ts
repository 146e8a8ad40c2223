// What the layers above playback use of the layers below it.
export { InputError } from '../game/errors.ts';
export type { GameData } from '../game/game-data.ts';
export type { Bitmap } from '../game/images.ts';
export { builtinFunctions } from '../game/names/functions.ts';
export { formatVersion } from '../game/version.ts';
export type { Area } from '../graphics/area.ts';
export { encodePng, encodePngAside } from '../media/png.ts';
export type { NoticeKind } from '../runner/settings.ts';
