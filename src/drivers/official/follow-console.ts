import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Bitmap } from '../../game/images.ts';
import type { NoticeLog } from '../../game/notices.ts';
import { swapRedAndBlue } from '../../graphics/colour.ts';
import { statOf } from '../../io/read-files.ts';
import { type RunnerEvent, RunnerFailure } from '../driver.ts';
import type { Program } from '../scratch.ts';

/** What runners were seen to print of their own once the game has started. */
const ownLine =
  /^(\*{34}\.$|Entering main loop\.|About to startroom|(Total|Peak) memory used =|Free memory =|CreateColPairs took|Done (g_EffectsManager|RenderStateManager|ObjectLists|Extension_Initialize)|Resizing swap chain|Setting viewport to|###game_end###-?\d+$)/;
/** The first line of a runner that is shutting down. The game's last events have run by then. */
const shutdownLine = 'Attempting to set gamepadcount to 0';
const headerBytes = 12;

function decodeFrame(raw: Buffer): Bitmap {
  const [width, height, isBgr] = [0, 4, 8].map((at) => raw.readInt32LE(at));
  const data = new Uint8Array(raw.subarray(headerBytes));
  const words = new Int32Array(data.buffer);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    words[at] = 0xff000000 | (isBgr ? swapRedAndBlue(word) : word);
  }
  return { width, height, data };
}

/** The proxy goes on once the file is gone. */
function takeFrame(file: string): (() => Bitmap) | undefined {
  if (!statOf(file)) return undefined;
  const raw = readFileSync(file);
  rmSync(file);
  const isWhole = raw.length > headerBytes && raw.length === headerBytes + raw.readInt32LE(0) * raw.readInt32LE(4) * 4;
  if (!isWhole) throw new RunnerFailure("the official runner's picture could not be read or saved");
  return () => decodeFrame(raw);
}

const tidy = (text: string): string =>
  text
    .replaceAll('\x1f', '\n')
    .replace(/^[_#\s]+$/gm, '')
    .replace(/\n+/g, '\n')
    .trim();

/** Reads the runner's console, among whose lines are the proxy's reports: see proxy.c. */
export async function* followConsole(
  { output, ending }: Pick<Program, 'output' | 'ending'>,
  folder: string,
  notices: NoticeLog,
): AsyncGenerator<RunnerEvent, void> {
  let [frame, hasStarted, isShuttingDown, hasExited] = [0, false, false, false];
  const dialog: string[] = [];
  for (let line = await output.line(); line !== undefined; line = await output.line()) {
    const [printed, reported = ''] = line.split('\x1eproxy ');
    const [, report, text] = /^(\w+) (.*)$/s.exec(reported) ?? [];
    isShuttingDown = report !== 'step' && (isShuttingDown || printed === shutdownLine);
    const isGames = hasStarted && !isShuttingDown && !ownLine.test(printed);
    if (isGames && (printed || !report)) yield { kind: 'print', text: printed };
    hasStarted ||= printed.endsWith('Run_Start');
    if (report === 'step') {
      if (!hasStarted) throw new RunnerFailure('the official runner printed no "Run_Start", so its output is lost');
      yield { kind: 'frame', picture: takeFrame(join(folder, `proxy-${frame++}.raw`)) };
    } else if (report === 'dialog' || (report === 'message' && /^[_\W]*(FATAL )?ERROR\b/.test(text))) dialog.push(text);
    else if (report === 'message') notices.report('message', undefined, tidy(text));
    else if (report === 'exit') hasExited = true;
    if (dialog.length > 0 && report !== 'dialog') break;
  }
  if (dialog.length > 0)
    throw new RunnerFailure(`the official runner stopped at a dialog:\n${tidy(dialog.join('\n'))}`);
  const { code, words } = await ending();
  if (hasStarted && hasExited && code !== null) return yield { kind: 'end', code };
  const hint = frame > 0 ? '' : '\nA runner plays only data files of its own version of GameMaker.';
  throw new RunnerFailure(`the official runner crashed: Wine ${words}${hint}`);
}
