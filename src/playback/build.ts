import { dirname, join } from 'node:path';
import { writeAudioGroups, writeDataFile } from '../datafile/write.ts';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import { formatVersion, isInRange } from '../game/version.ts';
import { isProject } from '../io/find-game.ts';
import type { LoadedGame } from './load-game.ts';

function filesIn(source: FileSource, folder: string): [path: string, bytes: Uint8Array][] {
  return source.list(folder).flatMap((name) => {
    const bytes = source.read(folder + name);
    return bytes ? [[folder + name, bytes]] : filesIn(source, `${folder}${name}/`);
  });
}

/** The files of a project's build, by path: the data file, and its included files and audio groups beside it. */
export function buildFiles({ name, data, folder }: LoadedGame, out: string): Map<string, Uint8Array> {
  if (!isProject(name)) throw new InputError(`${name} is already built; build takes a .yyp project`);
  if (!isInRange(data.version, { from: '2.3' })) {
    throw new InputError(`${name} is a GameMaker ${formatVersion(data.version)} project; build takes 2.3 or later`);
  }
  const beside = [...filesIn(folder, ''), ...writeAudioGroups(data)].map(
    ([path, bytes]) => [join(dirname(out), path), bytes] as const,
  );
  return new Map([...beside, [join(out), writeDataFile(data)]]);
}
