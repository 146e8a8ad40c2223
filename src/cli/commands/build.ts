import { show } from '../../game/notices.ts';
import { readBytes, statOf } from '../../io/read-files.ts';
import { Outputs } from '../../io/write-files.ts';
import { ExitCode } from '../../job/job.ts';
import { buildFiles, loadGame } from '../../playback/index.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

export async function build(terminal: Terminal, project: string, flags: GameFlags & { out: string }): Promise<number> {
  const outputs = new Outputs();
  const job = await chooseJob(project, flags);
  const game = await loadGame(job.game, job, { ...terminal.loading, onRead: (path) => outputs.protect(path) });
  const files = [...buildFiles(game, flags.out)];
  const changed = files.filter(
    ([path, bytes]) => !statOf(path)?.isFile() || Buffer.compare(readBytes(path), bytes) !== 0,
  );
  for (const [path] of changed) outputs.check(path);
  for (const notice of game.data.unsupported) terminal.notice(notice);
  for (const [path, bytes] of changed) outputs.write(path, bytes);
  if (flags.json)
    terminal.json({
      files: files.map(([path]) => path),
      unsupported: game.data.unsupported.map((it) => show(it).what),
    });
  else terminal.tell(`wrote ${flags.out}${files.length > 1 ? ', with its other files beside it' : ''}`);
  return ExitCode.passed;
}
