import { GameFault } from '../../game/errors.ts';
import { type Area, areaAt } from '../../graphics/area.ts';
import { white } from '../../graphics/colour.ts';
import { identity } from '../../graphics/matrix.ts';
import { defaultPipeline } from '../../graphics/pipeline.ts';
import { Event } from '../event-keys.ts';
import { UiLayers } from '../interface/ui-layers.ts';
import type { Runner } from '../runner.ts';
import { inPerspective } from './cameras.ts';
import { drawPass, runScript } from './draw-pass.ts';
import { mouseInGui } from './pointer.ts';
import { hasOnlyHiddenViews, type Shot, shotsOf } from './views.ts';

/** Each event of the room's drawing, and its like in the GUI. */
const passes = [
  [Event.drawBegin, Event.drawGuiBegin],
  [Event.draw, Event.drawGui],
  [Event.drawEnd, Event.drawGuiEnd],
] as const;

/** Draws one frame: the room through each view onto the stage, then the stage and the GUI onto the window. */
export function drawFrame(run: Runner): void {
  const { graphics, screen, room } = run;
  if (run.drawnFrame < 0 && graphics.surfaces.made === 1) screen.oldestSurfaceId = screen.applicationSurface.id;
  run.drawnFrame = run.frame;
  const { targets } = graphics;
  if (targets.depth > 0) throw new GameFault('a surface_set_target has no surface_reset_target');
  if (screen.applySizes()) run.events.broadcast(Event.windowResize);
  const shots = hasOnlyHiddenViews(room) ? [] : shotsOf(run, screen.stage);
  for (const { camera } of shots) update(run, camera);
  resetWorld(run);
  run.drawOrder.startDrawing();
  targets.set(screen.window);
  if (screen.usesApplicationSurface || room.asset.clearDisplayBuffer) graphics.clear(screen.colour, 1);
  const ui = run.started(UiLayers);
  run.cameras.fitBuiltIn(screen.window);
  drawPass(run, Event.preDraw);
  ui?.pass(Event.preDraw);
  targets.set(screen.stage);
  if (room.viewsEnabled && room.asset.clearViewBackground) graphics.clear(screen.colour, 0);
  else screen.stage.branch();
  run.cameras.fitBuiltIn(shots[0]?.camera === run.cameras.builtIn ? room : screen.stage);
  for (const shot of shots) drawShot(run, shot);
  run.cameras.fitBuiltIn(screen.window);
  run.viewIndex = room.viewsEnabled && run.quirks.lastViewStaysCurrent ? room.views.length - 1 : 0;
  graphics.depth = 0;
  targets.set(screen.window);
  drawPass(run, Event.postDraw);
  ui?.pass(Event.postDraw, 'viewports');
  resetWorld(run);
  if (screen.usesApplicationSurface && screen.drawsApplicationSurface) present(run);
  graphics.setView(screen.guiLens, 0);
  // Instances on the display have their plain draw events here, and no others.
  for (const [plain, gui] of passes) {
    if (plain === Event.draw) ui?.draw('display', screen.guiView);
    else ui?.pass(plain, 'display');
    drawPass(run, gui);
    ui?.pass(gui, 'viewports');
  }
  run.drawOrder.endDrawing();
  drawCursor(run);
  run.viewIndex = 0;
  graphics.endFrame();
  for (const background of room.backgrounds) background.step();
}

/** A view's camera that was moved, sized or turned in the Step event follows its target once more before collisions. */
export function updateReframedCameras(run: Runner): void {
  const { room, cameras } = run;
  if (cameras.reframed.size === 0 || !room.viewsEnabled) return;
  for (const view of room.views) {
    const camera = view.visible ? cameras.get(view.camera) : undefined;
    if (camera && cameras.reframed.delete(camera)) update(run, camera);
  }
}

function update(run: Runner, camera: Shot['camera']): void {
  if (camera.updateScript === undefined) camera.follow(run);
  else runScript(run, camera.updateScript);
}

function resetWorld({ graphics, quirks }: Runner): void {
  if (quirks.framesResetWorld && graphics.transform.world !== identity)
    graphics.transform = graphics.transform.withWorld(identity);
}

function drawShot(run: Runner, { index, camera, port, surface: surfaceId }: Shot): void {
  const { graphics, room, cameras } = run;
  const surface = graphics.surfaces.get(surfaceId);
  const area = surface ? areaAt(0, 0, surface.width, surface.height) : port;
  graphics.targets.set(surface ?? run.screen.stage);
  run.viewIndex = index;
  cameras.active = camera;
  cameras.applied = undefined;
  runScript(run, camera.beginScript);
  graphics.transform = camera.transform(graphics.transform, area);
  if (cameras.is3d && cameras.hasPerspective)
    graphics.transform = inPerspective(graphics.transform, camera.area, camera.angle);
  graphics.clearDepth(1, 0, area);
  if (room.drawColour && !run.quirks.layers) graphics.clear(room.colour, 1, area);
  for (const [key] of passes) {
    if (key === Event.draw) drawBackgrounds(run, false);
    drawPass(run, key);
    if (key === Event.draw) drawBackgrounds(run, true);
    drawViewportLayers(run, camera, area, key);
  }
  runScript(run, camera.endScript);
  cameras.active = undefined;
}

/** Those of 1.4, which come after Draw Begin and before Draw End. */
function drawBackgrounds(run: Runner, inFront: boolean): void {
  for (const background of run.room.backgrounds) if (background.foreground === inFront) background.draw(run);
}

/** They are as large as the camera's view, but do not move or turn with it. */
function drawViewportLayers(run: Runner, camera: Shot['camera'], port: Area, key: number): void {
  const layers = run.started(UiLayers);
  if (!layers) return;
  const { transform } = run.graphics;
  const view = areaAt(0, 0, camera.width, camera.height);
  run.graphics.setView(view, 0, port);
  if (key === Event.draw) layers.draw('viewports', view);
  else layers.pass(key, 'viewports');
  run.graphics.transform = transform;
}

/** The application surface goes onto the window unblended, so its alpha does not show. */
function present({ graphics, screen }: Runner): void {
  const { gpu, images } = graphics;
  const { left, top, right, bottom } = screen.stageArea;
  const { state } = gpu;
  if (screen.applicationSurface.isFreed) return;
  gpu.set('blend', false);
  gpu.set('pipeline', defaultPipeline);
  images.surface(screen.applicationSurface).stretched(left, top, right - left, bottom - top, white, 1);
  gpu.state = state;
}

function drawCursor(run: Runner): void {
  const { graphics, screen } = run;
  const sprite = graphics.sprites.get(run.cursorSprite);
  if (!sprite) return;
  const { x, y } = mouseInGui(run);
  graphics.setView(screen.guiLens, 0);
  graphics.images.sprite(sprite, run.frame - 1).draw(x, y, 1, 1, 0, white, 1);
}
