import type { Lanes } from '../simd/builder.ts';
import { type FragmentOutputs, Layout, limits, type StageHost } from '../simd/program.ts';
import { Context } from './context.ts';
import { declare, declared, resolveType } from './declarations.ts';
import { convert } from './operators.ts';
import { blank, type Cell, load, type Place, placeOf, variableOf } from './places.ts';
import { inline } from './statements.ts';
import type { Declaration, FunctionSyntax, Unit } from './syntax.ts';
import { arrayOf, cubeSamplerType, type Scalar, samplerType, scalarsOf, type Type, vectorOf } from './types.ts';

/** What the two stages of a shader share. It is complete once each has been built. */
export class Linkage {
  readonly uniforms = new Layout();
  readonly attributes = new Layout();
  /** Only those that the fragment stage declares. */
  readonly varyings = new Layout();
  samplers = ['gm_BaseTexture'];
}

const constants = {
  gl_MaxDrawBuffers: limits.targets,
  gl_MaxVertexAttribs: limits.attributes / 4,
  gl_MaxVaryingVectors: limits.varyings / 4,
  gl_MaxVertexUniformVectors: limits.uniforms / 8,
  gl_MaxFragmentUniformVectors: limits.uniforms / 8,
  gl_MaxTextureImageUnits: limits.samplers,
  gl_MaxVertexTextureImageUnits: limits.samplers,
  gl_MaxCombinedTextureImageUnits: limits.samplers,
};

/** Builds one stage: its globals, then `main`. */
export class Stage {
  private readonly context: Context;
  private readonly unit: Unit;
  private readonly linkage: Linkage;
  /** Those that this stage declares, once it has been built. A struct gives one for each member. */
  readonly uniformNames: string[] = [];
  /** Present in the vertex stage: the varyings that it gives. */
  private outputs: Map<string, Place> | undefined = undefined;

  constructor(unit: Unit, linkage: Linkage, host: StageHost) {
    this.context = new Context(host, inline);
    this.unit = unit;
    this.linkage = linkage;
  }

  vertex(): Lanes[] {
    const { context } = this;
    const outputs = new Map<string, Place>();
    this.outputs = outputs;
    const position = this.output('gl_Position', vectorOf('float', 4));
    this.output('gl_PointSize', vectorOf('float'));
    this.run();
    const varyings = [...this.linkage.varyings.slots].flatMap(([name, { size }]) => {
      const place = outputs.get(name);
      // Direct3D lets the fragment stage take only the first components.
      if (place && place.type.size < size) context.fail(`the two stages give ${name} different types`);
      return place ? load(place).parts.slice(0, size) : Array<Lanes>(size).fill(context.b.of(0));
    });
    return [...load(position).parts, ...varyings];
  }

  fragment(): FragmentOutputs {
    const { context } = this;
    const { b, host, globals } = context;
    const colour = vectorOf('float', 4);
    const single = this.output('gl_FragColor', colour);
    const several = this.output('gl_FragData', arrayOf(colour, limits.targets));
    const depth = this.output('gl_FragDepthEXT', vectorOf('float'));
    globals.places.set('gl_FragCoord', placeOf({ type: colour, parts: host.coordinates() }));
    globals.places.set('gl_FrontFacing', placeOf({ type: vectorOf('bool'), parts: [host.frontFacing()] }));
    globals.places.set('gl_PointCoord', placeOf({ type: vectorOf('float', 2), parts: [b.of(0.5), b.of(0.5)] }));
    this.run();
    const { written } = this.unit;
    const { parts } = load(written.has('gl_FragData') ? several : single);
    return {
      colours: Array.from({ length: parts.length / 4 }, (_, target) => parts.slice(target * 4, target * 4 + 4)),
      discarded: context.discards ? b.read(context.discarded) : undefined,
      depth: written.has('gl_FragDepthEXT') ? load(depth).parts[0] : undefined,
    };
  }

  private output(name: string, type: Type): Place {
    const { b, globals } = this.context;
    const place = variableOf(b, blank(b, type));
    globals.places.set(name, place);
    return place;
  }

