import type { RoomView } from '../../game/rooms.ts';
import { type Area, areaAt } from '../../graphics/area.ts';
import type { Runner } from '../runner.ts';
import type { Size } from '../settings.ts';
import type { Camera } from './cameras.ts';

export class View {
  visible = false;
  portX = 0;
  portY = 0;
  portWidth = 640;
  portHeight = 480;
  surface = -1;
  camera: number;
  /** The camera that was made for it, and that goes with the room. */
  readonly roomCamera: Camera;

  constructor(camera: Camera, settings: RoomView | undefined) {
    this.roomCamera = camera;
    this.camera = camera.id;
    if (!settings) return;
    const { visible, portX, portY, portWidth, portHeight } = settings;
    Object.assign(this, { visible, portX, portY, portWidth, portHeight });
  }
}

/** A camera, and the pixels of the target that it fills. */
export interface Shot {
  /** The value of `view_current`. */
  readonly index: number;
  readonly camera: Camera;
  readonly port: Area;
  /** Where it is drawn instead, if that surface exists. */
  readonly surface: number;
}

/** The size in which ports are given: that of the visible ones together, or of a room that has none. */
export function portsExtent(run: Runner): Size {
  const { room } = run;
  if (!room.viewsEnabled || !room.views.some(isVisible)) return { width: room.width, height: room.height };
  let width = 1;
  let height = 1;
  for (const view of room.views) {
    if (!view.visible || run.graphics.surfaces.get(view.surface)) continue;
    width = Math.max(width, view.portX + view.portWidth);
    height = Math.max(height, view.portY + view.portHeight);
  }
  return { width, height };
}

/** What the room shows on a target of this size. The visible ports together are stretched to fill it. */
export function shotsOf(run: Runner, target: Size): Shot[] {
  const { room, cameras } = run;
  if (!room.viewsEnabled || !room.views.some(isVisible)) return [wholeRoomShot(run, target)];
  const { width, height } = portsExtent(run);
  const scaleX = target.width / width;
  const scaleY = target.height / height;
  const shots: Shot[] = [];
  for (let index = 0; index < room.views.length; index++) {
    const view = room.views[index];
    const camera = view.visible ? cameras.get(view.camera) : undefined;
    if (!camera) continue;
    const { portX, portY, portWidth, portHeight, surface } = view;
    const port = areaAt(
      pixels(portX, scaleX),
      pixels(portY, scaleY),
      pixels(portWidth, scaleX),
      pixels(portHeight, scaleY),
    );
    shots.push({ index, camera, port, surface });
  }
  return shots;
}

/** Such a room is not drawn, though the mouse is placed as if it had no views. */
export function hasOnlyHiddenViews({ viewsEnabled, views }: Runner['room']): boolean {
  return viewsEnabled && !views.some(isVisible);
}

const isVisible = (view: View): boolean => view.visible;
const pixels = (length: number, scale: number): number => Math.floor(length * scale + 0.001);

function wholeRoomShot({ cameras }: Runner, target: Size): Shot {
  const camera = cameras.get(cameras.defaultId) ?? cameras.builtIn;
  return { index: 0, camera, port: areaAt(0, 0, target.width, target.height), surface: -1 };
}
