// Builds a source project into the same `GameData` that a data file gives. formats/ reads each generation of project
// file into one `Project`; assets/ loads its resources, pictures/ packs their images, and gml/ compiles their code.
import type { Cache } from '../game/cache.ts';
import { findBrokenReference } from '../game/check.ts';
import type { FileSource } from '../game/files.ts';
import type { GameData } from '../game/game-data.ts';
import type { Report } from '../game/notices.ts';
import { formatVersion, type GmVersion } from '../game/version.ts';
import { assembleGame } from './assemble.ts';
import { warnOfInexactSprites } from './assets/sprites.ts';
import { Context } from './context.ts';
import { baseName, ProjectFiles, subfolder, without } from './files.ts';
import { readGuidProject } from './formats/yyp-guids.ts';
import { readPathProject } from './formats/yyp-paths.ts';
import type { Project } from './project.ts';

export interface ProjectOptions {
  /** The path shown to users. Its base name is the project file in `folder`. */
  readonly fileName: string;
  readonly folder: FileSource;
  readonly config?: string;
  readonly version?: GmVersion;
  readonly notice: Report;
  readonly cache?: Cache;
}

async function readProject(files: ProjectFiles, config: string | undefined): Promise<Project> {
  const path = baseName(files.projectName);
  if (/\.gmx$/i.test(path)) return (await import('./formats/gmx.ts')).readGmxProject(files, path, config);
  const root = files.json(path);
  if (root.model !== 'GMProject') files.fail(path, 'is not a GameMaker project');
  return (root.has('modelName') ? readGuidProject : readPathProject)(files, path.replace(/\.yyp$/i, ''), root, config);
}

/** Loads and compiles a `.yyp` or `.project.gmx` project. `includedFiles` is the folder that its build would be in. */
export async function loadProject(options: ProjectOptions): Promise<{ game: GameData; includedFiles: FileSource }> {
  const { fileName, folder, version } = options;
  const files = new ProjectFiles(folder, fileName, options.notice, options.cache);
  const project = await readProject(files, options.config);
  for (const path of project.includedFiles) {
    if (!files.exists(path)) files.notice('missing-file', files.describe(path), 'included file');
  }
  const versionEvidence = [project.versionEvidence, ...(version ? [`${formatVersion(version)} was asked for.`] : [])];
  const context = new Context(project, files, version ?? project.version);
  const game = { ...assembleGame(context), versionEvidence, isVersionInferred: !version && !project.statesVersion };
  warnOfInexactSprites(context);
  const broken = findBrokenReference(game);
  if (broken) files.fail(baseName(fileName), `cannot be run: ${broken}`);
  return { game, includedFiles: subfolder(without(folder, project.excludedFiles), 'datafiles') };
}
