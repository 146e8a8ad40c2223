import type { Builder, Lanes } from '../simd/builder.ts';
import { arcTangent, dot, exp2, log2, magnitude, mix, normalise, power, sine, smoothStep } from '../simd/maths.ts';
import type { StageHost } from '../simd/program.ts';
import { boolean, compare } from './operators.ts';
import { isMatrix, isSampler, namesOf, type Value, vectorOf } from './types.ts';

type OnScalars = (b: Builder, x: Lanes, y: Lanes, z: Lanes) => Lanes;
type OnVectors = (b: Builder, x: readonly Lanes[], y: readonly Lanes[], z: readonly Lanes[]) => Lanes[];

const otherSide = (b: Builder, x: Lanes): Lanes => b.apply('sqrt', b.multiply(b.subtract(1, x), b.add(1, x)));

/** As in Direct3D, a NaN loses to a limit. */
function extreme(operation: 'min' | 'max'): OnScalars {
  return (b, x, y) => (x.fixed ? b.apply(operation, x, y) : b.apply(operation, y, x));
}

/** Functions that work on each component, by name and number of arguments. */
const componentwise = new Map<string, OnScalars>([
  ['radians 1', (b, x) => b.multiply(x, Math.PI / 180)],
  ['degrees 1', (b, x) => b.multiply(x, 180 / Math.PI)],
  ['sin 1', (b, x) => sine(b, x)],
  ['cos 1', (b, x) => sine(b, x, 1)],
  ['tan 1', (b, x) => b.divide(sine(b, x), sine(b, x, 1))],
  ['asin 1', (b, x) => arcTangent(b, x, otherSide(b, x))],
  ['acos 1', (b, x) => arcTangent(b, otherSide(b, x), x)],
  ['atan 1', (b, x) => arcTangent(b, x, 1)],
  ['atan 2', arcTangent],
  ['pow 2', power],
  ['exp 1', (b, x) => exp2(b, b.multiply(x, Math.LOG2E))],
  ['log 1', (b, x) => b.multiply(log2(b, x), Math.LN2)],
  ['exp2 1', exp2],
  ['log2 1', log2],
  ['sqrt 1', (b, x) => b.apply('sqrt', x)],
  ['inversesqrt 1', (b, x) => b.divide(1, b.apply('sqrt', x))],
  ['abs 1', (b, x) => b.apply('abs', x)],
  ['sign 1', (b, x) => b.subtract(b.apply('and', b.less(0, x), 1), b.apply('and', b.less(x, 0), 1))],
  ['floor 1', (b, x) => b.apply('floor', x)],
  ['ceil 1', (b, x) => b.apply('ceil', x)],
  ['fract 1', (b, x) => b.subtract(x, b.apply('floor', x))],
  ['mod 2', (b, x, y) => b.subtract(x, b.multiply(y, b.apply('floor', b.divide(x, y))))],
  ['min 2', extreme('min')],
  ['max 2', extreme('max')],
  ['clamp 3', (b, x, low, high) => b.clamp(x, low, high)],
  ['mix 3', mix],
  ['step 2', (b, edge, x) => b.apply('and', b.apply('lessOrEqual', edge, x), 1)],
  ['smoothstep 3', smoothStep],
]);

const refract: OnVectors = (b, ray, normal, [ratio]) => {
  const facing = dot(b, normal, ray);
  const square = b.subtract(1, b.multiply(b.multiply(ratio, ratio), b.subtract(1, b.multiply(facing, facing))));
  const bend = b.add(b.multiply(ratio, facing), b.apply('sqrt', square));
  return ray.map((part, at) =>
    b.choose(b.less(square, 0), 0, b.subtract(b.multiply(ratio, part), b.multiply(bend, normal[at]))),
  );
};

const cross: OnVectors = (b, x, y) =>
  [
    [1, 2],
    [2, 0],
    [0, 1],
  ].map(([p, q]) => b.subtract(b.multiply(x[p], y[q]), b.multiply(x[q], y[p])));

const reflect: OnVectors = (b, ray, normal) => {
  const twice = b.multiply(2, dot(b, normal, ray));
  return ray.map((part, at) => b.subtract(part, b.multiply(twice, normal[at])));
};

const geometric = new Map<string, OnVectors>([
  ['length 1', (b, x) => [magnitude(b, x)]],
  [
    'distance 2',
    (b, x, y) => [
      magnitude(
        b,
        x.map((part, at) => b.subtract(part, y[at])),
      ),
    ],
  ],
  ['dot 2', (b, x, y) => [dot(b, x, y)]],
  ['cross 2', cross],
  ['normalize 1', normalise],
  [
    'faceforward 3',
    (b, x, ray, normal) => x.map((part) => b.choose(b.less(dot(b, normal, ray), 0), part, b.apply('negate', part))),
  ],
  ['reflect 2', reflect],
  ['refract 3', refract],
]);

const relations = new Map(
  Object.entries({
    lessThan: '<',
    lessThanEqual: '<=',
    greaterThan: '>',
    greaterThanEqual: '>=',
    equal: '==',
    notEqual: '!=',
  }),
);

