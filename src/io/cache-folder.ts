import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where gmrun keeps what it can make again: `GMRUN_CACHE`, or else the user's cache folder. It need not exist. */
export function cacheFolder(environment: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  const { GMRUN_CACHE: chosen, XDG_CACHE_HOME: xdg, LOCALAPPDATA: local } = environment;
  if (chosen) return resolve(chosen);
  if (platform === 'win32') return join(local || join(homedir(), 'AppData', 'Local'), 'gmrun', 'Cache');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'gmrun');
  // The XDG specification has a relative path ignored.
  return join(xdg && isAbsolute(xdg) ? xdg : join(homedir(), '.cache'), 'gmrun');
}
