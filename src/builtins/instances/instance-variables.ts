import { GameFault } from '../../game/errors.ts';
import type { SpriteAsset } from '../../game/images.ts';
import { setSprite } from '../../runner/animation.ts';
import { alarmCount, type Instance } from '../../runner/instance.ts';
import { setDirection, setSpeed, setVelocity } from '../../runner/motion.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy, roundHalfEven } from '../../vm/convert.ts';
import type { Value } from '../../vm/values.ts';
import { instanceField, instanceVariable, type Variable } from '../kit/declare.ts';
import { toInt, toReal } from '../kit/parameters.ts';
import { findLayer } from './instances.ts';

const toFloat = (value: Value, run: Runner): number => Math.fround(toReal(value, run));

function spriteOf(run: Runner, instance: Instance): SpriteAsset | undefined {
  return run.graphics.sprites.get(instance.sprite);
}

/** The box, for a builtin that makes the official runner work it out. */
export function boxOf(run: Runner, instance: Instance): Instance['box'] {
  run.instances.tree.refresh(instance);
  return instance.box;
}

export function setAlarm(run: Runner, instance: Instance, value: Value, alarm: number): void {
  const steps = toReal(value, run);
  instance.alarms[checkAlarm(alarm)] = (run.quirks.alarmsRoundHalfToEven ? roundHalfEven(steps) : steps) | 0;
}

export function checkAlarm(alarm: number): number {
  if (alarm < 0 || alarm >= alarmCount) throw new GameFault(`there is no alarm ${alarm}`);
  return alarm;
}

function setSolid(run: Runner, instance: Instance, value: Value): void {
  const solid = isTruthy(value);
  if (instance.leaf && solid !== instance.solid) run.instances.tree.invalidate(instance.leaf);
  instance.solid = solid;
  if (solid && !instance.leaf && !instance.destroyed) run.instances.tree.add(instance);
}

function setAngle(run: Runner, instance: Instance, value: Value): void {
  const angle = toFloat(value, run);
  if (Number.isNaN(angle) && run.quirks.boundsMustBeFinite) throw new GameFault('image_angle cannot be set to NaN');
  instance.angle = angle;
}

function setDepth(run: Runner, instance: Instance, value: Value): void {
  const depth = toFloat(value, run);
  if (instance.layer?.space) throw new GameFault('the depth of an instance on a UI layer cannot be set');
  if (depth !== instance.depth && !Number.isNaN(depth)) run.drawOrder.changeDepth(instance, depth);
}

/** Each setter is written out, rather than made by a shared function, so that V8 can inline it as a plain field access. */
// biome-ignore format: a table
export const instanceVariables: readonly Variable[] = [
  instanceField('id', 'handle'),
  instanceVariable('object_index', (run, it) => run.vm.handle('object', it.object.index)),
  instanceField('x', 'x', (run, it, value) => { it.x = toFloat(value, run); }),
  instanceField('y', 'y', (run, it, value) => { it.y = toFloat(value, run); }),
  instanceField('xprevious', 'xPrevious', (run, it, value) => { it.xPrevious = toFloat(value, run); }),
  instanceField('yprevious', 'yPrevious', (run, it, value) => { it.yPrevious = toFloat(value, run); }),
  instanceField('xstart', 'xStart', (run, it, value) => { it.xStart = toFloat(value, run); }),
  instanceField('ystart', 'yStart', (run, it, value) => { it.yStart = toFloat(value, run); }),

  instanceField('hspeed', 'hspeed', (run, it, value) => setVelocity(run, it, toReal(value, run), it.vspeed)),
  instanceField('vspeed', 'vspeed', (run, it, value) => setVelocity(run, it, it.hspeed, toReal(value, run))),
  instanceField('speed', 'speed', (run, it, value) => { if (toFloat(value, run) !== it.speed) setSpeed(run, it, toReal(value, run)); }),
  instanceField('direction', 'direction', (run, it, value) => setDirection(run, it, toReal(value, run))),
  instanceField('friction', 'friction', (run, it, value) => { it.friction = toFloat(value, run); }),
  instanceField('gravity', 'gravity', (run, it, value) => { it.gravity = toFloat(value, run); }),
  instanceField('gravity_direction', 'gravityDirection', (run, it, value) => { it.gravityDirection = toFloat(value, run); }),

  instanceVariable('visible', (_, it) => Number(it.visible), (_, it, value) => { it.visible = isTruthy(value); }),
  instanceVariable('solid', (_, it) => Number(it.solid), setSolid),
  instanceVariable('persistent', (_, it) => Number(it.persistent), (_, it, value) => { it.persistent = isTruthy(value); }),
  instanceVariable('alarm', (_, it, alarm) => it.alarms[alarm] ?? -1, setAlarm),
  instanceField('depth', 'depth', setDepth),
  instanceVariable('layer', (run, it) => run.vm.handle('layer', it.layer?.id ?? -1), (run, it, value) => {
    const layer = findLayer(run, value);
    if (layer) run.drawOrder.place(it, layer);
  }),

  instanceVariable('sprite_index', (run, it) => run.vm.handle('sprite', it.sprite), (run, it, value) => setSprite(run, it, toInt(value, run))),
  instanceVariable('mask_index', (run, it) => run.vm.handle('sprite', it.mask), (run, it, value) => { it.mask = toInt(value, run); }),
  instanceField('image_index', 'imageIndex', (run, it, value) => { it.imageIndex = toFloat(value, run); }),
  instanceField('image_speed', 'imageSpeed', (run, it, value) => { it.imageSpeed = toFloat(value, run); }),
  instanceVariable('image_single', (_, it) => (it.imageSpeed === 0 ? it.imageIndex : -1), (run, it, value) => {
    const frame = toFloat(value, run);
    it.imageSpeed = frame < 0 ? 1 : 0;
    if (frame >= 0) it.imageIndex = frame;
  }),
  instanceField('image_xscale', 'scaleX', (run, it, value) => { it.scaleX = toFloat(value, run); }),
  instanceField('image_yscale', 'scaleY', (run, it, value) => { it.scaleY = toFloat(value, run); }),
  instanceField('image_angle', 'angle', setAngle),
  instanceField('image_alpha', 'alpha', (run, it, value) => { it.alpha = toFloat(value, run); }),
  instanceVariable('image_blend', (_, it) => it.blend >>> 0, (run, it, value) => { it.blend = toInt(value, run); }),
  instanceVariable('image_number', (run, it) => spriteOf(run, it)?.frames.length ?? 0),
  instanceVariable('sprite_width', (run, it) => Math.fround((spriteOf(run, it)?.width ?? 0) * it.scaleX)),
  instanceVariable('sprite_height', (run, it) => Math.fround((spriteOf(run, it)?.height ?? 0) * it.scaleY)),
  instanceVariable('sprite_xoffset', (run, it) => Math.fround((spriteOf(run, it)?.originX ?? 0) * it.scaleX)),
  instanceVariable('sprite_yoffset', (run, it) => Math.fround((spriteOf(run, it)?.originY ?? 0) * it.scaleY)),

  // UI layers are not loaded, and a game that has them says so.

  instanceVariable('bbox_left', (run, it) => boxOf(run, it).left),
  instanceVariable('bbox_top', (run, it) => boxOf(run, it).top),
  instanceVariable('bbox_right', (run, it) => boxOf(run, it).right),
  instanceVariable('bbox_bottom', (run, it) => boxOf(run, it).bottom),
];
