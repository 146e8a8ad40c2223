import type { Report } from '../game/notices.ts';
import { type LoadedGame, type LoadListener, loadGame } from './load-game.ts';

export type Loader = typeof loadGame;

/** For a second run of a game that is loaded. */
export const sharingLoader =
  (game: LoadedGame): Loader =>
  async () =>
    game;

/** Keeps the last game for the next run, which hears all that its loading told. It does not see files change. */
export function rememberingLoader(): Loader {
  let last: { key: string; game: LoadedGame; told: ((listener: LoadListener) => void)[] } | undefined;
  let current: LoadListener;
  return async (path, options, listener) => {
    const { gmVersion, config, limits, noCache, noShortcuts } = options;
    const key = JSON.stringify([path, gmVersion, config, limits, noCache, noShortcuts]);
    current = listener;
    if (last?.key === key) {
      for (const tell of last.told) tell(listener);
      return last.game;
    }
    last = undefined;
    const told: ((listener: LoadListener) => void)[] = [];
    const tell = (news: (listener: LoadListener) => void): void => {
      told.push(news);
      news(current);
    };
    const read = new Set<string>();
    const notice: Report = (...words) => tell((it) => it.notice(...words));
    const onRead = (file: string, isReal?: boolean): void => {
      if (!read.has(file)) tell((it) => it.onRead?.(file, isReal));
      read.add(file);
    };
    last = { key, told, game: await loadGame(path, options, { notice, onRead }) };
    return last.game;
  };
}
