import type { Notice } from '../../game/notices.ts';
import { Fields } from '../fields.ts';
import { joinPath, type ProjectFiles } from '../files.ts';
import type { Project, Resource } from '../project.ts';
import { chooseConfiguration, isCopied } from './configurations.ts';
import { kindOfRecord, kindsByModel, textureSettings, yySettings } from './yy-common.ts';

interface Entry {
  readonly id: string;
  readonly path: string;
  readonly fields: Fields;
}

/** The order of the resource tree, which folders (views) record. Anything outside the tree comes last. */
function inTreeOrder(entries: readonly Entry[]): Entry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ordered = new Set<Entry>();
  const visit = (entry: Entry | undefined): void => {
    if (!entry || ordered.has(entry)) return;
    ordered.add(entry);
    for (const child of entry.fields.texts('children')) visit(byId.get(child));
  };
  visit(entries.find(({ fields }) => fields.flag('isDefaultView')));
  return [...new Set([...ordered, ...entries])];
}

/** An options file of changes is a row of `←id|{...}` records, which this lays over one another. */
function readChanges(files: ProjectFiles, path: string): Fields[] {
  if (!files.exists(path)) return [];
  const records = files.text(path).split('←');
  return records
    .filter((record) => record.includes('|'))
    .map((record) => files.parseJson(record.slice(record.indexOf('|') + 1), path));
}

function readOptions(files: ProjectFiles, configurations: readonly string[]): Fields {
  const windows = 'options/windows/options_windows.yy';
  const main = 'options/main/options_main.yy';
  const changes = ['inherited', ...configurations.toReversed()].flatMap((name) =>
    ['main', 'windows'].flatMap((target) =>
      readChanges(files, `options/${target}/${name}/options_${target}.${name}.yy`),
    ),
  );
  const bases = [main, windows].filter((path) => files.exists(path)).map((path) => files.json(path));
  return [...bases, ...changes].reduce((all, layer) => all.overlaid(layer), new Fields({ option_game_speed: 30 }));
}

/** The groups that a change record adds to a list, as `{ Additions: [{ Key, Value }] }`. */
function additions(options: Fields, key: string): Fields[] {
  return options
    .child(key)
    .list('Additions')
    .map((addition) => addition.child('Value'));
}

/** A project of GameMaker Studio 2.0 to 2.2. */
export function readGuidProject(files: ProjectFiles, name: string, root: Fields, wanted: string | undefined): Project {
  const entries = root.list('resources').flatMap((entry): Entry[] => {
    const path = joinPath(entry.child('Value').text('resourcePath'));
    const type = entry.child('Value').text('resourceType');
    if (kindsByModel.has(type) ? !files.expect(path) : !files.exists(path)) return [];
    const isNeeded = kindsByModel.has(type) || type === 'GMFolder' || type === 'GMIncludedFile';
    return isNeeded ? [{ id: entry.text('Key'), path, fields: files.json(path) }] : [];
  });
  const unsupported: Notice[] = [];
  const included = entries.map(({ fields }) => fields).filter(({ model }) => model === 'GMIncludedFile');
  const pathOf = (file: Fields): string => joinPath(file.text('filePath', 'datafiles'), file.text('fileName|name'));
  const resources = inTreeOrder(entries).flatMap((entry): Resource[] => {
    const kind = kindOfRecord(files, entry.path, entry.fields, unsupported);
    return kind ? [{ ...entry, kind, name: entry.fields.text('name') }] : [];
  });
  const chains = root.texts('configs').map((chain) => chain.split(';').reverse());
  const configurations = chooseConfiguration(
    files,
    [['default'], ...chains.filter(([first]) => first !== 'default')],
    wanted,
  );
  const options = readOptions(files, configurations);
  const isLate =
    options.has('option_windows_disable_sandbox') ||
    resources.some(({ fields }) =>
      fields.list('layers').some((layer) => layer.list('instances')[0]?.has('imageSpeed')),
    );
  return {
    ...yySettings(name, options),
    generation: 'guids',
    version: isLate ? [2, 2, 5] : [2, 1],
    versionEvidence: isLate
      ? 'A project from before 2.3 does not name its version. It has fields new in 2.2.2, so 2.2.5 is a guess.'
      : 'A project from before 2.3 does not name its version. It lacks the fields new in 2.2.2, so 2.1 is a guess.',
    resources,
    roomOrder: resources.filter(({ kind }) => kind === 'room').map(({ id }) => id),
    configurations,
    textureGroups: [options.only(['autocrop', 'border']), ...additions(options, 'textureGroups')].map(textureSettings),
    audioGroups: [
      { name: 'audiogroup_default', id: '' },
      ...additions(options, 'audioGroups').map((group) => ({ name: group.text('groupName'), id: group.text('id') })),
    ],
    includedFiles: included.filter((file) => isCopied(file, [])).map(pathOf),
    excludedFiles: included.filter((file) => !isCopied(file, [])).map(pathOf),
    libraryEmitters: [],
    unsupported,
  };
}
