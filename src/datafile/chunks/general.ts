import type { GameOptions, GeneralInfo } from '../../game/general.ts';
import {
  bool,
  type Codec,
  convert,
  f32,
  i32,
  list,
  record,
  text,
  u32,
  u64,
  unused,
  when,
  wordWhen,
  zeros,
} from '../codec.ts';

const bytecodeVersion: Codec<undefined> = {
  read: zeros(4).read,
  write: (writer) => writer.u32((writer.layout.bytecode << 8) | 1),
};

/** Where GEN8 holds the four parts of the version, its flags, and the room order. */
export const versionOffset = 44;
export const flagsOffset = 68;
export const roomOrderOffset = 128;

const keepAspectRatioBit = 0x10;
const usualFlags = 0x20;

/** The runner takes these from GEN8's flags, although OPTN has them too. */
export function windowFlags({ fullscreen, interpolatePixels }: GameOptions): number {
  return (fullscreen ? 1 : 0) | (interpolatePixels ? 8 : 0);
}

/** GEN8. OPTN also has a scaling field, but from 2024.11 it is always 0. */
export const general: Codec<GeneralInfo & Pick<GameOptions, 'keepAspectRatio'>> = record({
  _bytecode: bytecodeVersion,
  _fileName: unused(text, 'game'),
  configuration: text,
  lastInstanceId: u32,
  lastTileId: u32,
  gameId: u32,
  _guid: zeros(16),
  name: text,
  _major: unused(u32, 2),
  _minorReleaseBuild: zeros(12),
  windowWidth: u32,
  windowHeight: u32,
  keepAspectRatio: convert(
    u32,
    (bits) => (bits & keepAspectRatioBit) !== 0,
    (keep) => usualFlags | (keep ? keepAspectRatioBit : 0),
  ),
  _licence: zeros(20),
  buildTime: u64,
  displayName: text,
  _targetsFunctionsSteam: zeros(20),
  _debuggerPort: wordWhen(({ bytecode }) => bytecode >= 14, 6502),
  roomOrder: list(i32),
  _check: when('layers', zeros(40), undefined),
  gameSpeed: when('layers', f32, 0),
  sendsStatistics: when(
    'layers',
    convert(
      i32,
      (word): boolean | undefined => word !== 0 || undefined,
      (sends) => Number(sends === true),
    ),
    undefined,
  ),
  _statisticsId: when('layers', zeros(16), undefined),
});

const constants = convert(
  list(record({ name: text, value: text })),
  (pairs): ReadonlyMap<string, string> => new Map(pairs.map(({ name, value }) => [name, value])),
  (map) => Array.from(map, ([name, value]) => ({ name, value })),
);

const keepAspectRatio = convert(i32, Boolean, Number);
const windowColour = convert(u32, (colour) => colour & 0xffffff, Number);

const flagBits = {
  fullscreen: 0,
  interpolatePixels: 1,
  newAudio: 2,
  collisionCompatibility: 27,
  copyOnWrite: 29,
  legacyJson: 30,
  legacyNumbers: 31,
  legacyOther: 32,
  hidesAudioErrors: 33,
  allowsInstanceChange: 34,
  legacyPrimitives: 35,
} as const;
type Flags = Pick<GameOptions, keyof typeof flagBits>;
const flagNames = Object.keys(flagBits) as (keyof Flags)[];

const flags = convert(
  u64,
  (bits, layout): Flags => {
    const isSet = (name: keyof Flags): boolean => Math.floor(bits / 2 ** flagBits[name]) % 2 === 1;
    const set = Object.fromEntries(flagNames.map((name) => [name, isSet(name)])) as Flags;
    // Before 2022.1 this bit belongs to the "fast collision system", which is another matter.
    const collisionCompatibility = set.collisionCompatibility && layout.layerEffects;
    return { ...set, collisionCompatibility, newAudio: set.newAudio || layout.layers };
  },
  (set) => flagNames.reduce((bits, name) => bits + (set[name] ? 2 ** flagBits[name] : 0), 0),
);

const flagsMarker = 0x80000000;

const optionsWithFlags = record({
  _marker: unused(u32, flagsMarker),
  _version: unused(u32, 2),
  flags,
  keepAspectRatio,
  windowColour,
  _display: zeros(36),
  constants,
});

const optionsWithWords = record({
  fullscreen: bool,
  interpolatePixels: bool,
  newAudio: bool,
  _borderAndCursor: zeros(8),
  keepAspectRatio,
  _window: zeros(8),
  windowColour,
  _rest: zeros(104),
  constants,
});

/** OPTN. */
export const options: Codec<GameOptions> = {
  read(reader) {
    if (reader.file.u32(reader.position) !== flagsMarker) {
      const later = {
        collisionCompatibility: false,
        copyOnWrite: false,
        legacyOther: false,
        legacyJson: false,
        legacyNumbers: false,
        hidesAudioErrors: false,
        legacyPrimitives: false,
        allowsInstanceChange: false,
      };
      return { ...optionsWithWords.read(reader), ...later };
    }
    const { flags, ...rest } = optionsWithFlags.read(reader);
    return { ...flags, ...rest };
  },
  write: (writer, value) => optionsWithFlags.write(writer, { ...value, flags: value }),
};
