import type { Lanes } from '../simd/builder.ts';

export type Scalar = 'float' | 'int' | 'bool';

/** Two types are the same when their names are. */
export interface Type {
  readonly name: string;
  /** What a scalar, vector or matrix is made of. */
  readonly scalar?: Scalar;
  /** How many scalars it holds. */
  readonly size: number;
  /** What indexing it gives. */
  readonly element?: Type;
  readonly isArray?: boolean;
  readonly members?: ReadonlyMap<string, Type>;
}

/** An int is held as a whole float, a bool as a mask, and a sampler as the constant number of its stage. */
export interface Value {
  readonly type: Type;
  readonly parts: readonly Lanes[];
}

export const voidType: Type = { name: 'void', size: 0 };
export const samplerType: Type = { name: 'sampler2D', size: 1 };

/** GameMaker has no way to bind a cube map, so one reads as an unbound texture does. */
export const cubeSamplerType: Type = { name: 'samplerCube', size: 1 };

export function isSampler({ name }: Type): boolean {
  return name === samplerType.name || name === cubeSamplerType.name;
}

export function vectorOf(scalar: Scalar, size = 1): Type {
  if (size === 1) return { name: scalar, scalar, size };
  return { name: `${scalar === 'float' ? '' : scalar[0]}vec${size}`, scalar, size, element: vectorOf(scalar) };
}

export function arrayOf(element: Type, length: number): Type {
  return { name: `${element.name}[${length}]`, size: element.size * length, element, isArray: true };
}

export function isMatrix({ scalar, element }: Type): boolean {
  return scalar !== undefined && (element?.size ?? 1) > 1;
}

export function builtInType(name: string): Type | undefined {
  if (name === 'float' || name === 'int' || name === 'bool') return vectorOf(name);
  const [, kind, digit] = /^([ib]?vec|mat)([234])$/.exec(name) ?? [];
  const size = Number(digit);
  if (kind === 'mat') return { name, scalar: 'float', size: size * size, element: vectorOf('float', size) };
  if (kind) return vectorOf(kind === 'vec' ? 'float' : kind === 'ivec' ? 'int' : 'bool', size);
  return [voidType, samplerType, cubeSamplerType].find((type) => type.name === name);
}

/** The type of each scalar in a type, in order. */
export function scalarsOf(type: Type): (Scalar | undefined)[] {
  if (type.members) return [...type.members.values()].flatMap(scalarsOf);
  if (!type.isArray || !type.element) return Array(type.size).fill(type.scalar);
  return Array(type.size / type.element.size)
    .fill(scalarsOf(type.element))
    .flat();
}

export function namesOf(values: readonly { readonly type: Type }[]): string {
  return values.map(({ type }) => type.name).join(', ');
}
