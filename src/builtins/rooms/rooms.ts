import { GameFault } from '../../game/errors.ts';
import type { RoomAsset, RoomView } from '../../game/rooms.ts';
import { white } from '../../graphics/colour.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy } from '../../vm/convert.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { bool, demand, float, int, optional, text, toInt, toReal } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';

export function goToNeighbour(run: Runner, places: 1 | -1): void {
  const index = run.rooms.neighbour(run.room.index, places);
  if (index < 0) throw new GameFault(`there is no room ${places > 0 ? 'after' : 'before'} ${run.room.asset.name}`);
  run.rooms.goTo(index);
}

/** A room that is not in the order is taken to be the first or the last. */
function beside({ rooms, game }: Runner, index: number, places: 1 | -1): number {
  const { roomOrder } = game.general;
  const isLoose = rooms.assets.get(index) && !roomOrder.includes(index);
  return rooms.neighbour(isLoose ? (roomOrder.at(places > 0 ? 0 : -1) ?? -1) : index, places);
}

/** Changes what a room starts with. */
function edit(run: Runner, index: number, change: (room: RoomAsset) => Partial<RoomAsset>): void {
  const room = run.rooms.assets.require(index);
  run.rooms.assets.set(index, { ...room, ...change(room) });
  // The first room is laid out before the scripts run, which may still change it.
  if (run.rooms.hasEntered || index !== run.room.index) return;
  run.rooms.forget(index);
  run.room = run.rooms.stateOf(index);
}

function editView(run: Runner, index: number, view: number, change: Partial<RoomView>): void {
  edit(run, index, ({ views }) => ({ views: views.map((old, at) => (at === view ? { ...old, ...change } : old)) }));
}

function copyOf(run: Runner, room: RoomAsset): RoomAsset {
  const ids = new Map(room.instances.map(({ id }) => [id, run.instances.newId()]));
  const renamed = (id: number): number => ids.get(id) ?? id;
  return {
    ...room,
    instances: room.instances.map((instance) => ({ ...instance, id: renamed(instance.id) })),
    layers: room.layers.map(({ content, ...layer }) => ({
      ...layer,
      content: content.kind === 'instances' ? { ...content, instanceIds: content.instanceIds.map(renamed) } : content,
    })),
  };
}

const blankView: RoomView = {
  visible: false,
  x: 0,
  y: 0,
  width: 640,
  height: 480,
  portX: 0,
  portY: 0,
  portWidth: 640,
  portHeight: 480,
  borderX: 32,
  borderY: 32,
  speedX: -1,
  speedY: -1,
  target: -1,
};

function add(run: Runner, source?: RoomAsset): number {
  const { assets } = run.rooms;
  const blank: RoomAsset = {
    name: '',
    caption: '',
    width: 640,
    height: 480,
    speed: 30,
    persistent: false,
    colour: 0xc0c0c0,
    drawColour: true,
    creationCode: -1,
    viewsEnabled: false,
    clearViewBackground: true,
    clearDisplayBuffer: true,
    backgrounds: [],
    views: new Array(8).fill(blankView),
    instances: [],
    tiles: [],
    layers: [],
  };
  return assets.add({ ...(source ? copyOf(run, source) : blank), name: `__newroom${assets.length}` });
}

