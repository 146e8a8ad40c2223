import type { EffectDefinition, EffectParameter } from '../game/effects.ts';
import { parseForeignJson } from './json.ts';

type PropertyValues = Readonly<Record<string, unknown>>;

function parameterOf(fields: PropertyValues): EffectParameter {
  const initial = fields.default ?? fields.defaults;
  const options = String(fields.options).split('|');
  return {
    name: String(fields.name),
    initial: fields.type === 'sampler' ? String(initial) : [initial].flat().map((value) => Number(value) || 0),
    period: Number(fields.convertValueToTimeModulated) || 0,
    repeat: options.includes('repeat'),
    filter: options.includes('filter'),
  };
}

interface WrittenEffect {
  readonly type?: unknown;
  readonly scriptname?: unknown;
  readonly parameters?: PropertyValues[];
}

/** One that cannot be understood is left out, so that a layer which uses it is reported. */
export function describeEffect({ name, json }: { name: string; json: string }): EffectDefinition[] {
  try {
    const { type, scriptname = name, parameters = [] } = parseForeignJson(json.trim(), name) as WrittenEffect;
    return [
      { name, script: type === 'effect' ? String(scriptname) : undefined, parameters: parameters.map(parameterOf) },
    ];
  } catch {
    return [];
  }
}
