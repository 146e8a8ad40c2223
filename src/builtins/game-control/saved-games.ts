import { copiedFields } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Subsystem } from '../../runner/subsystem.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { buffer } from '../buffers/buffer.ts';
import { readHex, writeHex } from '../data-structures/hex-format.ts';
import { approximate, type Builtin } from '../kit/declare.ts';
import { text } from '../kit/parameters.ts';
import { fromUtf8, toUtf8 } from '../strings/characters.ts';
import { Scores } from './scores.ts';

/** Our own number for a saved game in the format of the data structures. The official runner's saves are not read. */
const magic = 9000;
const instanceFields = ['x', 'y', ...copiedFields] as const;
const scoreFields = ['score', 'lives', 'health'] as const;

/** Structs and methods are not saved, and keep the values that they have. */
const variablesOf = (run: Runner, owner: Struct): Value[] =>
  run.vm.variables.entries(owner).filter(([, value]) => !(value instanceof Struct));

function snapshot(run: Runner): Uint8Array {
  const instances = run.instances.all
    .filter(({ destroyed }) => !destroyed)
    .map((it) => [
      ...[it.id, it.object.index, it.layer?.name ?? it.depth, it.active],
      ...[instanceFields.map((field) => it[field]), [...it.alarms], variablesOf(run, it)],
    ]);
  const scores = scoreFields.map((name) => run.service(Scores)[name]);
  return toUtf8(writeHex(run, magic, [], [run.room.index, scores, variablesOf(run, run.vm.globals), instances]));
}

const listOf = (value: Value): Value[] => (Array.isArray(value) ? value : []);

/** Loads a game once the frame is over. No event runs for the instances that go or come. */
class Loader implements Subsystem {
  saved: Value[] | undefined = undefined;
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  afterFrame(): void {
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
      Object.assign(instance.edit(), { [field]: typeof instance[field] === 'boolean' ? value > 0 : value });
    }
    for (const at of instance.alarms.keys()) instance.alarms[at] = Number(listOf(alarms)[at] ?? -1);
    this.assign(instance, variables);
    run.drawOrder.place(instance, typeof place === 'string' ? (run.room.layers.find(place) ?? 0) : Number(place));
    run.room.physics?.admit(instance);
    run.instances.setActive(instance, Boolean(active));
  }

  private assign(owner: Struct, variables: Value): void {
    for (const [name, value] of listOf(variables).map(listOf)) this.run.vm.variables.set(owner, String(name), value);
  }
}

function load(run: Runner, bytes: Uint8Array | undefined): boolean {
  if (!bytes) return false;
  const isOurs = readHex(run, fromUtf8(bytes), magic, (reader) =>
    Object.assign(run.service(Loader), { saved: reader.values(4) }),
  );
  run.notice(isOurs ? 'game-load' : 'official-save');
  return isOurs;
}

export const savedGameBuiltins: readonly Builtin[] = [
  approximate('game_save action_save_game', [text], (run, path) => run.files.write(path, snapshot(run))),
  approximate('game_load action_load_game', [text], (run, path) => load(run, run.files.read(path))),
  approximate('game_save_buffer', [buffer], (run, it) => it.put(it.position, snapshot(run))),
  approximate('game_load_buffer', [buffer], (run, it) => load(run, it.slice(it.position))),
];
