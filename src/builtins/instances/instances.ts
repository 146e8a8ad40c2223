import { Scope } from '../../game/bytecode.ts';
import { GameFault } from '../../game/errors.ts';
import { setSprite } from '../../runner/animation.ts';
import { CollisionSpace, spaceOf } from '../../runner/collision/spaces.ts';
import { Event, eventKey, subtypeOfKey, typeOfKey } from '../../runner/event-keys.ts';
import { copiedFields, Instance } from '../../runner/instance.ts';
import { UiLayers } from '../../runner/interface/ui-layers.ts';
import type { Layer } from '../../runner/layers/layer.ts';
import type { GameObject } from '../../runner/objects.ts';
import { followerOf } from '../../runner/paths.ts';
import type { Runner } from '../../runner/runner.ts';
import { wrongType } from '../../vm/convert.ts';
import { Handle, Method, Struct, type Value } from '../../vm/values.ts';
import { firstInstanceId } from '../../vm/variables.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import {
  anything,
  bool,
  caller,
  demand,
  int,
  optional,
  otherScope,
  parameter,
  real,
  selfScope,
  target,
  targetOf,
  toInt,
} from '../kit/parameters.ts';
import { clone, deepestClone } from '../variables/structs.ts';
import { setAlarm } from './instance-variables.ts';

export const object = parameter((value, run): GameObject => run.objects.require(toInt(value, run)));

export function findLayer(run: Runner, value: Value): Layer | undefined {
  const key = typeof value === 'string' ? value : toInt(value, run);
  return run.room.layers.find(key) ?? run.started(UiLayers)?.stack.find(key);
}

/** By id or name, in the current room whatever the layer functions are aimed at. */
export const roomLayer = parameter((value, run): Layer => {
  const layer = findLayer(run, value);
  if (!layer) throw new GameFault(`the room has no layer "${run.vm.display(value)}"`);
  return layer;
});

function create(run: Runner, x: number, y: number, place: Layer | number, kind: GameObject, variables: Value): Value {
  const { vm } = run;
  if (!run.rooms.hasEntered) return Scope.noone;
  demand(run, variables === undefined || variables instanceof Struct, 'the variables must be a struct');
  const copyVariables = (instance: Instance): void => {
    for (const [name, value] of variables instanceof Struct ? vm.variables.entries(variables) : []) {
      const rebound = value instanceof Method && value.self === variables ? new Method(value.fn, instance) : value;
      vm.variables.set(instance, name, rebound);
    }
  };
  return run.instances.create(kind, x, y, place, variables === undefined ? undefined : copyVariables).handle;
}

/** The object of `instance_change` or `position_change`. */
export const changedTo = parameter((value, run): GameObject => {
  if (run.quirks.instanceChangeIsRefused)
    throw new GameFault('this function is deprecated, and needs the game option "Allow instance_change"');
  return object.convert(value, run);
});

export function changeInstance(run: Runner, instance: Instance, kind: GameObject, withEvents: boolean): void {
  const { events } = run;
  if (instance.dying || instance.object === kind) return;
  if (withEvents) for (const key of [Event.destroy, Event.cleanUp]) events.perform(instance, key);
  const { sprite, mask, visible, solid, persistent, depth } = kind.asset;
  run.instances.change(instance, kind);
  Object.assign(instance, { mask, visible, solid, persistent });
  setSprite(run, instance, sprite);
  if (!run.quirks.layers && depth !== instance.depth) run.drawOrder.place(instance, depth);
  run.room.physics?.admit(instance);
  if (withEvents) for (const key of [Event.preCreate, Event.create]) events.perform(instance, key);
}

