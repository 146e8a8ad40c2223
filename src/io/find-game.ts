import { join } from 'node:path';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import { namesIn } from './disk-folder.ts';
import { statOf } from './read-files.ts';

export const isProject = (name: string): boolean => /\.(yyp|project\.gmx)$/i.test(name);
export const isArchive = (name: string): boolean => /\.(zip|apk|yyz|gmz)$/i.test(name);
const isDataFile = (name: string): boolean => /\.(win|unx|ios|droid)$/i.test(name);
export const isGameFile = (name: string): boolean =>
  isProject(name) || isArchive(name) || isDataFile(name) || /\.exe$/i.test(name);
export const hasUsualName = (path: string): boolean => /(^|\/)(data\.win|game\.(unx|ios|droid))$/i.test(path);
const isSkipped = (name: string): boolean => /^(\.|node_modules$|__MACOSX$)/.test(name);

const deepestSearch = 6;

type Tree = Pick<FileSource, 'kind' | 'list'>;

/** Follows links, since it is the user who chooses the game. */
function diskTree(root: string): Tree {
  return {
    kind: (path) => (statOf(join(root, path))?.isDirectory() ? 'folder' : 'file'),
    list: (path) => namesIn(join(root, path)),
  };
}

/** The files at each depth in turn. The inside of a project is not searched. */
function* levelsOf(tree: Tree, depth: number): Generator<string[]> {
  let folders = [''];
  for (let level = 0; level <= depth && folders.length > 0; level++) {
    const contents = folders.map((folder) =>
      tree.list(folder).flatMap((name) => (isSkipped(name) ? [] : [folder + name])),
    );
    yield contents.flat().filter((path) => tree.kind(path) === 'file');
    const searched = contents.filter((paths) => !paths.some(isProject)).flat();
    folders = searched.filter((path) => tree.kind(path) === 'folder').map((path) => `${path}/`);
  }
}

function noGameIn(name: string): InputError {
  return new InputError(`${name} holds no game: no data.win, game.unx, game.ios, game.droid, .yyp or .project.gmx`);
}

/** The path of the one game nearest the top of a tree. */
export function onlyGameIn(tree: Tree, name: string, depth: number = deepestSearch): string {
  let archives: string[] | undefined;
  const choose = (games: string[]): string => {
    if (games.length === 1) return games[0];
    throw new InputError(`${name} holds ${games.length} games (${games.slice(0, 5).join(', ')}); name one of them`);
  };
  for (const files of levelsOf(tree, depth)) {
    archives ??= files.filter(isArchive);
    const games = files.filter((path) => isDataFile(path) || isProject(path));
    if (games.length > 0) return choose(games.filter((path) => !games.some(hasUsualName) || !isSpare(path)));
  }
  if (archives?.length) return choose(archives);
  throw noGameIn(name);
}

/** Such as `backup.win` beside `data.win`. */
function isSpare(path: string): boolean {
  return isDataFile(path) && !hasUsualName(path);
}

export function onlyGameOnDisk(folder: string, depth?: number): string {
  return join(folder, onlyGameIn(diskTree(folder), folder === '.' ? 'The current folder' : folder, depth));
}

/** Every game below a folder, or else the archives in it. A file stands for itself. */
export function allGamesAt(path: string): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  const files = [...levelsOf(diskTree(path), deepestSearch)].flat().sort();
  const games = files.filter((file) => isDataFile(file) || isProject(file) || (isArchive(file) && !file.includes('/')));
  if (games.length === 0) throw noGameIn(path);
  return games.map((game) => join(path, game));
}
