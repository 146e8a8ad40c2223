import { listings } from '../../inspect/info.ts';
import { statOf } from '../../io/read-files.ts';
import { ExitCode } from '../../job/job.ts';
import { type GameFlags, loadChosenGame } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

export async function disassemble(terminal: Terminal, words: readonly string[], flags: GameFlags): Promise<number> {
  const isOnlyEntry = words.length === 1 && (flags.demo || (/^[\w@]+$/.test(words[0]) && !statOf(words[0])));
  const [game, entry] = isOnlyEntry ? [undefined, words[0]] : words;
  const found = listings(await loadChosenGame(terminal, game, flags), entry);
  if (flags.json) terminal.json({ entries: [...found] });
  else for (const { name, lines } of found) terminal.print([`${name}:`, ...lines, ''].join('\n'));
  return ExitCode.passed;
}