function copy(run: Runner, original: Instance, withCreate: boolean): Value {
  const instance = run.instances.add(original.object, original.x, original.y);
  for (const field of copiedFields) Object.assign(instance, { [field]: original[field] });
  const copies = new Map();
  for (const [key, value] of Object.entries(original.vars))
    instance.vars[key] =
      run.quirks.copiesAreDeep && !(value instanceof Method) ? clone(run, value, deepestClone, copies) : value;
  if (original.path) Object.assign(followerOf(instance), original.path);
  Object.assign(instance.alarms, original.alarms);
  run.drawOrder.place(instance, original.layer ?? original.depth);
  if (run.quirks.copiesGetBodies) run.room.physics?.admit(instance);
  if (withCreate) for (const key of [Event.preCreate, Event.create]) run.events.perform(instance, key);
  return instance.handle;
}

/** It goes on to those that their Destroy events make. */
function destroyAll({ instances }: Runner, id: number, withEvent: boolean): void {
  for (let done = 0; done < instances.lastSerial; ) {
    const doomed = instances.active(id).filter(({ serial }) => serial > done);
    done = instances.lastSerial;
    for (const instance of doomed) instances.destroy(instance, withEvent);
  }
}

function byDistance(names: string, sign: 1 | -1): Builtin {
  return builtin(names, [real, real, target], (run, x, y, id) => {
    let best: Instance | undefined;
    let bestScore = Infinity;
    for (const instance of run.objects.familyOf(id)?.members ?? []) {
      const score = sign * ((instance.x - x) ** 2 + (instance.y - y) ** 2);
      if (!instance.active || !(score < bestScore)) continue;
      best = instance;
      bestScore = score;
    }
    return run.instances.handleOf(best);
  });
}

function nthActive(run: Runner, id: number, position: number): Value {
  const members = run.instances.candidates(id);
  // The runner counts from -1, so a destroyed instance at the head is found there.
  if (position === -1 && members[0]?.destroyed) return members[0].handle;
  if (run.objects.familyOf(id)?.count === members.length) return run.instances.handleOf(members[position]);
  return run.instances.handleOf(run.instances.active(id)[position]);
}

function activation(verb: string, active: boolean): Builtin[] {
  const apply = (run: Runner, instances: readonly Instance[], space: number, spared?: Struct): void => {
    const isAnywhere = space === CollisionSpace.all || !run.game.uiLayers?.length;
    for (const instance of instances)
      if (instance !== spared && (isAnywhere || spaceOf(instance) === space))
        run.instances.activation.set(instance, active);
  };
  /** The last arguments: `notme` where it deactivates, and then a collision space. */
  const applyAsTold = (
    run: Runner,
    instances: readonly Instance[],
    self: Struct,
    first?: number,
    second?: number,
  ): void =>
    apply(run, instances, (active ? first : second) ?? spaceOf(self), !active && (first ?? 0) > 0.5 ? self : undefined);
  const last = [optional(real), optional(int)] as const;
  return [
    builtin(`instance_${verb}_all`, [selfScope, ...last], (run, self, first, second) =>
      applyAsTold(run, run.instances.all, self, first, second),
    ),
    builtin(
      `instance_${verb}_object`,
      [selfScope, otherScope, target, optional(int)],
      (run, self, other, given, space) => {
        const id = targetOf(given, self, other);
        const usual = active && id >= firstInstanceId ? CollisionSpace.all : spaceOf(self);
        apply(run, run.instances.candidates(id), space ?? usual);
      },
    ),
    builtin(`instance_${verb}_layer`, [anything], (run, given) => {
      const layer = run.quirks.argumentsAreChecked ? findLayer(run, given) : roomLayer.convert(given, run);
      if (layer)
        apply(
          run,
          run.instances.all.filter((instance) => instance.layer === layer),
          CollisionSpace.all,
        );
    }),
    builtin(
      `instance_${verb}_region`,
      [selfScope, real, real, real, real, bool, ...last],
      (run, self, x, y, width, height, inside, first, second) => {
        const isChosen = (instance: Instance): boolean => {
          if (instance.active === active) return false;
          const { box } = instance;
          const outside = box.right < x || box.left > x + width || box.bottom < y || box.top > y + height;
          return outside !== inside;
        };
        applyAsTold(run, run.instances.all.filter(isChosen), self, first, second);
      },
    ),
  ];
}

