import { Struct, type Value } from '../../vm/values.ts';
import { copiedFields } from '../instance.ts';
import type { Runner } from '../runner.ts';
import { Scores } from './scores.ts';

const instanceFields = ['x', 'y', ...copiedFields] as const;
const scoreFields = ['score', 'lives', 'health'] as const;

/** Structs and methods are not saved, and keep the values that they have. */
const variablesOf = (run: Runner, owner: Struct): Value[] =>
  run.vm.variables.entries(owner).filter(([, value]) => !(value instanceof Struct));

export function snapshot(run: Runner): Value[] {
  const instances = run.instances.all
    .filter(({ destroyed }) => !destroyed)
    .map((it) => [
      ...[it.id, it.object.index, it.layer?.name ?? it.depth, it.active],
      ...[instanceFields.map((field) => it[field]), [...it.alarms], variablesOf(run, it)],
    ]);
  const scores = scoreFields.map((name) => run.service(Scores)[name]);
  return [run.room.index, scores, variablesOf(run, run.vm.globals), instances];
}

const listOf = (value: Value): Value[] => (Array.isArray(value) ? value : []);

/** Loads a game once the frame is over. No event runs for the instances that go or come. */
export class GameLoader {
  saved: Value[] | undefined = undefined;
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  load(): void {
    if (!this.saved) return;
    const { run } = this;
    const [room, scores, globals, instances] = this.saved;
    this.saved = undefined;
    run.rooms.replaceQuietly(Number(room));
    for (const [at, name] of scoreFields.entries()) run.service(Scores)[name] = Number(listOf(scores)[at]);
    this.assign(run.vm.globals, globals);
    for (const instance of listOf(instances)) this.restore(listOf(instance));
  }

  private restore([id, object, place, active, fields, alarms, variables]: Value[]): void {
    const { run } = this;
    const instance = run.instances.add(run.objects.require(Number(object)), 0, 0, Number(id));
    for (const [at, field] of instanceFields.entries()) {
      const value = Number(listOf(fields)[at]);
      Object.assign(instance, { [field]: typeof instance[field] === 'boolean' ? value > 0 : value });
    }
    for (const at of instance.alarms.keys()) instance.alarms[at] = Number(listOf(alarms)[at] ?? -1);
    this.assign(instance, variables);
    run.drawOrder.place(instance, typeof place === 'string' ? (run.room.layers.find(place) ?? 0) : Number(place));
    run.room.physics?.admit(instance);
    instance.active = Boolean(active);
  }

  private assign(owner: Struct, variables: Value): void {
    for (const [name, value] of listOf(variables).map(listOf)) this.run.vm.variables.set(owner, String(name), value);
  }
}
