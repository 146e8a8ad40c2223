import type { Notice } from '../../game/notices.ts';
import type { GmVersion } from '../../game/version.ts';
import { Fields } from '../fields.ts';
import { joinPath, type ProjectFiles } from '../files.ts';
import type { Project, Resource } from '../project.ts';
import { chooseConfiguration, configured, isCopied } from './configurations.ts';
import { Prefabs } from './prefabs.ts';
import { kindOfRecord, textureSettings, yySettings } from './yy-common.ts';

function configurationChains(config: Fields, parents: readonly string[]): string[][] {
  const chain = [config.text('name', 'Default'), ...parents];
  return [chain, ...config.list('children').flatMap((child) => configurationChains(child, chain))];
}

type StatedVersion = Pick<Project, 'version' | 'versionEvidence' | 'statesVersion'>;

function runtimeVersion(root: Fields): StatedVersion {
  const ide = root.child('MetaData').text('IDEVersion');
  const [major, minor, patch = 0] = ide.split('.').map(Number);
  const saved = `The project was saved by version ${ide} of the editor`;
  const found = (version: GmVersion, note = ''): StatedVersion => ({
    version,
    versionEvidence: `${saved}${note}.`,
    statesVersion: true,
  });
  if (major === 2 && minor === 3) return found(patch > 0 ? [2, 3, patch] : [2, 3]);
  if (major === 2022 && minor === 0) return found([2022, 9], ', a long-term release based on 2022.9');
  if (major >= 2022 && minor >= 100) return found([major, Math.floor(minor / 100)], ', a beta');
  if (major >= 2022 && minor >= 0)
    return found(major === 2024 && minor === 14 && patch > 0 ? [major, minor, patch] : [major, minor]);
  const format = root.raw('$GMProject');
  const version =
    format === undefined ? (major === 23 ? [2, 3, 7] : [2023, 8]) : format === '' ? [2024, 8] : [2024, 13];
  const cause = ide === '' ? 'The project does not name its version' : `${saved}, a development number`;
  return { version, versionEvidence: `${cause}, so ${version.join('.')} is a guess from its format.` };
}

/** A project of GameMaker 2.3 or later. */
export function readPathProject(files: ProjectFiles, name: string, root: Fields, wanted: string | undefined): Project {
  const configurations = chooseConfiguration(files, configurationChains(root.child('configs'), []), wanted);
  const read = (path: string): Fields => configured(files.json(path), configurations);
  const unsupported: Notice[] = [];
  const prefabs = new Prefabs(files);
  const resourcesOf = (project: Fields, folder: string): Resource[] =>
    project.list('resources').flatMap((entry): Resource[] => {
      const listed = joinPath(entry.child('id').text('path'));
      const path = joinPath(folder, listed);
      if (listed.startsWith('notes/') || entry.child('id').has('link') || !files.expect(path)) return [];
      const text = files.text(path);
      prefabs.noteLinks(text);
      const fields = configured(files.parseJson(text, path), configurations);
      const kind = kindOfRecord(files, path, fields, unsupported);
      const id = entry.reference('id');
      return kind ? [{ kind, name: id, id, path, fields }] : [];
    });
  const own = resourcesOf(root, '');
  const resources = [...own, ...prefabs.resources(own, resourcesOf, unsupported)];
  unsupported.push(...prefabs.missing(root));
  const pathOf = (file: Fields): string => joinPath(file.text('filePath', 'datafiles'), file.text('name'));
  const included = root.list('IncludedFiles');
  const options = ['options/main/options_main.yy', 'options/windows/options_windows.yy']
    .filter((path) => files.exists(path))
    .reduce((all, path) => all.overlaid(read(path)), new Fields({}));
  const roomOrder = root.list('RoomOrderNodes|RoomOrder').map((node) => node.reference('roomId') || node.text('name'));
  return {
    ...yySettings(name, options),
    ...runtimeVersion(root),
    generation: 'paths',
    resources,
    roomOrder: [...new Set([...roomOrder, ...resources.filter(({ kind }) => kind === 'room').map(({ id }) => id)])],
    configurations,
    textureGroups: root.list('TextureGroups').map((group) => textureSettings(configured(group, configurations))),
    audioGroups: root.list('AudioGroups').map((group) => ({ name: group.text('name'), id: group.text('name') })),
    includedFiles: included.filter((file) => isCopied(file, configurations)).map(pathOf),
    excludedFiles: included.filter((file) => !isCopied(file, configurations)).map(pathOf),
    effects: prefabs.effects(),
    libraryEmitters: root.list('LibraryEmitters'),
    unsupported,
  };
}
