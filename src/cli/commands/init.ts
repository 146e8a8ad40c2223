import { onlyGameOnDisk } from '../../io/find-game.ts';
import { statOf } from '../../io/read-files.ts';
import { writeWhole } from '../../io/write-files.ts';
import { ExitCode } from '../../job/job.ts';
import { starterFiles } from '../../suite/starter.ts';
import type { Terminal } from '../terminal.ts';

const nextSteps = `Next:
  gmrun test --update                     writes the goldens; look at them, then commit them
  gmrun record --out recordings/play.txt  adds a test that you play yourself
Keep gmrun-results/ out of git. The workflow runs "npm ci", so it needs gmrun among the dependencies in package.json.`;

export async function init(terminal: Terminal, given: string | undefined, flags: { json?: boolean }): Promise<number> {
  const game = given === undefined || statOf(given)?.isDirectory() ? onlyGameOnDisk(given ?? '.') : given;
  const written: string[] = [];
  const kept: string[] = [];
  for (const [path, text] of await starterFiles(game, terminal.warn)) {
    if (statOf(path)) kept.push(path);
    else {
      writeWhole(path, text);
      written.push(path);
    }
  }
  const lines = [
    ...written.map((path) => `wrote ${path}`),
    ...kept.map((path) => `kept ${path}, which exists already`),
  ];
  if (flags.json) terminal.json({ game, written, kept });
  else terminal.print([...lines, nextSteps].join('\n'));
  return ExitCode.passed;
}
