import { GameFault } from '../../game/errors.ts';
import type { Bitmap } from '../../game/images.ts';
import { type Area, areaAt } from '../../graphics/area.ts';
import { checkPictureSize, wordsOf } from '../../graphics/bitmap.ts';
import { white } from '../../graphics/colour.ts';
import { formats, SurfaceFormat } from '../../graphics/planes.ts';
import type { Surface } from '../../graphics/surface.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, int, maybeIndex, optional, parameter, text } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';
import { surface } from './parameters.ts';
import { grab, savePicture } from './picture-files.ts';
import { texturePointer } from './texture-pointers.ts';

const mostTargets = 4;

/** Whether the game has asked for surfaces to be made without a depth buffer. */
class DepthChoices {
  disabled = false;
}

function create(run: Runner, width: number, height: number, format: number): Value {
  if (!formats.has(format)) throw new GameFault(`${format} is not a surface format`);
  const made = run.graphics.surfaces.create(width, height, { format, hasDepth: !run.service(DepthChoices).disabled });
  return run.vm.handle('surface', made.id);
}

/** The application surface is made when the first frame is drawn. */
function exists(run: Runner, id: number): boolean {
  const found = run.graphics.surfaces.get(id);
  return found !== undefined && (found !== run.screen.applicationSurface || run.drawnFrame > 0);
}

function checkNotTarget({ graphics, quirks, screen }: Runner, it: Surface | undefined): void {
  if (it && it !== screen.applicationSurface && quirks.targetsAreGuarded && graphics.targets.holds(it))
    throw new GameFault('a surface cannot be freed or resized while it is a target');
}

function resize(run: Runner, resized: Surface, width: number, height: number): void {
  checkNotTarget(run, resized);
  checkPictureSize(width, height);
  if (resized === run.screen.applicationSurface) run.screen.resizeApplicationSurface({ width, height });
  else run.graphics.surfaces.resize(resized, width, height);
}

/** 0xAABBGGRR, or 0 outside the surface. */
function pixelOf(source: Surface, x: number, y: number): number {
  if (source.isFreed || x < 0 || y < 0 || x >= source.width || y >= source.height) return 0;
  return wordsOf(source.peekAt(x, y))[y * source.width + x] >>> 0;
}

/** A float surface gives its four channels as an array. */
function colourOf(source: Surface, x: number, y: number, mask: number): Value {
  const { format } = source.kind;
  if (format === SurfaceFormat.r8) return pixelOf(source, x, y) & 255;
  if ((formats.get(format)?.bits ?? 8) < 16) return (pixelOf(source, x, y) & mask) >>> 0;
  const isInside = x >= 0 && y >= 0 && x < source.width && y < source.height;
  const colour = isInside ? source.peekAt(x, y).planes?.colour : undefined;
  const channels = [0, 1, 2, 3].map((channel) => colour?.[(y * source.width + x) * 4 + channel] || 0);
  return mask === white ? channels.slice(0, 3) : channels;
}

function setTargetAt(run: Runner, output: number, target: Surface): boolean {
  if (output < 0 || output >= mostTargets) return false;
  if (output === 0) run.graphics.targets.push(target);
  else run.graphics.targets.add(output, target);
  return true;
}

function setTarget(run: Runner, target: Surface, depth: number | undefined): boolean {
  if (depth !== undefined && depth >= 0 && depth !== target.id) run.notice('shared-depth-buffer');
  run.graphics.targets.push(target);
  return true;
}

function opaque(picture: Bitmap): Bitmap {
  for (let at = 3; at < picture.data.length; at += 4) picture.data[at] = 255;
  return picture;
}

const maybeSurface = parameter((value, run) => run.graphics.surfaces.get(maybeIndex.convert(value, run)));
const part = [int, int, int, int] as const;

function copy(run: Runner, destination: Surface, x: number, y: number, source: Surface, area: Area): void {
  const blends = run.quirks.surfaceCopiesBlend && destination.id !== run.screen.oldestSurfaceId;
  run.graphics.copySurface(destination, x, y, source, area, blends);
}

