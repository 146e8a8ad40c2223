// Compares all that two running games can read, between frames. It walks both states at once, so equal states cost no
// memory; `writers.ts` then replays the frame to find which line made the difference.

import type { Playback } from '../../playback/index.ts';
import type { Layer } from '../../runner/layers/layer.ts';
import { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import type { GmlFunction, Value } from '../../vm/values.ts';
import { cameraFields, layerFields } from '../resource-state.ts';
import { stableName } from '../value-writer.ts';
import { type Finding, Findings, type Step } from './findings.ts';
import { InstanceComparer } from './instances.ts';
import type { StateKind } from './kinds.ts';
import { Renumbering } from './renumbering.ts';
import { compareBytes, fieldStep, StructureComparer } from './structures.ts';
import { indexStep, ValueComparer } from './values.ts';

export interface StateSelection {
  readonly kinds: ReadonlySet<StateKind>;
  /** Whether a variable or an object is left out. */
  ignores(name: string): boolean;
}

/** Anonymous functions of one script share a name, and are told apart by their order. */
function functionsOf({ game, vm }: Runner): Map<string, GmlFunction> {
  const functions = new Map<string, GmlFunction>();
  const counts = new Map<string, number>();
  for (const script of game.scripts) {
    const fn = script && game.code[script.code] && vm.functions.ofCode(script.code);
    if (!fn) continue;
    const name = stableName(fn.name);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    functions.set(counts.get(name) === 1 ? name : `${name}#${counts.get(name)}`, fn);
  }
  return functions;
}

const rootStep = (text: string, read: (run: Runner) => unknown): Step => ({ text, read: (_, { run }) => read(run) });
const ownLayers = ({ room }: Runner): Layer[] => room.layers.list.filter(({ managed }) => !managed);

export class StateComparer {
  readonly runs: readonly [Runner, Runner];
  readonly numbers: Renumbering;
  private readonly kinds: ReadonlySet<StateKind>;
  private readonly values: ValueComparer;
  private readonly instances: InstanceComparer;
  private readonly structures: StructureComparer;
  private readonly functions: readonly (readonly [string, GmlFunction, GmlFunction])[];

  constructor(playbacks: readonly [Playback, Playback], { kinds, ignores }: StateSelection) {
    const [{ run: first }, { run: second }] = playbacks;
    this.runs = [first, second];
    this.kinds = kinds;
    this.numbers = new Renumbering(first, second);
    this.values = new ValueComparer(first, second, this.numbers);
    this.values.ignores = ignores;
    this.values.onHandle = ({ kind, index }) => this.structures.follow(kind, index);
    this.instances = new InstanceComparer(playbacks, this.values, this.numbers);
    const wanted = { structures: kinds.has('structures'), buffers: kinds.has('buffers') };
    this.structures = new StructureComparer(first, second, this.values, wanted);
    const twins = functionsOf(second);
    this.functions = [...functionsOf(first)].flatMap(([name, fn]) => {
      const twin = twins.get(name);
      return twin ? [[name, fn, twin] as const] : [];
    });
  }

  /** Some of the values that differ now; none if the states agree. */
  compare(): readonly Finding[] {
    const { kinds, values, instances, runs } = this;
    const [first, second] = runs;
    values.findings = new Findings();
    instances.pair();
    if (kinds.has('random')) this.random();
    if (kinds.has('globals')) {
      instances.globals();
      this.part(
        () => values.variables(first.vm.globals, second.vm.globals),
        () => rootStep('global', ({ vm }) => vm.globals),
      );
    }
    if (kinds.has('instances')) instances.instances();
    if (kinds.has('statics')) this.statics();
    this.structures.rest();
    if (kinds.has('room')) this.room();
    if (kinds.has('files')) this.files();
    values.finish();
    return values.findings.all;
  }

  private part(compare: () => void, step: () => Step): void {
    const { findings } = this.values;
    const mark = findings.count;
    compare();
    if (findings.count > mark) findings.under(mark, step());
  }

  private require(text: string, read: (run: Runner) => string): void {
    const [a, b] = this.runs.map(read);
    if (a !== b) this.values.findings.add(a, b, rootStep(text, read));
  }

  private random(): void {
    const [first, second] = this.runs;
    if (first.random.isInStepWith(second.random)) return;
    this.require('the random stream', ({ random }) => {
      const { seed, state } = random.snapshot();
      return `at ${state[0]} of seed ${seed}`;
    });
  }

  private statics(): void {
    for (const [name, a, b] of this.functions) {
      if (!a.hasStatics && !b.hasStatics) continue;
      const read: Step['read'] = (_, { run }, side) => run.vm.functions.byIndex((side === 0 ? a : b).index)?.statics;
      this.part(
        () => this.values.variables(a.statics, b.statics),
        () => ({ text: name, read }),
      );
    }
  }

  private fields<Item>(a: Item, b: Item, fields: readonly (keyof Item & string)[]): void {
    for (const field of fields) {
      if (a[field] !== b[field])
        this.part(
          () => this.values.value(a[field] as Value, b[field] as Value),
          () => fieldStep(field),
        );
    }
  }

  private room(): void {
    const [first, second] = this.runs;
    for (const id of new Set(this.runs.flatMap(({ cameras }) => [...cameras.all()].map((camera) => camera.id)))) {
      const read = ({ cameras }: Runner): unknown => cameras.get(id);
      const [a, b] = [first.cameras.get(id), second.cameras.get(id)];
      if (a && b)
        this.part(
          () => this.fields(a, b, cameraFields),
          () => rootStep(`camera ${id}`, read),
        );
      else this.require(`camera ${id}`, (run) => (read(run) ? 'there' : 'absent'));
    }
    const [own, others] = this.runs.map(layersByName);
    for (const name of new Set([...own.keys(), ...others.keys()])) {
      const read = (run: Runner): unknown => layersByName(run).get(name);
      const [a, b] = [own.get(name), others.get(name)];
      if (a && b)
        this.part(
          () => this.layer(a, b),
          () => rootStep(`layer ${name}`, read),
        );
      else this.require(`layer ${name}`, (run) => (read(run) ? 'there' : 'absent'));
    }
  }

  private layer(a: Layer, b: Layer): void {
    this.fields(a, b, layerFields);
    const mapsOf = (layer: unknown): Tilemap[] =>
      (layer as Layer | undefined)?.elements.filter((it) => it instanceof Tilemap) ?? [];
    const others = mapsOf(b);
    for (const [at, { cells }] of mapsOf(a).entries()) {
      if (others[at])
        this.part(
          () => compareBytes(this.values, cells, others[at].cells, (cell) => indexStep(cell, `[cell ${cell}]`)),
          () => ({ text: '', read: (layer) => mapsOf(layer)[at]?.cells }),
        );
    }
  }

  private files(): void {
    const [own, others] = this.runs.map(({ files }) => new Map(files.saved()));
    for (const path of new Set([...own.keys(), ...others.keys()])) {
      const read = ({ files }: Runner): Uint8Array | undefined => new Map(files.saved()).get(path);
      const [a, b] = [own.get(path), others.get(path)];
      const text = `the file ${path}`;
      if (a && b)
        this.part(
          () => compareBytes(this.values, a, b, (at) => indexStep(at, `[byte ${at}]`)),
          () => rootStep(text, read),
        );
      else this.require(text, (run) => (read(run) ? 'there' : 'absent'));
    }
  }
}

/** A layer that was given no name is named after its id, which any new layer of any room changes; so it counts as unnamed. */
function layersByName(run: Runner): Map<string, Layer> {
  const layers = new Map<string, Layer>();
  const counts = new Map<string, number>();
  for (const layer of ownLayers(run)) {
    const name = /^_layer_[0-9a-f]+$/.test(layer.name) ? 'unnamed' : JSON.stringify(layer.name);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    layers.set(count > 1 ? `${name}#${count}` : name, layer);
  }
  return layers;
}
