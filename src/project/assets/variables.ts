import type { SourceText } from '../../gml/index.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';

const VariableType = { text: 2, boolean: 3, asset: 5, list: 6 } as const;

function expression(definition: Fields, value: string): string {
  const type = definition.integer('varType');
  if (type === VariableType.text)
    return /^@?["']/.test(value) ? value : `"${value.replace(/\\.|"/g, (match) => (match === '"' ? '\\"' : match))}"`;
  if (type === VariableType.list && definition.flag('multiselect')) return `[${value}]`;
  if (value.trim() === '') return type === VariableType.asset ? 'noone' : '0';
  return type === VariableType.boolean ? value.replace(/^(True|False)$/, (word) => word.toLowerCase()) : value;
}

function assignment(file: string, definition: Fields, value: string): SourceText {
  return { file, text: `${definition.text('varName|name')} = ${expression(definition, value)}` };
}

/** The code that sets an object's variable definitions. */
export function definitionCode(definitions: readonly Fields[], file: string): SourceText[] {
  return definitions.map((definition) => assignment(file, definition, definition.text('value')));
}

/** The code with which a child object or a room instance overrides definitions. Stale overrides are left out. */
export function overrideCode(context: Context, overrides: readonly Fields[], file: string): SourceText[] {
  return overrides.flatMap((override) => {
    const id = override.reference('propertyId');
    const owner = context.find('object', override.reference('objectId'));
    const definition = owner?.fields.list('properties').find((candidate) => candidate.text('id|name') === id);
    return definition ? [assignment(file, definition, override.text('value'))] : [];
  });
}
