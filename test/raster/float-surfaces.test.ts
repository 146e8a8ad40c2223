import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileShader } from '../../src/glsl/index.ts';
import { Topology, Vertex } from '../../src/graphics/backend.ts';
import { blankBitmap } from '../../src/graphics/bitmap.ts';
import { defaultGpuState } from '../../src/graphics/gpu.ts';
import { formats, Planes, SurfaceFormat } from '../../src/graphics/planes.ts';
import { Transform } from '../../src/graphics/transform.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { shader } from '../support/shaders.ts';

const [width, height] = [37, 2];
const [fast, plain] = [true, false].map((fastPaths) => new ExactBackend(fastPaths));
const programs = ['u', 'u * tint', 'u * gl_FragCoord.x / 8.0'].map((colour) => {
  const source = shader(`uniform vec4 u; void main() { gl_FragColor = ${colour}; }`);
  return { source, shader: compileShader(source) };
});

const value = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -2000, max: 20_000 }).map((n) => n / 8192) },
  { weight: 2, arbitrary: fc.nat(255).map((n) => n / 255) },
  fc.float(),
  fc.constantFrom(0, -0, 0.5, 1, 65504, 65519, 65520, -65520, 2 ** -14, 2 ** -25, -3 * 2 ** -25, Infinity, Number.NaN),
);
const colour = fc.tuple(value, value, value, value);
const [factor, equation] = [fc.integer({ min: 1, max: 11 }), fc.integer({ min: 0, max: 5 })];
const format = fc.oneof(
  fc.constant(SurfaceFormat.rgba16float),
  fc.constantFrom(...[...formats.keys()].filter((one) => one !== SurfaceFormat.rgba8)),
);
const scene = fc.record({
  format,
  old: fc.array(colour, { minLength: 1, maxLength: 5 }),
  run: fc.constantFrom(1, 9),
  source: colour,
  program: fc.constantFrom(...programs),
  left: fc.nat(12),
  rightTint: fc.constantFrom(-1, 0x40c08020),
  state: fc.record({
    blend: fc.constantFrom(true, true, true, false),
    source: factor,
    destination: factor,
    sourceAlpha: factor,
    destinationAlpha: factor,
    equation,
    equationAlpha: equation,
    colourMask: fc.constantFrom(-1, -1, 0xffffff, 255 << 24, 0xff00, 0),
  }),
});

it('blends into every format with the bits of the plain path', () => {
  const agrees = ({ format, old, run, source, program, left, rightTint, state }) => {
    const ints = new Int32Array(4 * Vertex.size);
    const floats = new Float32Array(ints.buffer);
    for (let corner = 0; corner < 4; corner++) {
      const isRight = corner === 1 || corner === 2;
      floats.set([isRight ? width - 1 : left, corner < 2 ? 0 : 99], corner * Vertex.size);
      ints[corner * Vertex.size + Vertex.colour] = isRight ? rightTint : -1;
    }
    const uniforms = new Float32Array(program.shader.uniformCount);
    uniforms.set(source, program.shader.uniforms.get('u').offset);
    const batch = {
      topology: Topology.quads,
      ints,
      floats,
      start: 0,
      end: ints.length,
      gpu: { ...defaultGpuState, ...state },
      transform: Transform.over({ width, height }),
      shading: { ...program, uniforms, textures: [undefined], output: 0 },
    };
    const [ours, reference] = [fast, plain].map((backend) => {
      const { data } = blankBitmap(width, height);
      const planes = Planes.over({ format, hasDepth: false }, data);
      for (let at = 0; at < data.length; at++) planes.put(data, at, old[Math.floor(at / 4 / run) % old.length][at & 3]);
      const painter = backend.open({ width, height, data, planes }, () => {});
      painter.draw(batch, undefined);
      painter.close();
      return { data: [...data], floats: [...planes.colour] };
    });
    expect(ours).toEqual(reference);
  };
  fc.assert(fc.property(scene, agrees), { seed: 3, numRuns: 200 });
});

it('fills runs of pixels as it stores single channels', () => {
  const runs = fc.array(fc.tuple(fc.oneof(fc.constant(0), fc.integer()), fc.integer({ min: 1, max: 11 })));
  const agrees = (format, colours) => {
    const kind = { format, hasDepth: false };
    const data = new Uint8Array(Int32Array.from(colours.flatMap(([word, count]) => Array(count).fill(word))).buffer);
    const [expected, planes] = [
      data.slice(),
      Object.assign(new Planes(kind), { colour: new Float32Array(data.length) }),
    ];
    for (let at = 0; at < data.length; at++) planes.put(expected, at, data[at] / 255);
    expect(Planes.over(kind, data).colour).toEqual(planes.colour);
    expect(data).toEqual(expected);
  };
  fc.assert(fc.property(format, runs, agrees), { seed: 3, numRuns: 40 });
});
