import { type Matrix, multiply } from '../../../graphics/matrix.ts';
import type { Struct, Value } from '../../../vm/values.ts';
import { framesPerStep } from '../../animation.ts';
import type { Runner } from '../../runner.ts';
import { LoopMode, SequenceStructs, TrackType } from './sequence-structs.ts';
import { fieldsOf } from './struct-fields.ts';
import { keyAt, type Look, lookAt, matrixOf } from './track-values.ts';

/** A track at one moment, with all that its parents add. */
export interface Pose {
  readonly track: Value;
  readonly type: number;
  /** That of the key that the head is in, if any. */
  readonly data: Value;
  readonly isShown: boolean;
  readonly look: Look;
  /** From the track to its element. */
  readonly matrix: Matrix;
  /** 0xBBGGRR. */
  readonly colour: number;
  readonly alpha: number;
  /** Steps of the game since the key began. */
  readonly age: number;
  /** Topmost first. */
  readonly parts: readonly Pose[];
}

interface Frame {
  readonly sequence: Value;
  readonly head: number;
  readonly matrix: Matrix;
  /** Alpha, red, green and blue. */
  readonly tint: readonly number[];
}

const holders: ReadonlySet<number> = new Set([
  TrackType.Group,
  TrackType.ClipMask,
  TrackType.ClipMask_Mask,
  TrackType.ClipMask_Subject,
]);

export function sequenceFramesPerStep(run: Runner, sequence: Value): number {
  const fields = fieldsOf(run);
  const speedType = fields.number(sequence, 'playbackSpeedType') > 0 ? 'framesPerGameFrame' : 'framesPerSecond';
  return framesPerStep(run, { speed: fields.number(sequence, 'playbackSpeed'), speedType });
}

/** Where the head of a sequence inside another is, `frames` after its start. */
function innerHead(run: Runner, sequence: Value, frames: number): number {
  const length = fieldsOf(run).number(sequence, 'length');
  const mode = fieldsOf(run).number(sequence, 'loopmode');
  if (mode === LoopMode.once) return Math.min(frames, length);
  return (mode === LoopMode.loop ? frames % length : length - Math.abs((frames % (2 * length)) - length)) || 0;
}

export function poseSequence(run: Runner, frame: Frame): Pose[] {
  const [originX, originY] = ['xorigin', 'yorigin'].map((name) => fieldsOf(run).number(frame.sequence, name));
  const matrix = multiply(matrixOf({ x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0, originX, originY }), frame.matrix);
  return poseTracks(run, frame.sequence, { ...frame, matrix });
}

function poseTracks(run: Runner, holder: Value, frame: Frame): Pose[] {
  const fields = fieldsOf(run);
  return fields.list(holder, 'tracks').flatMap((track) => {
    const type = fields.number(track, 'type');
    const isParameter = type >= TrackType.Real && type <= TrackType.String;
    return isParameter || fields.number(track, 'enabled', 1) === 0 ? [] : poseTrack(run, track, type, frame);
  });
}

function poseTrack(run: Runner, track: Value, type: number, frame: Frame): Pose {
  const fields = fieldsOf(run);
  const { sequence, head } = frame;
  const key = keyAt(run, track, head, fields.number(sequence, 'length'));
  const look = lookAt(run, track, head);
  const matrix = multiply(matrixOf(look), frame.matrix);
  const tint = look.colour.map((part, at) => part * frame.tint[at]);
  const [red, green, blue] = tint.slice(1).map((part) => Math.round(255 * Math.max(0, Math.min(1, part))));
  const [data] = fields.list(key, 'channels');
  const age = (head - fields.number(key, 'frame')) / sequenceFramesPerStep(run, sequence) || 0;
  const inner = type === TrackType.Sequence && run.service(SequenceStructs).find(fields.get(data, 'sequence'));
  const parts = run.vm.nested(() => {
    if (!inner) return holders.has(type) ? poseTracks(run, track, { ...frame, matrix, tint }) : [];
    const frames = look.imageIndex ?? age * look.imageSpeed * sequenceFramesPerStep(run, inner);
    return poseSequence(run, { sequence: inner, head: innerHead(run, inner, frames), matrix, tint });
  });
  const isShown = (data !== undefined || holders.has(type)) && fields.number(track, 'visible', 1) > 0;
  const colour = red | (green << 8) | (blue << 16);
  return { track, type, data, isShown, look, matrix, colour, alpha: tint[0], age, parts };
}

/** All that is shown, at any depth. */
export function shownIn(poses: readonly Pose[]): Pose[] {
  return poses.flatMap((pose) => (pose.isShown ? [pose, ...shownIn(pose.parts)] : []));
}

/** An item of `activeTracks`. */
export function describePose(run: Runner, pose: Pose, parent: Struct, actorOf: (pose: Pose) => Value): Struct {
  const fields = fieldsOf(run);
  const { track, data, look, matrix, parts } = pose;
  const [alpha, ...rgb] = look.colour;
  return fields.make({
    track,
    activeTracks: parts.map((part) => describePose(run, part, parent, actorOf)),
    parent,
    matrix: [...matrix],
    posx: look.x,
    posy: look.y,
    rotation: look.angle,
    xorigin: look.originX,
    yorigin: look.originY,
    scalex: look.scaleX,
    scaley: look.scaleY,
    colourmultiply: [...rgb, alpha],
    imageindex: look.imageIndex ?? 0,
    imagespeed: look.imageSpeed,
    spriteIndex: fields.get(data, 'spriteIndex'),
    instanceID: actorOf(pose),
  });
}
