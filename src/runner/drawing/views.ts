import type { RoomView } from '../../game/rooms.ts';
import { type Area, areaAt } from '../../graphics/area.ts';
import type { Runner } from '../runner.ts';
import type { Size } from '../settings.ts';
import type { Camera, Cameras } from './cameras.ts';

export const viewCount = 8;

export class View {
  visible = false;
  portX = 0;
  portY = 0;
  portWidth = 640;
  portHeight = 480;
  surface = -1;
  camera: number;
  /** The camera that was made for it, and that goes with the room. */
  readonly roomCamera: number;

  constructor(cameras: Cameras, settings: RoomView | undefined) {
    const camera = cameras.create();
    this.camera = this.roomCamera = camera.id;
    if (!settings) return;
    const { visible, portX, portY, portWidth, portHeight, ...lens } = settings;
    Object.assign(this, { visible, portX, portY, portWidth, portHeight });
    Object.assign(camera, lens);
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

/** What the room shows on a target of this size. The visible ports together are stretched to fill it. */
export function shotsOf(run: Runner, target: Size): Shot[] {
  const { room, cameras } = run;
  const views = room.viewsEnabled ? room.views.filter((view) => view.visible) : [];
  if (views.length === 0) {
    const { builtIn } = cameras;
    if (builtIn.width !== room.width || builtIn.height !== room.height) {
      Object.assign(builtIn, { x: 0, y: 0, width: room.width, height: room.height });
    }
    const camera = cameras.get(cameras.defaultId) ?? builtIn;
    return [{ index: 0, camera, port: areaAt(0, 0, target.width, target.height), surface: -1 }];
  }
  const onTarget = views.filter((view) => !run.graphics.surfaces.get(view.surface));
  const scaleX = target.width / Math.max(1, ...onTarget.map((view) => view.portX + view.portWidth));
  const scaleY = target.height / Math.max(1, ...onTarget.map((view) => view.portY + view.portHeight));
  const pixels = (length: number, scale: number): number => Math.floor(length * scale + 0.001);
  return views.flatMap((view) => {
    const camera = cameras.get(view.camera);
    const { portX, portY, portWidth, portHeight, surface } = view;
    const port = areaAt(
      pixels(portX, scaleX),
      pixels(portY, scaleY),
      pixels(portWidth, scaleX),
      pixels(portHeight, scaleY),
    );
    return camera ? [{ index: room.views.indexOf(view), camera, port, surface }] : [];
  });
}
