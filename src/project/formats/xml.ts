import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { Fields } from '../fields.ts';
import type { ProjectFiles } from '../files.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: GameMaker writes these, although XML forbids them
const forbiddenCharacters = /[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x0?[0-8bcef];|&#x1[0-9a-f];/gi;

/**
 * The root element. An element's attributes and the first child of each name are its fields, beside `#tag`, `#text`,
 * `#line` and `#children`.
 */
export function readXml(files: ProjectFiles, path: string): Fields {
  const text = files.text(path).replace(forbiddenCharacters, ' ').trimEnd();
  let line = 1;
  let nextBreak = text.indexOf('\n');
  const convert = (element: XmlElement): Record<string, unknown> => {
    for (; nextBreak >= 0 && nextBreak < element.start; line++) nextBreak = text.indexOf('\n', nextBreak + 1);
    const data: Record<string, unknown> = Object.assign(Object.create(null), element.attributes);
    data['#tag'] = element.name;
    data['#line'] = line;
    const children = element.children.filter((child) => child instanceof XmlElement).map(convert);
    data['#children'] = children;
    data['#text'] = children.length === 0 ? element.text : '';
    for (const child of children) data[child['#tag'] as string] ??= child;
    return data;
  };
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    return new Fields(root && convert(root));
  } catch (error) {
    return files.fail(path, `is not valid XML: ${(error as Error).message.split('\n')[0]}`);
  }
}