export const instanceBuiltins: readonly Builtin[] = [
  builtin.costly('instance_create', [real, real, object], (run, x, y, kind) => run.instances.create(kind, x, y).handle),
  builtin.costly('instance_create_depth', [real, real, int, object, anything], create),
  builtin.costly('instance_create_layer', [real, real, anything, object, anything], (run, x, y, layer, ...what) =>
    create(run, x, y, run.rooms.hasEntered ? roomLayer.convert(layer, run) : 0, ...what),
  ),
  builtin(
    'instance_destroy',
    [selfScope, otherScope, optional(target, Scope.self), optional(bool, true)],
    (run, self, other, id, withEvent) => {
      if (id === Scope.self && self instanceof Instance) run.instances.destroy(self, withEvent);
      else destroyAll(run, targetOf(id, self, other), withEvent);
    },
  ),
  builtin.costly('instance_change', [caller, changedTo, bool], changeInstance),
  builtin.costly('instance_copy', [caller, bool], copy),
  builtin('instance_exists', [selfScope, otherScope, anything], (run, self, other, value) => {
    if (value instanceof Struct) return value instanceof Instance && value.active;
    if (Array.isArray(value)) return false;
    if (value instanceof Handle && value.kind !== 'instance' && value.kind !== 'object') return false;
    const isRefused = typeof value === 'string' || (value === undefined && !run.quirks.undefinedIsNoInstance);
    if (isRefused && !run.quirks.looseArguments) throw wrongType('an instance or an object', value);
    return (
      typeof value !== 'string' && run.instances.first(targetOf(target.convert(value, run), self, other)) !== undefined
    );
  }),
  builtin(
    'instance_number',
    [target],
    (run, id) => run.objects.familyOf(id)?.count ?? Number(run.instances.first(id) !== undefined),
  ),
  builtin('instance_find', [target, int], nthActive),
  builtin('instance_id_get', [int], (run, position) => nthActive(run, Scope.all, position)),
  byDistance('instance_nearest', 1),
  byDistance('instance_furthest', -1),
  ...activation('activate', true),
  ...activation('deactivate', false),
  builtin('alarm_get', [caller, int], (_, self, alarm) => self.alarms[alarm] ?? -1),
  builtin('alarm_set', [caller, int, anything], (run, self, alarm, steps) => {
    if (alarm in self.alarms || !run.quirks.argumentsAreChecked) setAlarm(run, self, steps, alarm);
  }),

  builtin('event_inherited action_inherited', [caller, otherScope], (run, self, other) =>
    run.events.inherited(self, other),
  ),
  builtin('event_user', [caller, otherScope, int], (run, self, other, number) =>
    run.events.perform(self, Event.user0 + number, other),
  ),
  builtin('event_perform', [caller, otherScope, int, int], (run, self, other, type, number) =>
    run.events.request(self.object, eventKey(type, number), self, other),
  ),
  builtin('event_perform_object', [caller, otherScope, int, int, int], (run, self, other, index, type, number) => {
    const kind = run.quirks.argumentsAreChecked ? run.objects.get(index) : run.objects.require(index);
    if (kind) run.events.request(kind, eventKey(type, number), self, other);
  }),
];

export const instanceGlobals: readonly Variable[] = [
  // One that is destroyed or deactivated counts until the end of the step.
  globalVariable('instance_count', ({ objects: { all } }) =>
    all.count === all.members.length ? all.count : all.members.filter((it) => it.active || it.parkedAt === 0).length,
  ),
  globalVariable('instance_id', (run, position) => nthActive(run, Scope.all, position)),
  globalVariable('event_type', (run) => Math.max(0, typeOfKey(run.events.key))),
  globalVariable('event_number', (run) => (run.events.key < 0 ? 0 : subtypeOfKey(run.events.key))),
  globalVariable('event_object', (run) => run.vm.handle('object', run.events.handler?.declaredBy.index ?? -1)),
];