function floats(parts: readonly Lanes[]): Value {
  return { type: vectorOf('float', parts.length), parts };
}

function onFloats(host: StageHost, name: string, args: readonly Value[]): Value | undefined {
  const b = host.builder;
  const key = `${name} ${args.length}`;
  const [x, y = x, z = x] = args.map(({ parts }) => parts);
  const widest = [x, y, z].reduce((most, parts) => (parts.length > most.length ? parts : most));
  if (args.some(({ parts }) => parts.length > 1 && parts.length !== widest.length)) return undefined;
  const each = componentwise.get(key);
  if (each) return floats(widest.map((_, at) => each(b, x[at] ?? x[0], y[at] ?? y[0], z[at] ?? z[0])));
  if (key === 'dFdx 1' || key === 'dFdy 1')
    return floats(x.map((part) => host.derivative(part, name === 'dFdx' ? 'x' : 'y')));
  const slope = (part: Lanes, axis: 'x' | 'y'): Lanes => b.apply('abs', host.derivative(part, axis));
  if (key === 'fwidth 1') return floats(x.map((part) => b.add(slope(part, 'x'), slope(part, 'y'))));
  const fits = y.length === x.length && z.length === (name === 'refract' ? 1 : x.length);
  const parts = fits && (name !== 'cross' || x.length === 3) ? geometric.get(key)?.(b, x, y, z) : undefined;
  return parts && floats(parts);
}

/** A sampler of an array may be known only when drawing; then each is read, and the lanes choose. */
function sampleAny(host: StageHost, stage: Lanes, read: (stage: number) => Lanes[]): Lanes[] {
  const b = host.builder;
  const known = b.known(stage);
  if (known !== undefined) return read(known);
  const candidates = new Set<number>();
  // Indexing has made a chain of choices, each with its element first.
  const collect = (link: Lanes): void => {
    const [element, rest] = link.operands;
    if (element.kind === 'choose') collect(element);
    else candidates.add(b.known(element) ?? 0);
    if (rest.kind === 'choose') collect(rest);
  };
  if (stage.kind === 'choose') collect(stage);
  const choose = (others: Lanes[], candidate: number): Lanes[] =>
    read(candidate).map((part, at) => b.choose(b.apply('equal', stage, candidate), part, others[at]));
  return [...candidates].reduce(choose, Array<Lanes>(4).fill(b.of(0)));
}

function lookUp(host: StageHost, name: string, [sampler, place, ...more]: readonly Value[]): Value | undefined {
  const b = host.builder;
  const [isLookUp, shape, projects, form] = /^texture(2D|Cube)(Proj)?(Lod|LodEXT|GradEXT)?$/.exec(name) ?? [];
  const places = shape === 'Cube' ? ['vec3'] : projects ? ['vec3', 'vec4'] : ['vec2'];
  const extras = form === 'GradEXT' ? ['vec2, vec2', 'vec3, vec3'] : form ? ['float'] : ['', 'float'];
  const fits =
    sampler.type.name === `sampler${shape}` && places.includes(place?.type.name) && extras.includes(namesOf(more));
  if (!isLookUp || !fits) return undefined;
  if (shape === 'Cube') return floats(Array(4).fill(b.of(0)));
  const [u, v] = place.parts.map((part) => (projects ? b.divide(part, place.parts[place.type.size - 1]) : part));
  const slopes = form === 'GradEXT' ? more.map(({ parts }) => parts) : undefined;
  const level = slopes || more.length === 0 ? b.of(0) : more[0].parts[0];
  return floats(
    sampleAny(host, sampler.parts[0], (stage) => host.sample(stage, u, v, level, form !== undefined, slopes)),
  );
}

function onPairs(b: Builder, name: string, [{ type, parts }, other]: readonly Value[]): Value | undefined {
  if (name === 'matrixCompMult' && isMatrix(type))
    return { type, parts: parts.map((part, at) => b.multiply(part, other.parts[at])) };
  const operator = relations.get(name);
  if (!operator || !type.name.includes('vec') || !type.scalar) return undefined;
  return {
    type: vectorOf('bool', type.size),
    parts: parts.map((part, at) => compare(b, operator, type.scalar, part, other.parts[at])),
  };
}

/** Calls a built-in function. Gives undefined if there is none of that name for these arguments. */
export function callBuiltIn(host: StageHost, name: string, args: readonly Value[]): Value | undefined {
  const b = host.builder;
  if (args.length === 0) return undefined;
  const [{ type, parts }] = args;
  if (isSampler(type)) return lookUp(host, name, args);
  if (/^bvec\d$/.test(namesOf(args))) {
    if (name === 'not') return { type, parts: parts.map((part) => b.apply('not', part)) };
    if (name !== 'any' && name !== 'all') return undefined;
    return boolean(parts.reduce((all, part) => b.apply(name === 'any' ? 'or' : 'and', all, part)));
  }
  const paired = args.length === 2 && args[1].type.name === type.name ? onPairs(b, name, args) : undefined;
  const areFloats = args.every((value) => value.type.scalar === 'float' && !isMatrix(value.type));
  return paired ?? (areFloats ? onFloats(host, name, args) : undefined);
}
