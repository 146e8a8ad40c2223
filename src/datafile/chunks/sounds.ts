import type { FileSource } from '../../game/files.ts';
import type { AssetList, SoundAsset } from '../../game/game-data.ts';
import { silentWav, soundDuration } from '../../media/sound.ts';
import { type Codec, f32, i32, record, sparseList, text, u32, unused, when } from '../codec.ts';
import { Container } from '../container.ts';
import type { Writer } from '../writer.ts';

export interface AudioGroup {
  readonly name: string;
  readonly path: string;
}

/** AGRP. */
export const audioGroups: Codec<AssetList<AudioGroup>> = sparseList(
  record({ name: text, path: when('audioGroupPaths', text, '') }),
);

export interface StoredSound extends Omit<SoundAsset, 'bytes'> {
  readonly flags: number;
  /** Index into the AUDO chunk of its group's file, or -1 for a sound in a file of its own. */
  readonly audio: number;
  readonly seconds: number;
}

const SoundFlag = { embedded: 1, newAudio: 0x64 } as const;

/** SOND. */
export const storedSounds: Codec<AssetList<StoredSound>> = sparseList(
  record({
    name: text,
    flags: u32,
    _extension: unused(text, ''),
    fileName: text,
    _effects: unused(u32, 0),
    volume: f32,
    pitch: f32,
    audioGroup: i32,
    audio: i32,
    seconds: when('soundLength', f32, 0),
  }),
);

function audioEntry(file: Container, index: number): Uint8Array | undefined {
  const at = file.entries('AUDO')[index];
  return at ? file.slice(at + 4, file.u32(at)) : undefined;
}

/** Joins each sound to its bytes: in the data file, in an audio group's file, or in a file of its own. */
export function linkSounds(
  sounds: AssetList<StoredSound>,
  groups: AssetList<AudioGroup>,
  file: Container,
  folder: FileSource,
): AssetList<SoundAsset> {
  const groupFiles = new Map<number, Container | undefined>([[0, file]]);
  const groupFile = (group: number): Container | undefined => {
    if (!groupFiles.has(group)) {
      const path = groups[group]?.path || `audiogroup${group}.dat`;
      const bytes = folder.read(path);
      groupFiles.set(group, bytes && new Container(bytes, path));
    }
    return groupFiles.get(group);
  };
  return sounds.map((sound) => {
    if (!sound) return undefined;
    const { name, fileName, volume, pitch, flags, audio } = sound;
    // Without audio groups, the same word says whether to preload the sound.
    const hasGroup = (flags & SoundFlag.newAudio) === SoundFlag.newAudio && groups.length > 0;
    const audioGroup = hasGroup ? sound.audioGroup : 0;
    const bytes = (): Uint8Array | undefined => {
      if (audio < 0) return folder.read(fileName) ?? folder.read(`${fileName}.ogg`);
      const source = groupFile(audioGroup);
      return source && audioEntry(source, audio);
    };
    return { name, fileName, volume, pitch, audioGroup, bytes };
  });
}

/** The records of SOND, and the entries of AUDO by audio group. */
export function storeSounds(sounds: AssetList<SoundAsset>): {
  records: AssetList<StoredSound>;
  audio: Map<number, Uint8Array[]>;
} {
  const audio = new Map<number, Uint8Array[]>();
  const records = sounds.map((sound): StoredSound | undefined => {
    if (!sound) return undefined;
    const group = audio.get(sound.audioGroup) ?? [];
    audio.set(sound.audioGroup, group);
    const bytes = sound.bytes() ?? (sound.duration === undefined ? undefined : silentWav(sound.duration));
    if (!bytes) return { ...sound, flags: SoundFlag.newAudio, audio: -1, seconds: 0 };
    const flags = SoundFlag.newAudio | SoundFlag.embedded;
    return { ...sound, flags, audio: group.push(bytes) - 1, seconds: soundDuration(bytes) };
  });
  return { records, audio };
}

/** AUDO. */
export function writeAudio(writer: Writer, audio: readonly Uint8Array[]): void {
  writer.pointerTable(audio, (bytes) => {
    writer.u32(bytes.length);
    writer.append(bytes);
  });
}
