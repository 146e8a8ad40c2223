// GameMaker's own Windows runner, under Wine. proxy.c stands in for Direct3D beside it, to count its steps, feed it
// input, keep its clock and save its frames. The runner itself is not changed.
import { copyFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../game/errors.ts';
import type { GameData } from '../../game/game-data.ts';
import { namesIn } from '../../io/disk-folder.ts';
import { readBytes } from '../../io/read-files.ts';
import { describeInput } from '../../recording/controls.ts';
import type { InputEvent } from '../../recording/input.ts';
import type { Context, Driver, Plan } from '../driver.ts';
import { displaySizeOf, isolation, onDisplay } from '../host.ts';
import { findRunner, type OfficialRunner } from './find-runner.ts';
import { followConsole } from './follow-console.ts';
import { copyPrefix, type Wine, wineEnvironment } from './wine.ts';

const name = 'the official runner';

/** The pointer is moved off the window, and Wine's helpers are not left holding the output open. */
const launch = 'xdotool mousemove 0 0; wine Runner.exe -debugoutput debug.log; code=$?; wineserver -k; exit $code';

/** The words of a line of proxy.in, after its frame. */
function cueOf(event: InputEvent): string | undefined {
  if (event.kind === 'key') return event.text === undefined ? `k ${event.key} ${Number(event.down)}` : undefined;
  if (event.kind === 'mouseButton') return `b ${event.button} ${Number(event.down)}`;
  if (event.kind === 'wheel') return `w ${event.up ? 1 : -1} 0`;
  const isWhole = event.kind === 'mouseMove' && Number.isInteger(event.x) && Number.isInteger(event.y);
  return isWhole ? `m ${event.x} ${event.y}` : undefined;
}

function refusal(events: readonly InputEvent[], frame: number): string | undefined {
  const refused = events.find((event) => !cueOf(event));
  if (refused) return refused.kind === 'key' ? '"type"' : `"${describeInput(refused)}"`;
  return frame < 2 ? 'input before frame 2' : undefined;
}

function cuesOf({ input, pictures, lastFrame }: Plan): string {
  const cues = [
    ...[...input].flatMap(([frame, events]) => events.map((event) => ({ frame, words: cueOf(event) }))),
    ...(pictures === 'all'
      ? [{ frame: 1, words: 'a 0 0' }]
      : [...pictures].map((frame) => ({ frame, words: 'f 0 0' }))),
    { frame: lastFrame + 1, words: 'e 0 0' },
  ];
  return cues
    .sort((a, b) => a.frame - b.frame)
    .map(({ frame, words }) => `${frame} ${words}\n`)
    .join('');
}

/** As on gmrun, `randomize` does nothing: `get_timer` has a name of the same length, and no effect. */
function withoutRandomize(bytes: Uint8Array): Buffer {
  const copy = Buffer.from(bytes);
  for (const stored of ['\x09\0\0\0randomize\0', '\x09\0\0\0randomise\0']) {
    for (let at = copy.indexOf(stored); at >= 0; at = copy.indexOf(stored, at)) copy.write('get_timer', at + 4);
  }
  return copy;
}

function calledNames({ code }: GameData): Set<string> {
  const names = new Set<string>();
  for (const block of new Set(code.map((entry) => entry?.block))) {
    for (const instruction of block?.instructions() ?? []) if (instruction.op === 'call') names.add(instruction.name);
  }
  return names;
}

function reportNativeCode({ game: { data }, notices }: Context): void {
  const called = calledNames(data);
  for (const { name: extension, files } of data.extensions) {
    const functions = files.flatMap((file) => (file.kind === 'native' ? file.functions : []));
    if (functions.some((it) => called.has(it.name))) notices.report('native-extension', extension);
  }
  if (called.has('external_define')) notices.report('native-extension', 'external_define');
}

/** The file's strings are searched, since a function may also be called through a value. */
function checkOffline({ game, notices }: Context): void {
  const bytes = Buffer.from(game.bytes.buffer, game.bytes.byteOffset, game.bytes.length);
  for (const family of ['network_', 'http_', 'steam_', 'url_', 'sprite_add\0', 'cloud_']) {
    const at = bytes.indexOf(`\0${family}`);
    if (at < 0) continue;
    const [call] = /\w+/.exec(bytes.toString('latin1', at, at + 100)) ?? [];
    throw new InputError(
      `${game.name} may call the network (${call}), and this machine allows no namespace to cut it off: "unshare --user --net true" fails`,
    );
  }
  notices.report('runner-not-isolated');
}

function layOut({ game, scratch }: Context, runner: OfficialRunner, wine: Wine, plan: Plan): string {
  const folder = scratch.path('prefix/drive_c/Game');
  copyPrefix(wine, scratch.path('prefix'));
  game.copyTo(folder, withoutRandomize(game.bytes));
  copyFileSync(runner.path, join(folder, 'Runner.exe'));
  const copyAll = (from: string, names: RegExp): void => {
    for (const it of namesIn(from)) if (names.test(it)) copyFileSync(join(from, it), join(folder, it));
  };
  copyAll(join(wine.proxies, runner.machine), /\.dll$/);
  copyAll(dirname(runner.path), /^D3DX9_43\.dll$/i);
  for (const file of namesIn(folder).filter((it) => /^options\.ini$/i.test(it))) {
    // The margin is spent in a busy loop.
    const text = Buffer.from(readBytes(join(folder, file))).toString('latin1');
    writeFileSync(join(folder, file), text.replace(/SleepMargin=[\d"]+/, 'SleepMargin=1'), 'latin1');
  }
  writeFileSync(join(folder, 'proxy.in'), cuesOf(plan));
  // The runners of 2.1.4 do not start without a sound device. The others are quicker with none.
  const isOf2018 = runner.buildTime > Date.UTC(2018, 0) / 1000 && runner.buildTime < Date.UTC(2018, 11) / 1000;
  if (isOf2018 && game.data.version[0] > 1) writeFileSync(scratch.path('.asoundrc'), 'pcm.!default { type null }\n');
  return folder;
}

export async function openOfficial(
  { path, lead, wine }: { readonly path?: string; readonly lead?: number; readonly wine: Wine },
  context: Context,
): Promise<Driver> {
  const { job, game, scratch, notices } = context;
  const runner = await findRunner(path, context);
  const isolating = isolation();
  if (isolating.length === 0) checkOffline(context);
  reportNativeCode(context);
  if (lead) notices.report('runner-lead', undefined, String(lead));
  return {
    name,
    options: ['displaySize'],
    builtIn: { seed: 0, rng: 'official', particles: 'official', runnerAssets: true, osType: 'windows', language: 'en' },
    refusal,
    async *play(plan) {
      const cwd = layOut(context, runner, wine, plan);
      const words = [...isolating, ...onDisplay(displaySizeOf(job, game.data), ['/bin/sh', '-c', launch])];
      const env = { ...wineEnvironment(scratch.folder), PROXY_LEAD: String(lead ?? 0) };
      yield* followConsole(scratch.start(words, { cwd, env }), cwd, notices);
    },
  };
}
