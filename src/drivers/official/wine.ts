// What the official runner needs once for each machine, kept in the cache: the proxy DLLs and a Wine prefix to copy.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../game/errors.ts';
import { cacheFolder } from '../../io/cache-folder.ts';
import { packageFile } from '../../io/package-files.ts';
import { causeOf, readBytes, statOf } from '../../io/read-files.ts';
import { displayTools, installCommand, isolation, onDisplay, plainEnvironment, requireTools } from '../host.ts';
import { Scratch } from '../scratch.ts';

export interface Wine {
  /** It has a folder of DLLs for `i686` and one for `x86_64`. */
  readonly proxies: string;
  /** A prefix in which no game ever runs. */
  readonly template: string;
}

const winePackages = 'wine wine64 wine32:i386 libgl1:i386 libgl1-mesa-dri:i386 libglx-mesa0:i386';
const runningTools = { wine: winePackages, wineserver: winePackages, ...displayTools, xdotool: 'xdotool' };
const compilers = { 'i686-w64-mingw32-gcc': 'gcc-mingw-w64-i686', 'x86_64-w64-mingw32-gcc': 'gcc-mingw-w64-x86-64' };
const proxies = [
  ['i686', 'd3d9.dll', '-DD9'],
  ['i686', 'd3d11.dll'],
  ['x86_64', 'd3d11.dll'],
];

/** For a prefix named `prefix` in this folder. Wine offers no downloads, menus, browser or debugger. */
export function wineEnvironment(folder: string): NodeJS.ProcessEnv {
  return {
    ...plainEnvironment(folder),
    WINEPREFIX: join(folder, 'prefix'),
    WINEDEBUG: '-all',
    WINE_D3D_CONFIG: 'csmt=0',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winebrowser.exe,winedbg.exe=;d3d9,d3d11=n,b',
  };
}

/** Makes a folder whole or not at all. Of two processes that make it at once, either may win. */
async function makeOnce(target: string, make: (scratch: Scratch) => Promise<string>): Promise<string> {
  if (statOf(target)) return target;
  try {
    mkdirSync(dirname(target), { recursive: true });
  } catch (error) {
    throw new InputError(`${dirname(target)} cannot be made: ${causeOf(error)}; GMRUN_CACHE names another cache`);
  }
  const scratch = new Scratch(dirname(target));
  try {
    renameSync(await make(scratch), target);
  } catch (error) {
    if (!statOf(target)) throw error;
  } finally {
    await scratch.close();
  }
  return target;
}

async function buildProxies(scratch: Scratch, source: string): Promise<string> {
  for (const [machine, library, ...flags] of proxies) {
    mkdirSync(scratch.path('built', machine), { recursive: true });
    const common = ['-O1', '-fno-omit-frame-pointer', '-shared', '-static-libgcc', source, '-lntdll', '-Wl,--kill-at'];
    const compiler = `${machine}-w64-mingw32-gcc`;
    const { code, words } = await scratch
      .start([compiler, ...flags, ...common, '-o', scratch.path('built', machine, library)])
      .ending();
    if (code !== 0) throw new InputError(`${library} could not be built: ${compiler} ${words}`);
  }
  return scratch.path('built');
}

async function bootPrefix(scratch: Scratch): Promise<string> {
  const boot = onDisplay('640x480', ['/bin/sh', '-c', 'wine wineboot -i >&2 && wineserver -w']);
  const program = scratch.start([...isolation(), ...boot], { env: wineEnvironment(scratch.folder) });
  const { code, words } = await program.ending();
  if (code !== 0) throw new InputError(`Wine could not make a prefix: wineboot ${words}`);
  const has = (folder: string): boolean => !!statOf(scratch.path('prefix/drive_c/windows', folder, 'kernel32.dll'));
  if (has('system32') && has('syswow64')) return scratch.path('prefix');
  throw new InputError(`--runner official needs a Wine for both 32 and 64 bits. ${installCommand(winePackages)}`);
}

export async function prepareWine(tell: (text: string) => void): Promise<Wine> {
  const folder = join(cacheFolder(), 'official');
  const source = packageFile('dist/proxy.c');
  const keyOf = (content: Uint8Array): string => createHash('sha256').update(content).digest('hex').slice(0, 16);
  const built = join(folder, `proxy-${keyOf(readBytes(source))}`);
  requireTools('official', { ...runningTools, ...(statOf(built) ? {} : compilers) });
  const version = spawnSync('wine', ['--version'], { env: plainEnvironment(folder) }).stdout ?? Buffer.alloc(0);
  const prefix = join(folder, `prefix-${keyOf(version)}`);
  if (!statOf(built) || !statOf(prefix)) tell(`preparing Wine in ${folder}, which is needed only once`);
  return {
    proxies: await makeOnce(built, (scratch) => buildProxies(scratch, source)),
    template: await makeOnce(prefix, bootPrefix),
  };
}

function copyFolders(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    // Wine links Documents and the like to a home.
    if (entry.isSymbolicLink()) mkdirSync(join(to, entry.name));
    else if (entry.isDirectory()) copyFolders(join(from, entry.name), join(to, entry.name));
  }
}

/** A prefix for one run, with its own registry and saves, and no drive but C:. Only Windows itself is shared. */
export function copyPrefix({ template }: Wine, prefix: string): void {
  copyFolders(join(template, 'drive_c/users'), join(prefix, 'drive_c/users'));
  symlinkSync(join(template, 'drive_c/windows'), join(prefix, 'drive_c/windows'));
  mkdirSync(join(prefix, 'dosdevices'));
  symlinkSync('../drive_c', join(prefix, 'dosdevices/c:'));
  for (const name of ['system.reg', 'user.reg', 'userdef.reg']) copyFileSync(join(template, name), join(prefix, name));
  writeFileSync(join(prefix, '.update-timestamp'), 'disable\n');
}
