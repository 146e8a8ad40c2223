import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Explorer, recordingOf } from '../../explore/explorer.ts';
import { InputError } from '../../game/errors.ts';
import { NoticeLog } from '../../game/notices.ts';
import { namesIn } from '../../io/disk-folder.ts';
import { readText, statOf } from '../../io/read-files.ts';
import { writeWhole } from '../../io/write-files.ts';
import { counted, flagOf, shellWord } from '../../job/describe.ts';
import { ExitCode } from '../../job/job.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

interface ExploreFlags extends GameFlags {
  readonly runs?: number;
  readonly force?: boolean;
}

const header = '# Found by gmrun explore. To replay it: ';

/** A recording only leads there with the options that it was found with. */
function replayCommand(game: string | undefined, { json, ...flags }: GameFlags, recording: string): string {
  const words = Object.entries({ ...flags, recording }).flatMap(([field, value]) =>
    [value].flat().flatMap((each) => (each === true ? flagOf(field) : [flagOf(field), String(each)])),
  );
  return ['gmrun', 'run', ...(game === undefined ? [] : [game]), ...words].map(shellWord).join(' ');
}

export async function explore(terminal: Terminal, game: string | undefined, allFlags: ExploreFlags): Promise<number> {
  const { runs = 100, frames = 600, out = 'gmrun-explored', force, ...flags } = allFlags;
  if (flags.recording) throw new InputError('explore makes its own input, so it takes no --recording');
  const earlier = new Set(namesIn(out).flatMap((name) => (name.endsWith('.txt') ? join(out, name) : [])));
  if (!force && earlier.size > 0)
    throw new InputError(`${out} holds recordings already; name another folder, or replace them with --force`);
  const job = { ...(await chooseJob(game, flags)), recording: undefined };
  const notices = new NoticeLog(terminal.notice);
  let signal: NodeJS.Signals | undefined;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.once(name, () => {
      signal = name;
    });
  }
  const found = await new Explorer(job, Number(frames), {
    notice: (notice) => notices.add(notice),
    found: (text) => terminal.tell(text),
    wantsStop: () => signal !== undefined,
  }).explore(runs);
  const written = (name: string, text: string): string => {
    const file = join(out, `${name.replace(/\W/g, '-')}.txt`);
    writeWhole(file, `${header}${replayCommand(game, flags, file).replace(/[\r\n]/g, ' ')}\n${text}`);
    earlier.delete(file);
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
  // What an earlier exploration found would pass for a finding of this one.
  for (const file of signal ? [] : earlier)
    if (statOf(file)?.isFile() && readText(file).startsWith(header)) rmSync(file);
  const lines = [
    ...rooms.map(({ name, recording }) => `${recording} reaches ${name}`),
    ...errors.map(({ message, recording }) => `${recording}: ${message}`),
    ...errors.slice(-1).map(({ recording }) => `To replay it: ${replayCommand(game, flags, recording)}`),
    `${counted(rooms.length, 'room')}, ${counted(errors.length, 'error')}`,
  ];
  if (flags.json) terminal.json({ errors, rooms });
  else terminal.print(lines.join('\n'));
  if (signal) terminal.warn('it was stopped early, so these are only the findings so far');
  if (errors.length > 0) return ExitCode.gameFailed;
  return signal ? 128 + constants.signals[signal] : ExitCode.passed;
}
