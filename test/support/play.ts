import yoga from 'yoga-layout';
import { BuiltinLibrary } from '../../src/builtins/library.ts';
import type { FileSource } from '../../src/game/files.ts';
import type { GameData } from '../../src/game/game-data.ts';
import { compileShader } from '../../src/glsl/index.ts';
import type { Backend } from '../../src/graphics/backend.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import type { InputEvent } from '../../src/recording/input.ts';
import { Files } from '../../src/runner/files.ts';
import { Runner } from '../../src/runner/runner.ts';
import { defaultSettings, type Settings } from '../../src/runner/settings.ts';
import type { Translations } from '../../src/vm/translate/translations.ts';
import { noticesInto } from './notices.ts';
import { type TestGame, testGame } from './test-game.ts';

export interface PlayOptions extends Partial<Settings> {
  /** 1 by default; 0 only starts the game. */
  readonly frames?: number;
  /** By the frame whose step sees it. */
  readonly input?: Readonly<Record<number, readonly InputEvent[]>>;
  readonly backend?: Backend;
  readonly translations?: Translations;
  /** The game's own folder. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
}

const noFiles: FileSource = { read: () => undefined, kind: () => undefined, list: () => [] };

export function folderOf(files: PlayOptions['files'] = {}): FileSource {
  const folder = new Files(noFiles, undefined, Infinity);
  for (const [path, content] of Object.entries(files)) folder.write(path, Buffer.from(content));
  return folder;
}

/** Plays a game, and gives what it printed and drew. Game errors are thrown. In GML, `say` is short for `show_debug_message`. */
export function play(
  game: TestGame | GameData,
  { frames = 1, input = {}, files, backend, translations, ...settings }: PlayOptions = {},
) {
  const data =
    'code' in game
      ? game
      : testGame({ ...game, ...withSay({ objects: game.objects, scripts: game.scripts, timelines: game.timelines }) });
  const output: string[] = [];
  const notices: string[] = [];
  const run = new Runner(
    data,
    new BuiltinLibrary(data),
    { ...defaultSettings, ...settings },
    {
      gameFolder: folderOf(files),
      backend: backend ?? new ExactBackend(settings.shortcuts, compileShader),
      yoga,
      translations,
      print: (text) => output.push(text),
      notice: noticesInto((text) => notices.push(text)),
    },
  );
  const advance = (count = 1) => {
    for (let left = count; left > 0 && !run.ending; left--) run.advance(input[run.frame + 1] ?? []);
  };
  /** Red, green and blue of a pixel of the window. */
  const pixel = (x: number, y: number) => {
    const { width, data: bytes } = run.screen.window.peek();
    return [...bytes.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  };
  run.start();
  advance(frames);
  return { run, output, notices, advance, pixel };
}

/** What some GML prints when run as a Create event. */
export function printed(create: string, game: TestGame = {}, options: PlayOptions = {}): string[] {
  return play({ ...game, objects: { obj_test: { create }, ...game.objects } }, options).output;
}

/** The value of a GML expression, as `string` prints it. */
export function evaluate(expression: string, game: TestGame = {}): string {
  return printed(`say(string(${expression}));`, game)[0];
}

function withSay<Part>(part: Part): Part {
  if (typeof part === 'string') return part.replace(/\bsay\(/g, 'show_debug_message(') as Part;
  if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
  return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, withSay(value)])) as Part;
}
