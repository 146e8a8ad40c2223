import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { writeDataFile } from '../../src/datafile/index.ts';
import { decodePng } from '../../src/media/index.ts';
import { type TestGame, testGame } from './test-game.ts';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const bin = join(root, 'bin/gmrun.js');

export function dataFile(game: TestGame): Uint8Array {
  return writeDataFile(testGame(game));
}

/** A game whose one object has these events, which may call the functions of a native extension. */
export function scripted(
  events: NonNullable<TestGame['objects']>[string],
  natives: readonly string[] = [],
): Uint8Array {
  const functions = natives.map((name) => ({ name, externalName: name }));
  const files = [{ name: 'a.dll', kind: 'native' as const, initFunction: '', cleanUpFunction: '', functions }];
  const extensions = natives.length > 0 ? [{ name: 'ext', version: '1.0.0', files, options: new Map() }] : [];
  return dataFile({ objects: { obj_test: events }, data: { extensions } });
}

/** A red square that the right arrow moves, on a backdrop that an object draws. Enter leads to a blue room after a fade. */
export function walker({ x = 10, fade = 3 } = {}): Uint8Array {
  return dataFile({
    sprites: { spr_hero: { size: 8, colour: '#ff0000' } },
    objects: {
      obj_hero: {
        sprite: 'spr_hero',
        create: 'health_points = 3; global.bag = { coins: [1, 2] };',
        step: `if (keyboard_check(vk_right)) x += 1;
          if (mouse_check_button_pressed(mb_left)) { x = mouse_x; y = mouse_y; }
          if (keyboard_check_pressed(vk_enter)) { alarm[0] = ${fade}; show_debug_message("leaving"); }`,
        alarm0: 'room_goto(rm_level);',
      },
      obj_floor: { depth: 10, draw: 'draw_rectangle_colour(0, 0, 63, 40, c_gray, c_gray, c_gray, c_gray, false);' },
    },
    rooms: {
      rm_title: { instances: ['obj_floor', `obj_hero@${x},10`] },
      rm_level: { colour: '#0000ff', instances: ['obj_hero@20,20'] },
    },
  });
}

export interface Exit {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export function execute(program: string, args: readonly string[], cwd: string, env = {}): Promise<Exit> {
  const options = { cwd, env: { ...process.env, GITHUB_STEP_SUMMARY: '', ...env }, maxBuffer: 2 ** 28 };
  return new Promise((resolve) => {
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

/** Splits a command as a shell would, for double quotes only. */
function wordsOf(command: string): string[] {
  return (command.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/s, '$1'));
}

/** A folder of files that lasts for one test, in which the built command line runs. Objects are written as JSON. */
export function workspace(files: Readonly<Record<string, string | Uint8Array | object>> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'gmrun-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name = '.') => join(folder, name);
  const write = (name: string, content: string | Uint8Array | object) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(
      path(name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  };
  const gmrun = (command: string, env = {}) => execute(process.execPath, [bin, ...wordsOf(command)], folder, env);
  const picture = (name: string) => decodePng(readFileSync(path(name)));
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    gmrun,
    picture,
    json: async (command: string) => JSON.parse((await gmrun(`${command} --json`)).stdout),
    text: (name: string) => readFileSync(path(name), 'utf8'),
    has: (name: string) => existsSync(path(name)),
    list: (name = '.') => readdirSync(path(name)).sort(),
    pixel(name: string, x: number, y: number) {
      const { width, data } = picture(name);
      return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
    },
    /** Starts `gmrun record`, and waits for the address of its page. */
    async record(command: string) {
      const child = spawn(process.execPath, [bin, 'record', ...wordsOf(command)], { cwd: folder });
      onTestFinished(() => void child.kill('SIGKILL'));
      const exited = once(child, 'close').then(([code]) => code);
      child.stdout.resume();
      let told = '';
      const address = await new Promise<string>((resolve, reject) => {
        child.stderr.on('data', (chunk) => {
          told += chunk;
          const found = /http:\S+/.exec(told);
          if (found) resolve(found[0]);
        });
        exited.then(() => reject(new Error(told)));
      });
      return { address, exited, child, told: () => told };
    },
  };
}
