import type { Point } from '../../game/point.ts';
import type { Size } from '../../graphics/area.ts';
import { type Area, areaAt } from '../../graphics/area.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';
import type { Camera } from './cameras.ts';
import { portsExtent, type Shot, shotsOf } from './views.ts';

/** The pixel under the mouse, if the stage had this size. */
function mouseOnStage(run: Runner, stage: Size, view?: number): Point & { readonly shot: Shot | undefined } {
  const { stageArea } = run.screen;
  const { mouse } = run.input;
  const x = Math.trunc(((mouse.x - stageArea.left) * stage.width) / (stageArea.right - stageArea.left));
  const y = Math.trunc(((mouse.y - stageArea.top) * stage.height) / (stageArea.bottom - stageArea.top));
  const isChosen = ({ index, port }: Shot): boolean =>
    view === undefined ? x >= port.left && x < port.right && y >= port.top && y < port.bottom : index === view;
  const shots = shotsOf(run, stage);
  return { x, y, shot: shots.findLast(isChosen) ?? shots[0] };
}

/** Where the mouse is in the room, through the given view or else the topmost one under it. */
export function mouseInRoom(run: Runner, view?: number): Point {
  const { x, y, shot } = mouseOnStage(run, portsExtent(run), view);
  if (!shot) return { x: 0, y: 0 };
  const { port, camera } = shot;
  if (run.cameras.reframed.size > 0) run.cameras.reframed.delete(camera);
  const across = (x - port.left) / (port.right - port.left);
  const down = (y - port.top) / (port.bottom - port.top);
  const isPlain = camera.angle === 0 && !camera.viewMatrix && !camera.projectionMatrix;
  if (isPlain && camera === run.cameras.builtIn) return { x: x + 0, y: y + 0 };
  if (isPlain) {
    const place = run.quirks.layers
      ? unproject(run, across, down, camera)
      : { x: camera.x + across * camera.width, y: camera.y + down * camera.height };
    return { x: wholePixel(run, place.x), y: wholePixel(run, place.y) };
  }
  const { matrix } = camera.transform(run.graphics.transform, port);
  const [clipX, clipY] = [2 * across - 1 - matrix[12], 1 - 2 * down - matrix[13]];
  const determinant = matrix[0] * matrix[5] - matrix[1] * matrix[4];
  return {
    x: wholePixel(run, (clipX * matrix[5] - clipY * matrix[4]) / determinant),
    y: wholePixel(run, (clipY * matrix[0] - clipX * matrix[1]) / determinant),
  };
}

/** Through the inverse of the camera's matrices, by cofactors in 32 bits, whose rounding decides the ties. */
function unproject(run: Runner, across: number, down: number, { x, y, width, height }: Camera): Point {
  const { fround } = Math;
  const [scaleX, scaleY] = [fround(2 / width), fround(2 / height)];
  const scaleZ = fround(1 / (run.quirks.camerasReachFromZero ? 32000 : 31999));
  const [minorX, minorY] = [fround(scaleY * scaleZ), fround(scaleX * scaleZ)];
  const inverse = fround(1 / fround(scaleX * minorX));
  const [shiftX, shiftY] = [fround(fround(x + width / 2) * scaleX), fround(fround(y + height / 2) * scaleY)];
  const along = (share: number, minor: number, shift: number): number =>
    fround(fround(2 * fround(share) - 1) * fround(minor * inverse)) + fround(fround(shift) * inverse);
  return { x: along(across, minorX, fround(shiftX * scaleY) * scaleZ), y: along(down, minorY, shiftY * minorY) };
}

function wholePixel({ quirks }: Runner, position: number): number {
  const near = Math.fround(position);
  return (
    (quirks.mouseIsTruncated ? Math.trunc(near) : quirks.layers ? Math.trunc(near + 0.5) : roundHalfEven(near)) + 0
  );
}

export function mouseInGui(run: Runner): Point {
  const { guiLens, window } = run.screen;
  const { mouse } = run.input;
  return {
    x: Math.floor(guiLens.left + (mouse.x * (guiLens.right - guiLens.left)) / window.width),
    y: Math.floor(guiLens.top + (mouse.y * (guiLens.bottom - guiLens.top)) / window.height),
  };
}

/** `mouse_x` and `mouse_y`. An instance on a viewport's layer gets those of the room. */
export function mouseVariables(run: Runner): Point {
  return run.events.instance?.layer?.space === 'display' ? mouseInGui(run) : mouseInRoom(run);
}

/** In the coordinates of an instance, which may be on a UI layer. */
export function mouseFor(run: Runner, instance: Instance | undefined): Point {
  const space = instance?.layer?.space;
  if (space !== 'viewports') return space ? mouseInGui(run) : mouseInRoom(run);
  const { x, y, shot } = mouseOnStage(run, run.screen.stage);
  if (!shot) return { x: Math.floor(x), y: Math.floor(y) };
  const { port, camera } = shot;
  return {
    x: Math.floor(((x - port.left) * camera.width) / (port.right - port.left)),
    y: Math.floor(((y - port.top) * camera.height) / (port.bottom - port.top)),
  };
}

/** Where the window shows a point in an instance's coordinates, through the first view, unturned. */
export function inWindow(run: Runner, instance: Instance, { x, y }: Point): Point | undefined {
  const { stage, stageArea, guiView, window } = run.screen;
  const across = ({ x, y }: Point, from: Area, to: Area): Point => ({
    x: to.left + ((x - from.left) * (to.right - to.left)) / (from.right - from.left),
    y: to.top + ((y - from.top) * (to.bottom - to.top)) / (from.bottom - from.top),
  });
  const space = instance.layer?.space;
  if (space === 'display') return across({ x, y }, guiView, areaAt(0, 0, window.width, window.height));
  const [shot] = shotsOf(run, stage);
  if (!shot) return undefined;
  const { camera, port } = shot;
  const seen = space ? areaAt(0, 0, camera.width, camera.height) : camera.area;
  return across(across({ x, y }, seen, port), areaAt(0, 0, stage.width, stage.height), stageArea);
}
