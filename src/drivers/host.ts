// What a runner with a window needs of the machine: some programs, a display of its own, and namespaces if there are any.
import { spawnSync } from 'node:child_process';
import { delimiter, isAbsolute, join } from 'node:path';
import { InputError } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import { statOf } from '../io/read-files.ts';
import type { Job } from '../job/job.ts';
import { settingsOf } from '../playback/index.ts';

/** Programs, each with the Debian packages that make it work. */
export type Tools = Readonly<Record<string, string>>;

export const displayTools: Tools = { Xvfb: 'xvfb libgl1 libgl1-mesa-dri libglx-mesa0' };

/** A relative entry would be looked up in the game's folder. */
const searchPath = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);

export function installCommand(packages: string): string {
  const first = packages.includes(':i386') ? 'sudo dpkg --add-architecture i386 && sudo apt-get update && ' : '';
  return `On Debian or Ubuntu, run:\n  ${first}sudo apt-get install ${packages}`;
}

export function requireTools(runner: string, tools: Tools): void {
  if (process.platform !== 'linux') throw new InputError(`--runner ${runner} needs Linux`);
  const missing = Object.keys(tools).filter((tool) => !searchPath().some((it) => statOf(join(it, tool))?.isFile()));
  if (missing.length === 0) return;
  const packages = [...new Set(missing.map((tool) => tools[tool]))].join(' ');
  throw new InputError(
    `--runner ${runner} needs ${missing.join(', ')}, not found in PATH. ${installCommand(packages)}`,
  );
}

const asUser = ['--user', '--map-current-user'];
const ownProcesses = ['--pid', '--fork', '--kill-child', '--mount-proc'];

/** The words that give a command no network and, if that can be had, its own processes. Empty if nothing can. */
export function isolation(): string[] {
  const choices = [[...asUser, ...ownProcesses], ownProcesses, asUser, []].map((flags) => ['--net', ...flags]);
  const env = { PATH: searchPath().join(delimiter) };
  const flags = choices.find((it) => spawnSync('unshare', [...it, 'true'], { stdio: 'ignore', env }).status === 0);
  return flags ? ['unshare', ...flags] : [];
}

/** Nothing else of the user's environment reaches the game. */
export function plainEnvironment(home: string): NodeJS.ProcessEnv {
  const software = { LIBGL_ALWAYS_SOFTWARE: '1', LP_NUM_THREADS: '0', MESA_SHADER_CACHE_DISABLE: 'true' };
  const PATH = searchPath().join(delimiter);
  return { PATH, HOME: home, TMPDIR: home, USER: 'player', TZ: 'UTC', LANG: 'C.UTF-8', ...software };
}

/** gmrun's own, if the window fits. A game that starts full screen gets its window's size, as it does on gmrun. */
export function displaySizeOf(job: Job, { general, options }: GameData): string {
  const { width, height } = settingsOf(job, false).machine.displaySize;
  const { windowWidth, windowHeight } = general;
  if (job.displaySize) return `${width}x${height}`;
  if (options.fullscreen) return `${windowWidth}x${windowHeight}`;
  if (windowWidth < width - 20 && windowHeight < height - 60) return `${width}x${height}`;
  return `${Math.max(windowWidth + 200, width)}x${Math.max(windowHeight + 200, height)}`;
}

// The display has only an abstract socket, so it leaves no file when it is killed. The command gets a true pipe, where
// Node would give a socket, and its exit code is the script's.
const displayScript = `
mkfifo "$HOME/display" "$HOME/output" || exit
Xvfb -displayfd 3 -screen 0 "$1x24" -noreset -nolisten tcp -nolisten unix 3>"$HOME/display" >"$HOME/xvfb.log" 2>&1 &
server=$!
read -r number <"$HOME/display" || { cat "$HOME/xvfb.log" >&2; exit 1; }
shift
cat "$HOME/output" &
copier=$!
DISPLAY=:$number "$@" >"$HOME/output" </dev/null
code=$?
kill $server
wait $copier
exit $code`;

/** A command that runs another on a display of its own. It needs `plainEnvironment`. */
export function onDisplay(size: string, command: readonly string[]): string[] {
  return ['/bin/sh', '-c', displayScript, 'gmrun-display', size, ...command];
}
