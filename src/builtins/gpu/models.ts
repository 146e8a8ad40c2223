import type { Geometry } from '../../graphics/geometry.ts';
import { multiply } from '../../graphics/matrix.ts';
import { translation } from '../../graphics/matrix-builders.ts';
import {
  buildModel,
  EntryCode,
  type ModelEntry,
  modelText,
  parseModel,
  solids,
  VertexPart,
} from '../../graphics/model.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { buffer } from '../buffers/buffer.ts';
import { type TextureReference, texture } from '../drawing/texture-pointers.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, maybeIndex, real, rest, text } from '../kit/parameters.ts';
import { pooled } from '../kit/pool.ts';
import { triple } from './parameters.ts';

class Model {
  entries: ModelEntry[] = [];
  /** Made when it is first drawn after a change. */
  built: Geometry[] | undefined = undefined;

  add(code: number, values: readonly number[]): void {
    this.entries.push(entryOf(code, values));
    this.built = undefined;
  }

  /** Returns whether there were entries to take. */
  replace(entries: ModelEntry[] | undefined): boolean {
    this.entries = entries ?? this.entries;
    this.built = undefined;
    return entries !== undefined;
  }

  load(bytes: Uint8Array | undefined): boolean {
    return this.replace(parseModel(new TextDecoder().decode(bytes).replaceAll('\0', '')));
  }

  save(): Uint8Array {
    return new TextEncoder().encode(modelText(this.entries));
  }
}

class Models {
  readonly pool = new Pool<Model>('model');
  /** What `d3d_primitive_begin` has started. */
  open: ModelEntry[] = [];
  reference: TextureReference | undefined = undefined;
}

const model = pooled((run) => run.service(Models).pool);

function entryOf(code: number, values: readonly number[]): ModelEntry {
  return [code, ...Array.from({ length: 10 }, (_, at) => values[at] ?? 0)];
}

function drawNow(
  run: Runner,
  entries: readonly ModelEntry[],
  reference: TextureReference | undefined,
  label: string,
): void {
  for (const geometry of buildModel(entries, run.graphics.state, reference?.uvs(run))) {
    run.graphics.submit(geometry, reference?.texture(run), label);
  }
}

function drawModel(
  run: Runner,
  drawn: Model,
  x: number,
  y: number,
  z: number,
  reference: TextureReference | undefined,
): void {
  const { graphics } = run;
  const { transform } = graphics;
  drawn.built ??= buildModel(drawn.entries, graphics.state);
  graphics.transform = transform.withWorld(multiply(translation(x, y, z), transform.world));
  for (const geometry of drawn.built) graphics.submit(geometry, reference?.texture(run), 'model');
  graphics.transform = transform;
}

function begin(run: Runner, kind: number, reference?: TextureReference): void {
  Object.assign(run.service(Models), { open: [[EntryCode.begin, kind]], reference });
}

function vertexFunctions(parts: number): Builtin[] {
  const ending = (['normal', 'texture', 'colour'] as const)
    .map((part) => (parts & VertexPart[part] ? `_${part}` : ''))
    .join('');
  const code = EntryCode.vertex + parts;
  return [
    builtin(
      `d3d_vertex${ending}`,
      [rest(real)],
      (run, values) => void run.service(Models).open.push(entryOf(code, values)),
    ),
    builtin(`d3d_model_vertex${ending}`, [model, rest(real)], (_, target, values) => target.add(code, values)),
  ];
}

function solidFunctions(name: string, index: number): Builtin[] {
  const code = EntryCode.firstSolid + index;
  return [
    builtin(
      `d3d_draw_${name}`,
      [...triple, ...triple, texture, rest(real)],
      (run, x1, y1, z1, x2, y2, z2, reference, others) =>
        drawNow(run, [entryOf(code, [x1, y1, z1, x2, y2, z2, ...others])], reference, name),
    ),
    builtin(`d3d_model_${name}`, [model, rest(real)], (_, target, values) => target.add(code, values)),
  ];
}

export const modelBuiltins: readonly Builtin[] = [
  ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap(vertexFunctions),
  ...Object.keys(solids).flatMap(solidFunctions),
  builtin('d3d_primitive_begin', [int], begin),
  builtin('d3d_primitive_begin_texture', [int, texture], begin),
  builtin('d3d_primitive_end', [], (run) => {
    const { open, reference } = run.service(Models);
    drawNow(run, [...open.splice(0), [EntryCode.end]], reference, 'primitive');
  }),
  builtin.moderate('d3d_model_create', [], (run) => run.service(Models).pool.add(new Model())),
  builtin('d3d_model_destroy', [maybeIndex], (run, id) => void run.service(Models).pool.remove(id)),
  builtin('d3d_model_clear', [model], (_, target) => void target.replace([])),
  builtin('d3d_model_primitive_begin', [model, int], (_, target, kind) => target.add(EntryCode.begin, [kind])),
  builtin('d3d_model_primitive_end', [model], (_, target) => target.add(EntryCode.end, [])),
  builtin('d3d_model_draw', [model, ...triple, texture], drawModel),
  builtin('d3d_model_load', [model, text], (run, target, path) => target.load(run.files.read(path))),
  builtin('d3d_model_save', [model, text], (run, source, path) => run.files.write(path, source.save())),
  builtin('d3d_model_load_buffer', [model, buffer], (_, target, source) => target.load(source.bytes)),
  builtin('d3d_model_save_buffer', [model, buffer], (_, source, target) => target.put(target.position, source.save())),
];
