import type { Playback } from '../../playback/index.ts';
import { Instance } from '../../runner/instance.ts';
import type { GameObject } from '../../runner/objects.ts';
import type { Runner } from '../../runner/runner.ts';
import { Handle, type Value } from '../../vm/values.ts';
import { arrayLength, type Readable, readBuiltin, stateVariables } from '../builtin-state.ts';
import { instanceName } from '../summary.ts';
import type { Step } from './findings.ts';
import type { Renumbering } from './renumbering.ts';
import type { ValueComparer } from './values.ts';

const none: readonly Instance[] = [];

const assetKinds = new Map([
  ['sprite_index', 'sprite'],
  ['mask_index', 'sprite'],
  ['room', 'room'],
]);

/** Where a plain number is known to be an asset's. */
function typed({ name }: Readable, value: Value): Value {
  const kind = typeof value === 'number' && assetKinds.get(name);
  return kind ? new Handle(kind, value) : value;
}

function living(object: GameObject | undefined): readonly Instance[] {
  const members = object?.own.members ?? none;
  return members.some((it) => it.destroyed) ? members.filter((it) => !it.destroyed) : members;
}

/** A quick proof that the builtin variables of two instances agree. Where it fails, they are read one by one. */
function isPlainlySame(a: Instance, b: Instance): boolean {
  for (let alarm = 0; alarm < a.alarms.length; alarm++) if (a.alarms[alarm] !== b.alarms[alarm]) return false;
  // biome-ignore format: a table
  return (
    a.x === b.x && a.y === b.y && a.xPrevious === b.xPrevious && a.yPrevious === b.yPrevious &&
    a.xStart === b.xStart && a.yStart === b.yStart && a.hspeed === b.hspeed && a.vspeed === b.vspeed &&
    a.speed === b.speed && a.direction === b.direction && a.friction === b.friction && a.gravity === b.gravity &&
    a.gravityDirection === b.gravityDirection && a.sprite === b.sprite && a.mask === b.mask &&
    a.imageIndex === b.imageIndex && a.imageSpeed === b.imageSpeed && a.scaleX === b.scaleX && a.scaleY === b.scaleY &&
    a.angle === b.angle && a.alpha === b.alpha && a.blend === b.blend && a.visible === b.visible &&
    a.solid === b.solid && a.persistent === b.persistent && a.depth === b.depth && a.layer?.id === b.layer?.id &&
    !a.path && !b.path && !a.timeline && !b.timeline
  );
}

class ObjectsByName extends Map<string, GameObject> {
  constructor({ objects }: Runner) {
    super(objects.list.flatMap((it) => (it ? [[it.asset.name, it] as const] : [])));
  }
}

/** Its id may differ between the games, and an id of one may be another instance's in the other. */
function instanceStep(a: Instance, b: Instance): Step {
  return {
    text: instanceName(a),
    read: (_, { run }, side) => run.instances.withId((side === 0 ? a : b).id),
  };
}

function builtinStep(it: Readable, index: number): Step {
  return {
    text: `${it.variable.perInstance ? '.' : ''}${it.name}${it.array ? `[${index}]` : ''}`,
    read(owner, { run, library }): unknown {
      const variable = library.variable(it.name);
      const self = it.variable.perInstance ? owner : run.scratchInstance();
      return variable && self instanceof Instance ? readBuiltin(run, { ...it, variable }, self, index) : undefined;
    },
  };
}

/** Compares instances and builtin variables. An instance's twin is the one of the same object and the same rank by age. */
export class InstanceComparer {
  private readonly first: Runner;
  private readonly second: Runner;
  private readonly values: ValueComparer;
  private readonly numbers: Renumbering;
  private readonly objects: readonly (readonly [name: string, GameObject | undefined, GameObject | undefined])[];
  private readonly builtins: readonly (readonly [Readable, Readable])[];
  private readonly globalBuiltins: InstanceComparer['builtins'];
  private readonly haveSameSprites: boolean;
  private readonly nobody: readonly [Instance, Instance];

