import type { AssetList, TimelineAsset } from '../../game/game-data.ts';
import { EventType, type ObjectAsset, type ObjectEvent, type ObjectPhysics } from '../../game/objects.ts';
import {
  bool,
  type Codec,
  convert,
  f32,
  i32,
  list,
  oneOf,
  pointer,
  pointerList,
  record,
  sparseList,
  text,
  u32,
  unused,
  wordWhen,
  zeros,
} from '../codec.ts';

/** The compiler merges an event's actions into one "execute code" action. */
const eventCode: Codec<number> = convert(
  pointerList(
    record({
      _library: unused(u32, 1),
      _id: unused(u32, 603),
      _kind: unused(u32, 7),
      _relativeAndQuestion: zeros(8),
      _appliesTo: unused(u32, 1),
      _executes: unused(u32, 2),
      _name: unused(text, ''),
      code: i32,
      _argumentCount: unused(u32, 1),
      _who: unused(i32, -1),
      _flags: zeros(12),
    }),
  ),
  (actions) => actions.find(({ code }) => code >= 0)?.code ?? -1,
  (code) => (code < 0 ? [] : [{ code }]),
);

const events = convert(
  sparseList(pointerList(record({ subtype: i32, code: eventCode }))),
  (byType): readonly ObjectEvent[] =>
    byType.flatMap((ofType = [], type) => ofType.map((event) => ({ type, ...event }))),
  (all) => Object.values(EventType).map((type) => all.filter((event) => event.type === type)),
);

const body = record({
  enabled: bool,
  sensor: bool,
  shape: oneOf(['circle', 'box', 'polygon']),
  density: f32,
  restitution: f32,
  group: i32,
  linearDamping: f32,
  angularDamping: f32,
  pointCount: u32,
  friction: f32,
  awake: bool,
  kinematic: bool,
});
const point = record({ x: f32, y: f32 });
const defaultPhysics: ObjectPhysics = {
  sensor: false,
  shape: 'box',
  density: 0.5,
  restitution: 0.1,
  group: 0,
  linearDamping: 0.1,
  angularDamping: 0.1,
  friction: 0.2,
  awake: true,
  kinematic: false,
  points: [],
};

const physics: Codec<ObjectPhysics | undefined> = {
  read(reader) {
    const { enabled, pointCount, ...rest } = body.read(reader);
    const points = reader.repeat(pointCount, () => point.read(reader));
    return enabled ? { ...rest, points } : undefined;
  },
  write(writer, value) {
    const stored = value ?? defaultPhysics;
    body.write(writer, { ...stored, enabled: value !== undefined, pointCount: stored.points.length });
    for (const corner of stored.points) point.write(writer, corner);
  },
};

const noParent = -100;

/** OBJT. */
export const objects: Codec<AssetList<ObjectAsset>> = sparseList<ObjectAsset>(
  record({
    name: text,
    sprite: i32,
    visible: bool,
    _managed: wordWhen('managedObjects', 1),
    solid: bool,
    depth: i32,
    persistent: bool,
    parent: convert(
      i32,
      (stored) => Math.max(stored, -1),
      (parent) => (parent < 0 ? noParent : parent),
    ),
    mask: i32,
    physics,
    events,
  }),
);

/** A moment's code follows the whole list, so the pointer is left to the timeline's record to fill. */
const moment: Codec<TimelineAsset['moments'][number]> = {
  read: (reader) => ({ step: reader.i32(), code: reader.at(reader.u32(), eventCode) }),
  write(writer, { step, code }) {
    writer.u32(step);
    pointer(eventCode).write(writer, code);
  },
};

/** TMLN. */
export const timelines: Codec<AssetList<TimelineAsset>> = sparseList(record({ name: text, moments: list(moment) }));