  private run(): void {
    const { context } = this;
    for (const [name, value] of Object.entries(constants)) {
      context.globals.places.set(name, placeOf({ type: vectorOf('int'), parts: [context.b.of(value)] }));
    }
    const members = new Map(['near', 'far', 'diff'].map((name) => [name, vectorOf('float')]));
    const range = { name: 'gl_DepthRangeParameters', size: 3, members };
    context.globals.structs.set(range.name, range);
    context.globals.places.set(
      'gl_DepthRange',
      placeOf({ type: range, parts: [0, 1, 1].map((it) => context.b.of(it)) }),
    );
    for (const item of this.unit.items) {
      context.at(item.line, () => (item.kind === 'function' ? this.define(item) : this.global(item)));
    }
    const main = context.functions.get('main')?.find(({ parameters }) => parameters.length === 0);
    context.inline(main ?? context.fail('there is no function main'), []);
  }

  private define(syntax: FunctionSyntax): void {
    const { context } = this;
    const parameters = syntax.parameters.map((it) => ({ ...declared(context, it)[0], qualifier: it.qualifier }));
    const overload = { syntax, parameters, resultType: resolveType(context, syntax.result) };
    context.functions.set(syntax.name, [...(context.functions.get(syntax.name) ?? []), overload]);
  }

  private global(declaration: Declaration): void {
    const { context, linkage, outputs } = this;
    const { qualifier } = declaration;
    if (!['uniform', 'attribute', 'varying'].includes(qualifier)) {
      declare(context, declaration, this.unit.written);
      return;
    }
    if (qualifier === 'attribute' && !outputs) context.fail('only the vertex stage has attributes');
    for (const { name, type } of declared(context, declaration)) {
      if (context.globals.places.has(name)) context.fail(`${name} is already declared`);
      if (qualifier === 'uniform') context.globals.places.set(name, { type, cells: this.uniform(name, type) });
      else if (qualifier === 'varying' && outputs) outputs.set(name, this.output(name, type));
      else {
        const kind = outputs ? 'attributes' : 'varyings';
        const { offset } = this.slot(kind, name, type);
        const cells = scalarsOf(type).map((_, at) => ({ get: () => context.host.input(offset + at) }));
        context.globals.places.set(name, { type, cells });
      }
    }
    if (linkage.samplers.length > limits.samplers) context.fail('there are too many samplers');
  }

  private slot(kind: 'uniforms' | 'attributes' | 'varyings', name: string, type: Type): { offset: number } {
    const layout = this.linkage[kind];
    const slot = layout.slot(name, type.size, type.isArray ? type.element?.size : undefined);
    if (slot.size !== type.size) this.context.fail(`${name} is declared with two types`);
    if (layout.size > limits[kind]) this.context.fail(`there are too many ${kind}`);
    return slot;
  }

  private uniform(name: string, type: Type): Cell[] {
    const { element, members } = type;
    if (members) return [...members].flatMap(([member, memberType]) => this.uniform(`${name}.${member}`, memberType));
    if (element && type.isArray && !element.scalar) {
      // Each element has slots of its own, so a changing index must choose among them.
      const cells = Array.from({ length: type.size / element.size }, (_, at) =>
        this.uniform(`${name}[${at}]`, element),
      );
      return cells.flat().map(({ get }) => ({ get }));
    }
    if (type === cubeSamplerType) return [{ get: () => this.context.b.of(0) }];
    if (type.name === samplerType.name) {
      const { samplers } = this.linkage;
      if (!samplers.includes(name)) samplers.push(name);
      return [{ get: () => this.context.b.of(samplers.indexOf(name)) }];
    }
    this.uniformNames.push(name);
    const { offset } = this.slot('uniforms', name, type);
    return scalarsOf(type).map((scalar, at) => this.uniformCell(offset + at, scalar));
  }

  private uniformCell(offset: number, scalar: Scalar | undefined, shift?: Lanes): Cell {
    const { b, host } = this.context;
    return {
      get: () => convert(b, host.uniform(offset, shift), 'float', scalar),
      shifted: (more) => this.uniformCell(offset, scalar, shift ? b.add(shift, more) : more),
    };
  }
}
