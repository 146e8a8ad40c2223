import type { Notice } from './notices.ts';

export interface EffectParameter {
  readonly name: string;
  /** Its default: numbers, or the name of a sampler's sprite. */
  readonly initial: readonly number[] | string;
  /** Above 0, the value is a speed, and the shader is given how far it has come through this period, from 0 to 1. */
  readonly period: number;
  readonly repeat: boolean;
  readonly filter: boolean;
}

/** A kind of layer filter or effect. */
export interface EffectDefinition {
  readonly name: string;
  /** An effect's GML constructor. A filter has none, and is the shader `<name>_shader`. */
  readonly script: string | undefined;
  readonly parameters: readonly EffectParameter[];
  /** gmrun's own, in place of one that the project does not carry. */
  readonly isStandIn?: boolean;
}

/** The notice for an effect of this type, unless the game carries its code. */
export function missingEffect(
  { effects }: { readonly effects?: readonly EffectDefinition[] },
  type: string,
): Notice | undefined {
  return effects?.some(({ name }) => name === type) ? undefined : { topic: 'layer-effect', subject: type };
}