  constructor(playbacks: readonly [Playback, Playback], values: ValueComparer, numbers: Renumbering) {
    [this.first, this.second] = playbacks.map(({ run }) => run);
    this.values = values;
    this.numbers = numbers;
    const [own, others] = playbacks.map(({ run }) => run.service(ObjectsByName));
    const names = [...new Set([...own.keys(), ...others.keys()])].filter((name) => !values.ignores(name));
    this.objects = names.map((name) => [name, own.get(name), others.get(name)]);
    const twins = new Map(stateVariables(playbacks[1]).map((it) => [it.name, it]));
    const pairs = stateVariables(playbacks[0]).flatMap((it) => {
      const twin = twins.get(it.name);
      return twin && !values.ignores(it.name) ? [[it, twin] as const] : [];
    });
    this.builtins = pairs.filter(([{ variable }]) => variable.perInstance);
    this.globalBuiltins = pairs.filter(([{ variable }]) => !variable.perInstance);
    const sprites = [this.first.game.sprites, this.second.game.sprites];
    this.haveSameSprites =
      sprites[0].length === sprites[1].length && sprites[0].every((it, at) => it?.name === sprites[1][at]?.name);
    this.nobody = [this.first.scratchInstance(), this.second.scratchInstance()];
  }

  /** Call before anything that may hold an instance's id is compared. */
  pair(): void {
    for (const [, one, other] of this.objects) {
      const [a, b] = [living(one), living(other)];
      for (let at = 0; at < a.length && at < b.length; at++) this.numbers.pair(a[at], b[at]);
    }
  }

  globals(): void {
    for (const [it, twin] of this.globalBuiltins) this.builtin(it, twin, ...this.nobody, it.array ? arrayLength : 1);
  }

  instances(): void {
    const { findings } = this.values;
    for (const [name, one, other] of this.objects) {
      const [a, b] = [living(one), living(other)];
      if (a.length !== b.length) {
        findings.add(`${a.length}`, `${b.length}`, {
          text: `instance_number(${name})`,
          read: (_, it) => living(it.run.service(ObjectsByName).get(name)).length,
        });
        continue;
      }
      for (let at = 0; at < a.length; at++) {
        const mark = findings.count;
        this.instance(a[at], b[at]);
        if (findings.count > mark) findings.under(mark, instanceStep(a[at], b[at]));
      }
    }
  }

  private instance(a: Instance, b: Instance): void {
    const { values } = this;
    if (a.active !== b.active) {
      const step: Step = { text: ' (being active)', read: (it) => (it as Instance | undefined)?.active };
      values.findings.add(`${a.active}`, `${b.active}`, step);
    }
    values.variables(a, b);
    const hasBody = this.first.room.physics?.world.bodies.has(a) === true;
    if (!hasBody && this.haveSameSprites && isPlainlySame(a, b)) return;
    for (const [it, twin] of this.builtins) {
      if (it.name === 'layer') this.layers(a, b);
      else if (hasBody || !it.name.startsWith('phy_')) this.builtin(it, twin, a, b, it.array ? a.alarms.length : 1);
    }
  }

  /** By name, as a new layer renumbers those after it. The runner names its own after their numbers. */
  private layers(a: Instance, b: Instance): void {
    const nameOf = (it: unknown): string =>
      it instanceof Instance && it.layer?.managed === false ? it.layer.name : 'none';
    if (nameOf(a) !== nameOf(b)) this.values.findings.add(nameOf(a), nameOf(b), { text: '.layer', read: nameOf });
  }

  private builtin(it: Readable, twin: Readable, a: Instance, b: Instance, length: number): void {
    const { findings } = this.values;
    for (let index = 0; index < length; index++) {
      const mark = findings.count;
      this.values.value(
        typed(it, readBuiltin(this.first, it, a, index)),
        typed(it, readBuiltin(this.second, twin, b, index)),
      );
      if (findings.count > mark) findings.under(mark, builtinStep(it, index));
    }
  }
}
