import type { Placement, RoomInstance, RoomTile, RoomView } from '../../game/rooms.ts';
import type { SourceText } from '../../gml/index.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import { overrideCode } from './variables.ts';

/** The next free ids, which run on from room to room. */
export interface Ids {
  instance: number;
  tile: number;
  layer: number;
}

export function tint(fields: Fields): { colour: number; alpha: number } {
  const colour = fields.integer('colour', -1);
  return { colour: colour & 0xffffff, alpha: (colour >>> 24) / 255 };
}

function wholePixel(context: Context, value: number): number {
  if (!context.quirks.roundedRoomPositions) return value | 0;
  // Halves go to the even neighbour.
  return (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)) | 0;
}

export function placement(context: Context, fields: Fields): Placement {
  const { colour, alpha } = tint(fields);
  return {
    x: wholePixel(context, fields.number('x')),
    y: wholePixel(context, fields.number('y')),
    scaleX: fields.float('scaleX', 1),
    scaleY: fields.float('scaleY', 1),
    colour,
    alpha,
  };
}

export function loadView(context: Context, view: Fields): RoomView {
  return {
    visible: view.flag('visible'),
    x: view.integer('xview'),
    y: view.integer('yview'),
    width: view.integer('wview', 1366),
    height: view.integer('hview', 768),
    portX: view.integer('xport'),
    portY: view.integer('yport'),
    portWidth: view.integer('wport', 1366),
    portHeight: view.integer('hport', 768),
    borderX: view.integer('hborder', 32),
    borderY: view.integer('vborder', 32),
    speedX: view.integer('hspeed', -1),
    speedY: view.integer('vspeed', -1),
    target: context.indexOf('object', view.reference('objectId|objId|objName')),
  };
}

export function objectOf(context: Context, instance: Fields): number {
  return context.indexOf('object', instance.reference('objectId|objId|objName'));
}

export function loadInstance(
  context: Context,
  room: { readonly name: string; readonly path: string },
  instance: Fields,
  id: number,
  code: readonly SourceText[],
): RoomInstance {
  const name = instance.text('name');
  if (name !== '' && !context.names.has(name)) context.names.set(name, { kind: 'instance', index: id });
  const entry = `gml_RoomCC_${room.name}_${id}`;
  // Rooms hold these by the thousand, and a spread is ten times slower.
  const { x, y, scaleX, scaleY, colour, alpha } = placement(context, instance);
  return {
    x,
    y,
    scaleX,
    scaleY,
    colour,
    alpha,
    id,
    object: objectOf(context, instance),
    angle: instance.float('rotation'),
    imageSpeed: instance.float('imageSpeed', 1),
    imageIndex: instance.integer('imageIndex'),
    creationCode: context.addEvent(`${entry}_Create`, code),
    preCreateCode: context.addEvent(
      `${entry}_PreCreate`,
      overrideCode(context, instance.list('properties'), room.path),
    ),
  };
}

/** A 1.4 tile, or one that an import from 1.4 left on an asset layer. */
export function loadTile(context: Context, tile: Fields, id: number, source: number, depth: number): RoomTile {
  return {
    ...placement(context, tile),
    id,
    source,
    left: tile.integer('xo|u0'),
    top: tile.integer('yo|v0'),
    width: tile.integer('w'),
    height: tile.integer('h'),
    depth,
  };
}