const editing: Builtin[] = [
  builtin('room_add', [], (run) => run.vm.handle('room', add(run))),
  builtin('room_duplicate', [int], (run, index) => run.vm.handle('room', add(run, run.rooms.assets.require(index)))),
  builtin('room_assign', [int, int], (run, index, source) =>
    edit(run, index, ({ name }) => ({ ...copyOf(run, run.rooms.assets.require(source)), name })),
  ),
  builtin('room_set_width', [int, int], (run, index, width) => edit(run, index, () => ({ width }))),
  builtin('room_set_height', [int, int], (run, index, height) => edit(run, index, () => ({ height }))),
  builtin('room_set_persistent', [int, bool], (run, index, persistent) => edit(run, index, () => ({ persistent }))),
  builtin('room_set_view_enabled', [int, bool], (run, index, viewsEnabled) =>
    edit(run, index, () => ({ viewsEnabled })),
  ),
  builtin('room_set_background_colour', [int, int, bool], (run, index, colour, drawColour) =>
    edit(run, index, () => ({ colour, drawColour })),
  ),
  builtin(
    'room_set_viewport',
    [int, int, bool, int, int, int, int],
    (run, index, view, visible, portX, portY, portWidth, portHeight) =>
      editView(run, index, view, { visible, portX, portY, portWidth, portHeight }),
  ),
  builtin('room_get_viewport', [int, int], (run, index, view) => {
    const { visible, portX, portY, portWidth, portHeight } = run.rooms.assets.require(index).views[view] ?? {
      ...blankView,
      portWidth: 0,
      portHeight: 0,
    };
    return [Number(visible), portX, portY, portWidth, portHeight];
  }),
  builtin('room_set_camera', [int, int, int], (run, index, view, camera) => {
    run.rooms.cameraChoices.set(`${index} ${view}`, camera);
  }),
  builtin(
    'room_get_camera',
    [int, int],
    (run, index, view) => run.rooms.cameraChoices.get(`${index} ${view}`) ?? run.cameras.idInRoom(index, view),
  ),
  builtin(
    'room_set_view',
    [int, int, bool, int, int, int, int, int, int, int, int, int, int, int, int, int],
    (
      run,
      index,
      view,
      visible,
      x,
      y,
      width,
      height,
      portX,
      portY,
      portWidth,
      portHeight,
      borderX,
      borderY,
      speedX,
      speedY,
      target,
    ) =>
      editView(run, index, view, {
        visible,
        x,
        y,
        width,
        height,
        portX,
        portY,
        portWidth,
        portHeight,
        borderX,
        borderY,
        speedX,
        speedY,
        target,
      }),
  ),
  builtin(
    'room_set_background',
    [int, int, bool, bool, int, float, float, bool, bool, float, float],
    (run, index, slot, visible, foreground, background, x, y, tileX, tileY, speedX, speedY) => {
      const chosen = { visible, foreground, background, x, y, tileX, tileY, speedX, speedY, stretch: false };
      edit(run, index, ({ backgrounds }) => ({
        backgrounds: slot >= 0 && slot < 8 ? Object.assign([...backgrounds], { [slot]: chosen }) : backgrounds,
      }));
    },
  ),
  builtin(
    'room_tile_add room_tile_add_ext',
    [int, int, int, int, int, int, float, float, int, optional(float, 1), optional(float, 1), optional(float, 1)],
    (run, index, source, left, top, width, height, x, y, depth, scaleX, scaleY, alpha) => {
      const tile = {
        id: ++run.layerIds.lastTile,
        source,
        left,
        top,
        width,
        height,
        x,
        y,
        depth,
        scaleX,
        scaleY,
        alpha,
        colour: white,
      };
      edit(run, index, ({ tiles }) => ({ tiles: [...tiles, tile] }));
      return tile.id;
    },
  ),
  builtin('room_instance_clear', [int], (run, index) => edit(run, index, () => ({ instances: [] }))),
  builtin('room_tile_clear', [int], (run, index) => edit(run, index, () => ({ tiles: [] }))),
  builtin('room_instance_add', [int, float, float, int], (run, index, x, y, object) => {
    const id = run.instances.newId();
    const look = { scaleX: 1, scaleY: 1, angle: 0, colour: white, alpha: 1, imageSpeed: 1, imageIndex: 0 };
    edit(run, index, ({ instances }) => ({
      instances: [...instances, { id, object, x, y, ...look, creationCode: -1, preCreateCode: -1 }],
    }));
    return run.vm.handle('instance', id);
  }),
];

/** The value of `gamespeed_microseconds`. */
const inMicroseconds = 1;

export const roomBuiltins: readonly Builtin[] = [
  ...editing,
  builtin('room_goto', [int], (run, index) => run.rooms.goTo(index)),
  builtin('room_goto_next', [], (run) => goToNeighbour(run, 1)),
  builtin('room_goto_previous', [], (run) => goToNeighbour(run, -1)),
  builtin('room_restart', [], (run) => run.rooms.goTo(run.room.index)),
  builtin('room_next', [int], (run, index) => run.vm.handle('room', beside(run, index, 1))),
  builtin('room_previous', [int], (run, index) => run.vm.handle('room', beside(run, index, -1))),
  builtin('room_exists', [asked('room')], (run, index) => run.rooms.assets.get(index) !== undefined),
  builtin('room_get_name', [int], (run, index) => run.rooms.assets.get(index)?.name ?? '<undefined>'),
  builtin('game_end', [optional(int, 0)], (run, code) => run.request({ kind: 'end', code })),
  builtin('game_restart', [], (run) => run.request({ kind: 'restart' })),
  builtin('game_change', [text, text], (run, folder, parameters) =>
    run.request({ kind: 'change', folder, parameters }),
  ),
  builtin('game_get_speed', [int], (run, unit) => (unit === 0 ? run.gameSpeed : 1e6 / run.gameSpeed)),
  builtin('game_set_speed', [float, int], (run, speed, unit) => {
    demand(run, speed >= 0, 'the speed cannot be negative');
    if (!run.quirks.argumentsAreChecked) run.gameSpeed = unit === inMicroseconds ? 1e6 / speed : speed;
    else if (unit === 0 || unit === inMicroseconds) run.gameSpeed = (unit === 0 ? speed : speed && 1e6 / speed) || 30;
  }),
];

// biome-ignore format: a table
export const roomVariables: readonly Variable[] = [
  globalVariable('room', (run) => run.vm.handle('room', run.room.index), (run, value) => run.rooms.goTo(toInt(value, run))),
  globalVariable('room_first', (run) => run.vm.handle('room', run.game.general.roomOrder[0])),
  globalVariable('room_last', (run) => run.vm.handle('room', run.game.general.roomOrder.at(-1) ?? -1)),
  globalVariable('room_width', (run) => run.room.width, (run, value) => { run.room.width = toInt(value, run); }),
  globalVariable('room_height', (run) => run.room.height, (run, value) => { run.room.height = toInt(value, run); }),
  globalVariable('room_speed', (run) => run.gameSpeed, (run, value) => { run.gameSpeed = toReal(value, run); }),
  globalVariable('room_caption', (run) => run.room.caption, (run, value) => { run.room.caption = run.vm.display(value); }),
  globalVariable('room_persistent', (run) => Number(run.room.persistent), (run, value) => { run.room.persistent = isTruthy(value); }),
  globalVariable('background_colour', (run) => run.room.colour, (run, value) => { run.room.colour = toInt(value, run); }),
  globalVariable('background_showcolour', (run) => run.room.drawColour, (run, value) => { run.room.drawColour = isTruthy(value); }),
];