export const surfaceBuiltins: readonly Builtin[] = [
  builtin.moderate('surface_create', [int, int, optional(int, SurfaceFormat.rgba8)], create),
  builtin.moderate('surface_exists', [asked('surface')], exists),
  builtin.moderate('surface_free', [maybeIndex], (run, id) => {
    checkNotTarget(run, run.graphics.surfaces.get(id));
    run.graphics.surfaces.free(id);
  }),
  builtin.moderate('surface_resize', [surface, int, int], resize),
  builtin.moderate('surface_get_width', [maybeSurface], (_, it) => it?.width ?? -1),
  builtin.moderate('surface_get_height', [maybeSurface], (_, it) => it?.height ?? -1),
  builtin.moderate('surface_get_texture', [maybeSurface], texturePointer),
  builtin.moderate('surface_get_format', [maybeSurface], (_, it) => it?.kind.format ?? 0),
  builtin.moderate('surface_format_is_supported', [int], (_, format) => formats.has(format)),
  builtin.moderate('surface_depth_disable', [bool], (run, disabled) => {
    run.service(DepthChoices).disabled = disabled;
  }),
  builtin.moderate('surface_get_depth_disable', [], (run) => run.service(DepthChoices).disabled),
  builtin.moderate('surface_has_depth', [surface], (_, { kind }) => kind.hasDepth),
  builtin.moderate('surface_set_target', [surface, optional(maybeIndex)], setTarget),
  builtin.moderate('surface_set_target_ext', [int, surface], setTargetAt),
  builtin.moderate('surface_get_target_ext', [int], (run, output) => run.graphics.targets.at(output)?.id ?? -1),
  builtin.moderate('surface_get_target_depth', [], ({ graphics: { targets } }) =>
    targets.current.kind.hasDepth ? targets.current.id : -1,
  ),
  builtin.moderate('surface_reset_target', [], (run) => {
    const { targets } = run.graphics;
    // While the room is drawn, the official runner's own target is on the stack.
    if (targets.depth === 0 && targets.current === run.screen.window && run.quirks.surfaceResetNeedsTarget)
      throw new GameFault('a surface_reset_target has no surface_set_target');
    return targets.pop();
  }),
  builtin.moderate('surface_get_target', [], (run) => run.graphics.targets.current.id),
  builtin.moderate('surface_copy', [surface, int, int, surface], (run, destination, x, y, source) =>
    copy(run, destination, x, y, source, areaAt(0, 0, source.width, source.height)),
  ),
  builtin.moderate(
    'surface_copy_part',
    [surface, int, int, surface, ...part],
    (run, destination, x, y, source, ...area) => copy(run, destination, x, y, source, areaAt(...area)),
  ),
  builtin.moderate('surface_getpixel', [surface, int, int], (_, source, x, y) => colourOf(source, x, y, white)),
  builtin.moderate('surface_getpixel_ext', [surface, int, int], (_, source, x, y) => colourOf(source, x, y, -1)),
  builtin.moderate('draw_getpixel', [int, int], (run, x, y) => pixelOf(run.graphics.targets.current, x, y) & white),
  builtin.moderate('draw_getpixel_ext', [int, int], (run, x, y) => pixelOf(run.graphics.targets.current, x, y)),
  builtin.verySlow('surface_save', [surface, text], (run, source, path) => savePicture(run, path, source.peek())),
  builtin.verySlow('surface_save_part', [surface, text, ...part], (run, source, path, ...area) =>
    savePicture(run, path, grab(source, ...area)),
  ),
  builtin.verySlow('screen_save', [text], (run, path) => savePicture(run, path, opaque(run.screen.window.read()))),
  builtin.verySlow('screen_save_part', [text, ...part], (run, path, ...area) =>
    savePicture(run, path, opaque(grab(run.screen.window, ...area))),
  ),
];
