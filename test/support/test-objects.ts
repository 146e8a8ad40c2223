import { EventType, type ObjectAsset, type ObjectEvent, type ObjectPhysics } from '../../src/game/objects.ts';
import type { TestAssets } from './test-assets.ts';

const namedEvents = {
  preCreate: [EventType.preCreate, 0],
  create: [EventType.create, 0],
  destroy: [EventType.destroy, 0],
  cleanUp: [EventType.cleanUp, 0],
  step: [EventType.step, 0],
  beginStep: [EventType.step, 1],
  endStep: [EventType.step, 2],
  outsideRoom: [EventType.other, 0],
  intersectBoundary: [EventType.other, 1],
  gameStart: [EventType.other, 2],
  gameEnd: [EventType.other, 3],
  roomStart: [EventType.other, 4],
  roomEnd: [EventType.other, 5],
  animationEnd: [EventType.other, 7],
  pathEnded: [EventType.other, 8],
  draw: [EventType.draw, 0],
  drawGui: [EventType.draw, 64],
  drawBegin: [EventType.draw, 72],
  drawEnd: [EventType.draw, 73],
  drawGuiBegin: [EventType.draw, 74],
  drawGuiEnd: [EventType.draw, 75],
  preDraw: [EventType.draw, 76],
  postDraw: [EventType.draw, 77],
} as const;

/** A name's prefix, with the event's type and the subtype of its number 0. */
const numberedEvents = {
  alarm: [EventType.alarm, 0],
  user: [EventType.other, 10],
  other: [EventType.other, 0],
  mouse: [EventType.mouse, 0],
  gesture: [EventType.gesture, 0],
  keyboard: [EventType.keyboard, 0],
  keyPress: [EventType.keyPress, 0],
  keyRelease: [EventType.keyRelease, 0],
} as const;

const typeNames =
  'Create Destroy Alarm Step Collision Keyboard Mouse Other Draw KeyPress KeyRelease Trigger CleanUp Gesture PreCreate';

type EventName = keyof typeof namedEvents | `${keyof typeof numberedEvents}${number}`;

/** Events are GML, under names such as `create`, `drawGui`, `alarm0`, `user3`, `keyPress32` or `other62`. */
export type TestObject = { readonly [Name in EventName]?: string } & {
  readonly sprite?: string;
  readonly mask?: string;
  readonly parent?: string;
  readonly visible?: boolean;
  readonly solid?: boolean;
  readonly persistent?: boolean;
  readonly depth?: number;
  readonly physics?: ObjectPhysics;
  /** GML by the name of the other object. */
  readonly collision?: Readonly<Record<string, string>>;
};

function eventNumbers(name: string): readonly [number, number] {
  if (name in namedEvents) return namedEvents[name as keyof typeof namedEvents];
  const [, prefix = '', number] = /^(\D+)(\d+)$/.exec(name) ?? [];
  if (!(prefix in numberedEvents)) throw new Error(`${name} is not an event`);
  const [type, first] = numberedEvents[prefix as keyof typeof numberedEvents];
  return [type, first + Number(number)];
}

/** The `code` of each event is the index of its unit. */
export function buildObject(name: string, object: TestObject, assets: TestAssets): ObjectAsset {
  const { sprite, mask, parent, visible, solid, persistent, depth, physics, collision = {}, ...events } = object;
  const event = ([type, subtype]: readonly [number, number], text: string | undefined): ObjectEvent => {
    const file = `${typeNames.split(' ')[type]}_${subtype}`;
    return { type, subtype, code: assets.addEvent(`gml_Object_${name}_${file}`, `objects/${name}/${file}.gml`, text) };
  };
  return {
    name,
    sprite: assets.indexOf('sprite', sprite),
    mask: assets.indexOf('sprite', mask),
    parent: assets.indexOf('object', parent),
    visible: visible ?? true,
    solid: solid ?? false,
    persistent: persistent ?? false,
    depth: depth ?? 0,
    physics,
    events: [
      ...Object.entries(events)
        .filter(([, text]) => text !== undefined)
        .map(([key, text]) => event(eventNumbers(key), text)),
      ...Object.entries(collision).map(([other, text]) =>
        event([EventType.collision, assets.indexOf('object', other)], text),
      ),
    ],
  };
}
