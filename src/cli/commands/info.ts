import { infoOf } from '../../inspect/info.ts';
import { counted } from '../../job/describe.ts';
import { ExitCode } from '../../job/job.ts';
import { type GameFlags, loadChosenGame } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

export async function info(terminal: Terminal, game: string | undefined, flags: GameFlags): Promise<number> {
  const found = infoOf(await loadChosenGame(terminal, game, flags));
  const assets = Object.entries(found.assets).filter(([, count]) => count > 0);
  const lines = [
    `${found.name} (${found.game})`,
    `GameMaker ${found.gmVersion}, bytecode ${found.bytecodeVersion}`,
    ...found.versionEvidence.map((sentence) => `  ${sentence}`),
    `Window: ${found.window.width}x${found.window.height}`,
    'Assets:',
    ...assets.map(([kind, count]) => `${String(count).padStart(7)}  ${kind.replace(/[A-Z]/, ' $&').toLowerCase()}`),
    'Rooms, in playing order:',
    ...found.rooms.map(
      (room) => `  ${room.name}: ${room.width}x${room.height}, ${counted(room.instances, 'instance')}`,
    ),
  ];
  if (flags.json) terminal.json(found);
  else terminal.print(lines.join('\n'));
  return ExitCode.passed;
}
