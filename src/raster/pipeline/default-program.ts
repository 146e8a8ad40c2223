import { lightCount } from '../../graphics/pipeline.ts';
import type { Lanes } from '../../simd/builder.ts';
import { dot, magnitude, mix, normalise, smoothStep, transform } from '../../simd/maths.ts';
import { type FragmentOutputs, Layout, type Program, type StageHost } from '../../simd/program.ts';
import { ownUniforms } from './uniforms.ts';

/** The bits that say what a draw without a shader needs. */
export const Feature = { lit: 1, fog: 2, alphaTest: 4, distanceField: 8 } as const;

const MatrixAt = { world: 32, worldView: 48, all: 64 } as const;
const Varying = { colour: 0, texture: 4, fog: 6, count: 7 } as const;

/** What draws when no shader is set. */
export class DefaultProgram implements Program {
  readonly name = 'the default shader';
  readonly cost = 100;
  readonly mayFail = false;
  readonly uniformOrder = [];
  readonly samplers = ['gm_BaseTexture'];
  readonly varyingCount = Varying.count;
  readonly uniforms: Program['uniforms'];
  readonly uniformCount: number;
  readonly attributes: Program['attributes'];
  private readonly features: number;

  constructor(features: number) {
    const [uniforms, attributes] = [new Layout(), new Layout()];
    for (const [name, size] of ownUniforms) uniforms.slot(name, size);
    attributes.slot('in_Position', 3);
    attributes.slot('in_Colour', 4);
    attributes.slot('in_TextureCoord', 2);
    if (features & Feature.lit) attributes.slot('in_Normal', 3);
    this.features = features;
    this.uniforms = uniforms.slots;
    this.uniformCount = uniforms.size;
    this.attributes = attributes.slots;
  }

  vertex(host: StageHost): Lanes[] {
    const b = host.builder;
    const point = [...this.attribute(host, 'in_Position'), b.of(1)];
    const colour = this.attribute(host, 'in_Colour');
    const distance = this.moved(host, MatrixAt.worldView, point)[2];
    const [[start], [rate]] = [this.uniform(host, 'gm_FogStart'), this.uniform(host, 'gm_RcpFogRange')];
    return [
      ...this.moved(host, MatrixAt.all, point),
      ...(this.features & Feature.lit ? this.lit(host, point, colour) : colour),
      ...this.attribute(host, 'in_TextureCoord'),
      this.features & Feature.fog ? b.clamp(b.multiply(b.subtract(distance, start), rate), -1e6, 1e6) : b.of(0),
    ];
  }

  fragment(host: StageHost): FragmentOutputs {
    const b = host.builder;
    const { features } = this;
    const texel = host.sample(0, host.input(Varying.texture), host.input(Varying.texture + 1), b.of(0), false);
    if (features & Feature.distanceField) {
      const edge = b.add(
        b.multiply(magnitude(b, [host.derivative(texel[3], 'x'), host.derivative(texel[3], 'y')]), 0.75),
        1e-4,
      );
      texel[3] = smoothStep(b, b.subtract(0.5, edge), b.add(0.5, edge), texel[3]);
    }
    const colour = texel.map((channel, at) => b.multiply(channel, host.input(Varying.colour + at)));
    const fog = this.uniform(host, 'gm_FogColour', 3);
    const amount = b.clamp(host.input(Varying.fog), 0, 1);
    const fogged =
      features & Feature.fog ? [...fog.map((channel, at) => mix(b, colour[at], channel, amount)), colour[3]] : colour;
    const lowest = b.add(this.uniform(host, 'gm_AlphaRefValue')[0], 0.5 / 255);
    return { colours: [fogged], discarded: features & Feature.alphaTest ? b.less(colour[3], lowest) : undefined };
  }

  private lit(host: StageHost, point: readonly Lanes[], colour: readonly Lanes[]): Lanes[] {
    const b = host.builder;
    const place = this.moved(host, MatrixAt.world, point).slice(0, 3);
    const normal = normalise(
      b,
      this.moved(host, MatrixAt.world, [...this.attribute(host, 'in_Normal'), b.of(0)]).slice(0, 3),
    );
    const strengths = Array.from({ length: lightCount }, (_, light) => {
      const source = this.uniform(host, 'gm_Lights_PosRange', 4, light * 4);
      const towards = place.map((part, at) => b.subtract(source[at], part));
      const square = dot(b, towards, towards);
      const reaches = b.apply('lessOrEqual', square, b.multiply(source[3], source[3]));
      const near = b.apply('and', reaches, b.divide(dot(b, normal, towards), b.apply('sqrt', square)));
      const far = dot(b, normal, this.uniform(host, 'gm_Lights_Direction', 3, light * 4));
      return b.add(b.apply('max', 0, near), b.apply('max', 0, far));
    });
    const lit = this.uniform(host, 'gm_AmbientColour', 3).map((ambient, channel) => {
      const tints = strengths.flatMap((_, light) => this.uniform(host, 'gm_Lights_Colour', 1, light * 4 + channel));
      return b.apply('min', 1, b.add(b.multiply(dot(b, strengths, tints), colour[channel]), ambient));
    });
    return [...lit, colour[3]];
  }

  private moved(host: StageHost, matrix: number, vector: readonly Lanes[]): Lanes[] {
    return transform(host.builder, this.uniform(host, 'gm_Matrices', 16, matrix), vector);
  }

  private uniform(host: StageHost, name: string, length = 1, from = 0): Lanes[] {
    return Array.from({ length }, (_, at) => host.uniform((this.uniforms.get(name)?.offset ?? 0) + from + at));
  }

  private attribute(host: StageHost, name: string): Lanes[] {
    const { offset = 0, size = 0 } = this.attributes.get(name) ?? {};
    return Array.from({ length: size }, (_, at) => host.input(offset + at));
  }
}
