import type { GameOptions } from '../../game/general.ts';
import type { ExtraMacro } from '../../gml/index.ts';
import { Fields } from '../fields.ts';
import { baseName, joinPath, type ProjectFiles } from '../files.ts';
import type { Project, Resource, ResourceKind, TextureSettings } from '../project.ts';
import { chooseConfiguration } from './configurations.ts';
import { readXml } from './xml.ts';

const kinds: readonly ResourceKind[] = [
  'sound',
  'sprite',
  'background',
  'path',
  'script',
  'shader',
  'font',
  'object',
  'timeline',
  'room',
  'extension',
];

/** The elements named `tag` anywhere under `parent`, in order. */
function descendants(parent: Fields, tag: string): Fields[] {
  return parent.list('#children').flatMap((child) => (child.text('#tag') === tag ? [child] : descendants(child, tag)));
}

function readResource(files: ProjectFiles, kind: ResourceKind, entry: Fields): Resource[] {
  const listed = joinPath(entry.text('#text').trim());
  const isSource = kind === 'script' || kind === 'shader';
  const path = isSource ? listed : `${listed}.${kind}.gmx`;
  if (!files.expect(path)) return [];
  const name = baseName(listed).replace(/\.(gml|shader)$/i, '');
  return [{ kind, name, id: name, path, fields: isSource ? entry : readXml(files, path) }];
}

function includedFiles(group: Fields, folder: string): string[] {
  return group.list('#children').flatMap((child) => {
    const path = joinPath(folder, child.text('name'));
    const tag = child.text('#tag');
    return tag === 'datafile' ? [path] : tag === 'datafiles' ? includedFiles(child, path) : [];
  });
}

function macros(parent: Fields, file: string): ExtraMacro[] {
  return parent
    .list('constants')
    .map((constant) => ({ name: constant.text('name'), value: constant.text('#text'), file }));
}

function gameOptions(options: Fields): GameOptions {
  return {
    fullscreen: options.flag('option_fullscreen'),
    interpolatePixels: options.flag('option_interpolate'),
    keepAspectRatio: options.number('option_scale', -1) !== 0,
    windowColour: Number(options.text('option_windowcolor').replace('$', '0x')) & 0xffffff,
    newAudio: options.flag('option_use_new_audio', true),
    collisionCompatibility: false,
    legacyPrimitives: false,
    allowsInstanceChange: true,
    copyOnWrite: false,
    legacyOther: false,
    legacyJson: false,
    legacyNumbers: false,
    hidesAudioErrors: false,
    constants: new Map(),
  };
}

function textureGroups(options: Fields): TextureSettings[] {
  const groups: TextureSettings[] = [];
  do {
    const index = groups.length;
    groups.push({
      name: options.text(`option_textureGroups${index}`, 'Default'),
      id: String(index),
      crop: !options.flag(`option_textureGroup${index}_nocropping`),
      border: options.integer(`option_textureGroup${index}_border`, 2),
    });
  } while (options.has(`option_textureGroup${groups.length}_border`));
  return groups;
}

/** Options that came with later builds, each with the last common build that lacks it. */
const laterOptions = [
  ['option_use_fast_collision', 1657],
  ['option_fast_collision_compatibility', 1763],
] as const;

function guessVersion(config: Fields): Pick<Project, 'version' | 'versionEvidence'> {
  const missing = laterOptions.find(([option]) => config.has('Options') && !config.child('Options').has(option));
  const guess = missing ? `It lacks ${missing[0]}, so ${missing[1]} is a guess.` : 'The last one is a guess.';
  return { version: [1, 4, missing?.[1] ?? 9999], versionEvidence: `A 1.4 project does not name its build. ${guess}` };
}

/** A GameMaker: Studio 1.4 project. */
export function readGmxProject(files: ProjectFiles, path: string, wanted: string | undefined): Project {
  const root = readXml(files, path);
  if (root.text('#tag') !== 'assets') files.fail(path, 'is not a GameMaker project: its root element is not <assets>');
  const chains = root.list('Configs').map((config) => [baseName(config.text('#text').trim())]);
  const configurations = chooseConfiguration(files, chains, wanted);
  const configPath = `Configs/${configurations[0]}.config.gmx`;
  const config = files.exists(configPath) ? readXml(files, configPath) : new Fields({});
  const options = config.child('Options');
  const resources = kinds.flatMap((kind) =>
    descendants(root, kind).flatMap((entry) => readResource(files, kind, entry)),
  );
  const name = path.replace(/\.project\.gmx$/i, '');
  const allMacros = [...macros(root, path), ...macros(config.child('ConfigConstants'), configPath)];
  return {
    generation: 'gmx',
    ...guessVersion(config),
    resources,
    roomOrder: resources.filter(({ kind }) => kind === 'room').map(({ id }) => id),
    configurations,
    general: {
      name: name.replace(/\W/g, '_'),
      displayName: options.text('option_display_name', name),
      gameId: options.integer('option_gameid'),
      gameSpeed: 0,
    },
    options: gameOptions(options),
    shortCircuit: options.flag('option_shortcircuit', true),
    macros: [...new Map(allMacros.map((macro) => [macro.name, macro])).values()],
    pageSize: options.integer('option_windows_texture_page', 2048),
    textureGroups: textureGroups(options),
    audioGroups: options.list('#children').flatMap((option) => {
      const id = /^option_audioGroupName(\d+)$/.exec(option.text('#tag'))?.[1];
      return id === undefined ? [] : [{ name: option.text('#text'), id }];
    }),
    includedFiles: includedFiles(root.child('datafiles'), 'datafiles'),
    libraryEmitters: [],
    unsupported: [],
  };
}
