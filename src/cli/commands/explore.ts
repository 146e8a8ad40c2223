import { join } from 'node:path';
import { Explorer, recordingOf } from '../../explore/explorer.ts';
import { InputError } from '../../game/errors.ts';
import { NoticeLog } from '../../game/notices.ts';
import { namesIn } from '../../io/disk-folder.ts';
import { writeWhole } from '../../io/write-files.ts';
import { counted } from '../../job/describe.ts';
import { ExitCode } from '../../job/job.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

interface ExploreFlags extends GameFlags {
  readonly runs?: number;
  readonly force?: boolean;
}

export async function explore(terminal: Terminal, game: string | undefined, allFlags: ExploreFlags): Promise<number> {
  const { runs = 100, frames = 600, out = 'gmrun-explored', force, ...flags } = allFlags;
  if (flags.recording) throw new InputError('explore makes its own input, so it takes no --recording');
  if (!force && namesIn(out).some((name) => name.endsWith('.txt')))
    throw new InputError(`${out} holds recordings already; name another folder, or replace them with --force`);
  const job = { ...(await chooseJob(game, flags)), recording: undefined };
  const notices = new NoticeLog(terminal.notice);
  const found = await new Explorer(job, Number(frames), (notice) => notices.add(notice)).explore(runs);
  const written = (name: string, text: string): string => {
    const file = join(out, `${name.replace(/\W/g, '-')}.txt`);
    writeWhole(file, text);
    return file;
  };
  const errors = found.errors.map((error, at) => {
    const { message, frame } = error;
    return { message, frame, recording: written(`error-${at + 1}`, recordingOf(error, 'error')) };
  });
  const rooms = found.rooms.map((room) => ({
    name: room.name,
    recording: written(room.name, recordingOf(room, 'room')),
  }));
  const lines = [
    ...rooms.map(({ name, recording }) => `${recording} reaches ${name}`),
    ...errors.map(({ message, recording }) => `${recording}: ${message}`),
    `${counted(rooms.length, 'room')}, ${counted(errors.length, 'error')}`,
  ];
  if (flags.json) terminal.json({ errors, rooms });
  else terminal.print(lines.join('\n'));
  return errors.length > 0 ? ExitCode.gameFailed : ExitCode.passed;
}
