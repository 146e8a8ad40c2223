import type { AssetList, TimelineAsset } from '../../game/game-data.ts';
import type { SpriteAsset } from '../../game/images.ts';
import { EventType, type ObjectAsset, type ObjectEvent, type ObjectPhysics } from '../../game/objects.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import { folderOf, joinPath } from '../files.ts';
import type { Resource } from '../project.ts';
import { actionCode } from './actions.ts';
import { pointFields } from './paths.ts';
import { definitionCode, overrideCode } from './variables.ts';

/** By event type, as they appear in the names of files and code entries. */
const eventNames = [
  'Create',
  'Destroy',
  'Alarm',
  'Step',
  'Collision',
  'Keyboard',
  'Mouse',
  'Other',
  'Draw',
  'KeyPress',
  'KeyRelease',
  'Trigger',
  'CleanUp',
  'Gesture',
  'PreCreate',
];
const physicsShapes: readonly ObjectPhysics['shape'][] = ['circle', 'box', 'polygon'];

/** What follows `Collision_` in the event's file name, which 2.0 took from either of two GUIDs. */
function collisionSuffix(context: Context, folder: string, event: Fields): string {
  const other = event.reference('collisionObjectId');
  const candidates = [event.text('id'), other, context.find('object', other)?.name];
  return candidates.find((suffix) => suffix && context.files.exists(`${folder}/Collision_${suffix}.gml`)) ?? other;
}

function loadEvent(context: Context, { name, path }: Resource, event: Fields): ObjectEvent[] {
  const type = event.integer('eventType|eventtype');
  const isCollision = type === EventType.collision;
  const subtype = isCollision
    ? context.indexOf('object', event.reference('collisionObjectId|ename'))
    : event.integer('eventNum|enumb');
  if (subtype < 0 || eventNames[type] === undefined) return [];
  const entryName = (suffix: string | number): string => `gml_Object_${name}_${eventNames[type]}_${suffix}`;
  if (context.project.generation === 'gmx')
    return [{ type, subtype, code: context.addEvent(entryName(subtype), actionCode(event, path)) }];
  const folder = folderOf(path);
  const suffix = isCollision ? collisionSuffix(context, folder, event) : String(subtype);
  const pieces = context.source(joinPath(folder, `${eventNames[type]}_${suffix}.gml`));
  return [{ type, subtype, code: context.addEvent(entryName(suffix.replaceAll('-', '_')), pieces) }];
}

function preCreateEvent(
  context: Context,
  { name, path, fields }: Resource,
  events: readonly ObjectEvent[],
): ObjectEvent[] {
  const overrides = overrideCode(context, fields.list('overriddenProperties'), path);
  const definitions = definitionCode(fields.list('properties'), path);
  const mayDeclare = ({ code }: ObjectEvent): boolean =>
    context.units[code]?.pieces.some(({ text }) => /\bfunction\s+\w/.test(text)) === true;
  const declaring = context.quirks.instancesHaveEventFunctions ? events.filter(mayDeclare) : [];
  if (overrides.length + definitions.length + declaring.length === 0) return [];
  const pieces = [{ file: path, text: 'event_inherited();' }, ...definitions, ...overrides];
  const bindsFunctionsOf = declaring.map(({ code }) => code);
  const code =
    context.units.push({ name: `gml_Object_${name}_PreCreate_0`, kind: 'event', pieces, bindsFunctionsOf }) - 1;
  return [{ type: EventType.preCreate, subtype: 0, code }];
}

/** The editor counts a shape's points from the sprite's corner, and the game from its origin. */
function physicsOf(fields: Fields, sprite: SpriteAsset | undefined): ObjectPhysics | undefined {
  if (!fields.flag('physicsObject|PhysicsObject')) return undefined;
  const key = (name: string): string => `physics${name}|PhysicsObject${name}`;
  return {
    sensor: fields.flag(key('Sensor')),
    shape: physicsShapes[fields.integer(key('Shape'))] ?? 'box',
    density: fields.float(key('Density')),
    restitution: fields.float(key('Restitution')),
    group: fields.integer(key('Group')),
    linearDamping: fields.float(key('LinearDamping')),
    angularDamping: fields.float(key('AngularDamping')),
    friction: fields.float(key('Friction')),
    awake: fields.flag('physicsStartAwake|PhysicsObjectAwake', true),
    kinematic: fields.flag(key('Kinematic')),
    points: fields
      .list('physicsShapePoints|PhysicsShapePoints')
      .map(pointFields)
      .map((point) => ({
        x: Math.fround(point.number('x') - (sprite?.originX ?? 0)),
        y: Math.fround(point.number('y') - (sprite?.originY ?? 0)),
      })),
  };
}

export function loadObject(context: Context, resource: Resource, sprites: AssetList<SpriteAsset>): ObjectAsset {
  const { name, fields } = resource;
  const sprite = context.indexOf('sprite', fields.reference('spriteId|spriteName'));
  const events = fields.list('eventList|events').flatMap((event) => loadEvent(context, resource, event));
  return {
    name,
    sprite,
    mask: context.indexOf('sprite', fields.reference('spriteMaskId|maskSpriteId|maskName')),
    parent: context.indexOf('object', fields.reference('parentObjectId|parentName')),
    visible: fields.flag('visible', true),
    solid: fields.flag('solid'),
    persistent: fields.flag('persistent'),
    depth: fields.integer('depth'),
    events: [...events.sort((a, b) => a.type - b.type), ...preCreateEvent(context, resource, events)],
    physics: physicsOf(fields, sprites[sprite]),
  };
}

export function loadTimeline(context: Context, { name, path, fields }: Resource): TimelineAsset {
  const isXml = context.project.generation === 'gmx';
  const moments = fields.list(isXml ? '#children' : 'momentList').map((moment) => {
    const step = moment.integer('moment|step');
    const pieces = isXml
      ? actionCode(moment.child('event'), path)
      : context.source(joinPath(folderOf(path), `moment_${step}.gml`));
    return { step, code: context.addEvent(`Timeline_${name}_${step}`, pieces) };
  });
  return { name, moments: moments.sort((a, b) => a.step - b.step) };
}
