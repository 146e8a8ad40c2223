import type { ExtensionAsset, ExtensionFile } from '../../game/game-data.ts';
import type { ExtraMacro, SourceText } from '../../gml/index.ts';
import type { Context } from '../context.ts';
import { Fields } from '../fields.ts';
import { folderOf, joinPath } from '../files.ts';
import { configured, isCopied } from '../formats/configurations.ts';
import type { Resource } from '../project.ts';

function addScript(context: Context, scriptName: string, pieces: readonly SourceText[]): void {
  const prefix = context.project.generation === 'paths' ? 'gml_GlobalScript_' : 'gml_Script_';
  context.units.push({ name: prefix + scriptName, kind: 'script', scriptName, pieces });
}

/** A 1.4 script with tabs, or an extension's file, holds several scripts that each follow `#define name`. */
function splitDefinitions(file: string, text: string): { name: string; piece: SourceText }[] {
  const [opening, ...parts] = text.split(/^#define[ \t]+(\w+).*/m);
  const definitions = [{ name: '', piece: { file, text: opening, firstLine: 1 } }];
  for (let part = 0; part < parts.length; part += 2) {
    const { piece } = definitions[definitions.length - 1];
    const firstLine = piece.firstLine + piece.text.split('\n').length - 1;
    definitions.push({ name: parts[part], piece: { file, text: parts[part + 1], firstLine } });
  }
  return definitions;
}

export function loadScript(context: Context, { name, path }: Resource): void {
  if (context.project.generation !== 'gmx') {
    const source = path.replace(/\.yy$/i, '.gml');
    context.files.expect(source);
    addScript(context, name, context.source(source));
    return;
  }
  const [opening, ...tabs] = splitDefinitions(path, context.files.text(path));
  // The first tab is the script itself, whatever it was called when it was saved.
  const main = tabs.length > 0 && opening.piece.text.trim() === '' ? tabs.shift() : opening;
  addScript(context, name, main ? [main.piece] : []);
  for (const tab of tabs) addScript(context, tab.name, [tab.piece]);
}

function addExtensionCode(context: Context, extension: string, path: string): void {
  if (!context.files.expect(path)) return;
  const [opening, ...definitions] = splitDefinitions(path, context.files.text(path));
  if (context.project.generation !== 'paths') {
    for (const { name, piece } of definitions) addScript(context, name, [piece]);
    return;
  }
  const functions = definitions.map(({ name, piece }) => ({ ...piece, text: `function ${name}() {${piece.text}\n}` }));
  addScript(context, `${extension}_${context.units.length}`, [opening.piece, ...functions]);
}

const stringType = 1;

function extensionFile(file: Fields): ExtensionFile {
  const name = file.text('filename');
  return {
    name,
    kind: /\.gml$/i.test(name) ? 'gml' : 'native',
    initFunction: file.text('init'),
    cleanUpFunction: file.text('final'),
    functions: file.list('functions').map((entry) => ({
      name: entry.text('name'),
      // Some tools write a whole signature there.
      externalName: entry.text('externalName').replace(/\s*\(.*/s, '') || entry.text('name'),
      returnsString: entry.integer('returnType') === stringType || undefined,
    })),
  };
}

/** The values that the project gives an extension's options. A configuration's are JSON inside a string. */
function optionValues({ files, project }: Context, { name, fields }: Resource): Map<string, string> {
  const path = `options/extensions/${name}.json`;
  const record = (value: unknown): Fields =>
    typeof value === 'string' && value !== '' ? files.parseJson(value, path) : new Fields(value);
  const stored = files.exists(path) ? files.json(path) : new Fields({});
  const sets = [configured(stored, project.configurations), stored].map((it) => record(it.raw('configurables')));
  const chosenOf = (option: Fields): string | undefined => {
    const entries = sets.map((set) => configured(record(set.raw(option.text('guid'))), project.configurations));
    const candidates = entries.flatMap((entry) => [
      ...project.configurations.map((it) => record(entry.raw(it))),
      entry,
    ]);
    // The editor escapes a backslash once more than JSON needs.
    return candidates
      .find((it) => it.has('value'))
      ?.text('value')
      .replaceAll('\\\\', '\\');
  };
  const options = fields.list('options').map((option) => configured(option, project.configurations));
  return new Map(options.map((option) => [option.text('name'), chosenOf(option) ?? option.text('value|defaultValue')]));
}

/**
 * Adds the extension's GML to the game's scripts, and its constants to `macros`. The functions of a file for other
 * targets stay declared, and do nothing.
 */
export function loadExtension(context: Context, resource: Resource, macros: ExtraMacro[]): ExtensionAsset {
  const { name, path, fields } = resource;
  const { generation, configurations } = context.project;
  const folder = generation === 'gmx' ? path.replace(/\.extension\.gmx$/i, '') : folderOf(path);
  const files = fields.list('files').map((record): ExtensionFile => {
    for (const constant of record.list('constants'))
      macros.push({ name: constant.text('constantName|name'), value: constant.text('value'), file: path });
    const file = extensionFile(record);
    const isThere = isCopied(fields, configurations) && isCopied(record, configurations);
    if (!isThere) return { ...file, kind: 'elsewhere', initFunction: '', cleanUpFunction: '' };
    if (file.kind === 'native') return file;
    addExtensionCode(context, name, joinPath(folder, file.name));
    for (const entry of file.functions) {
      if (entry.name !== entry.externalName) macros.push({ name: entry.name, value: entry.externalName, file: path });
    }
    return { ...file, functions: [] };
  });
  return { name, version: fields.text('extensionVersion|version'), files, options: optionValues(context, resource) };
}
