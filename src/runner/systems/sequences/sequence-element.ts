import { identity, type Matrix, multiply } from '../../../graphics/matrix.ts';
import { toNumber } from '../../../vm/convert.ts';
import type { Struct, Value } from '../../../vm/values.ts';
import type { Instance } from '../../instance.ts';
import { ElementType, LayerElement } from '../../layers/layer.ts';
import { moveTo } from '../../motion.ts';
import type { Runner } from '../../runner.ts';
import { audioOf } from '../audio.ts';
import { Broadcasts } from '../broadcasts.ts';
import { Actors } from './actors.ts';
import { drawPoses } from './draw-tracks.ts';
import { describePose, type Pose, poseSequence, sequenceFramesPerStep, shownIn } from './evaluate.ts';
import { instanceKeysIn, LoopMode, SequenceStructs, TrackType } from './sequence-structs.ts';
import { asFloat, fieldsOf, notNegative, readOnly, type StructFields } from './struct-fields.ts';
import { matrixOf } from './track-values.ts';

/** A playing sequence. Its head and the rest of its state are the fields of `struct`, which the game may change. */
export class SequenceElement extends LayerElement {
  readonly type: number = ElementType.sequence;
  readonly struct: Struct;
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  angle = 0;
  /** `sequence_instance_override_object`: an object or an instance, by the object that it replaces. */
  readonly overrides = new Map<number, number>();
  private readonly fields: StructFields;
  /** By their keys' data. */
  private readonly actors = new Map<Value, Instance>();
  private readonly guests = new Set<Instance>();
  private poses: readonly Pose[] = [];
  private hasStarted = false;
  /** Whether the head moved in this step. */
  private hasMoved = false;

  constructor(run: Runner, sequence: Struct) {
    super();
    this.fields = fieldsOf(run);
    const state = { headPosition: 0, headDirection: 1, speedScale: 1, volume: 1, paused: false, finished: false };
    this.struct = this.fields.make(
      { sequence, ...state, elementID: -1, activeTracks: [] },
      {
        sequence: (value, old) => run.service(SequenceStructs).find(value) ?? old,
        headPosition: (value) => Math.min(notNegative(value), this.fields.number(this.sequence, 'length')),
        headDirection: (value, old) => Math.sign(toNumber(value)) || old,
        speedScale: asFloat,
        volume: notNegative,
        paused: readOnly,
        finished: readOnly,
      },
    );
  }

  get sequence(): Value {
    return this.fields.get(this.struct, 'sequence');
  }

  get isHalted(): boolean {
    return this.fields.number(this.struct, 'paused') !== 0 || this.fields.number(this.struct, 'finished') !== 0;
  }

  get isPlaying(): boolean {
    return this.hasMoved && !this.isHalted;
  }

  /** Calls one of the sequence's event functions, if it has it. */
  fire(run: Runner, event: string): void {
    this.call(run, this.fields.get(this.sequence, `event_${event}`));
  }

  start(run: Runner): void {
    if (this.hasStarted) return;
    this.hasStarted = true;
    this.fire(run, 'create');
  }

  /** Moves the head, poses the tracks, and then sends what the head has passed. */
  update(run: Runner): void {
    const { fields, struct, sequence } = this;
    this.hasMoved = !this.isHalted;
    const isPassed = this.hasMoved ? this.advance(run) : undefined;
    for (const data of instanceKeysIn(run, sequence)) if (!this.actors.has(data)) this.cast(run, data);
    const sounding = new Set(shownIn(this.poses).map(({ data }) => data));
    const head = fields.number(struct, 'headPosition');
    this.poses = poseSequence(run, { sequence, head, matrix: identity, tint: [1, 1, 1, 1] });
    const actorOf = ({ data }: Pose): Value => this.actors.get(data)?.handle;
    fields.set(struct, { activeTracks: this.poses.map((pose) => describePose(run, pose, struct, actorOf)) });
    const shown = shownIn(this.poses);
    this.directActors(shown);
    for (const { type, data } of shown) {
      if (type === TrackType.Audio && !sounding.has(data))
        audioOf(run).play(fields.number(data, 'soundIndex', -1), 0, false);
    }
    if (isPassed) this.send(run, isPassed);
  }

  override dispose(run: Runner): void {
    this.fire(run, 'clean_up');
    for (const actor of this.actors.values()) {
      if (!this.guests.has(actor)) run.instances.destroy(actor);
      run.service(Actors).directors.delete(actor);
    }
  }

  draw(run: Runner): void {
    run.notice('sequences');
    drawPoses(run, this.poses, { matrix: this.matrix, actors: this.actors, maskDepth: 0 });
  }

  private get matrix(): Matrix {
    const { x, y, layer } = this;
    return matrixOf({ ...this, x: x + (layer?.x ?? 0), y: y + (layer?.y ?? 0), originX: 0, originY: 0 });
  }

  private call(run: Runner, fn: Value): void {
    if (fn !== undefined && fn !== -1) run.vm.functions.call(fn, this.struct, this.struct, []);
  }

  /** Gives whether the head has left a frame behind. */
  private advance(run: Runner): (frame: number) => boolean {
    const { fields, struct, sequence } = this;
    const [length, mode] = ['length', 'loopmode'].map((name) => fields.number(sequence, name));
    const [from, direction, scale] = ['headPosition', 'headDirection', 'speedScale'].map((name) =>
      fields.number(struct, name),
    );
    const to = Math.fround(from + direction * scale * sequenceFramesPerStep(run, sequence));
    const endsAtZero = mode === LoopMode.once && direction < 0;
    const edge = to >= length ? length : to < 0 || (to === 0 && endsAtZero) ? 0 : undefined;
    if (edge === undefined) fields.set(struct, { headPosition: to });
    else if (mode === LoopMode.loop) fields.set(struct, { headPosition: ((to % length) + length) % length || 0 });
    else if (mode === LoopMode.pingPong) fields.set(struct, { headPosition: 2 * edge - to, headDirection: -direction });
    else fields.set(struct, { headPosition: edge, finished: true });
    const laps = mode === LoopMode.loop ? [0, length, -length] : [0];
    return (frame) => laps.some((lap) => frame + lap !== to && (frame + lap - from) * (frame + lap - to) <= 0);
  }

  private send(run: Runner, isPassed: (frame: number) => boolean): void {
    const { fields } = this;
    const passed = (list: string): Value[] =>
      fields
        .list(this.sequence, list)
        .filter((key) => isPassed(fields.number(key, 'frame')))
        .flatMap((key) => fields.list(key, 'channels'));
    for (const message of passed('messageEventKeyframes').flatMap((data) => fields.list(data, 'events'))) {
      run.service(Broadcasts).send('sequence event', run.vm.display(message), this.id);
    }
    run.started(Broadcasts)?.dispatch();
    for (const data of passed('momentKeyframes')) this.call(run, fields.get(data, 'event'));
  }

  /** An instance track's instance is visible only while the head is in its key. */
  private directActors(shown: readonly Pose[]): void {
    for (const [data, actor] of this.actors) {
      const pose = shown.find((each) => each.data === data);
      actor.visible = pose !== undefined;
      if (!pose) continue;
      const matrix = multiply(pose.matrix, this.matrix);
      const scaleX = Math.hypot(matrix[0], matrix[1]);
      Object.assign(actor, {
        scaleX,
        scaleY: (matrix[0] * matrix[5] - matrix[1] * matrix[4]) / scaleX || 0,
        angle: (Math.atan2(-matrix[1], matrix[0]) * 180) / Math.PI + 0,
        blend: pose.colour,
        alpha: pose.alpha,
        imageIndex: pose.look.imageIndex ?? actor.imageIndex,
      });
      moveTo(actor, matrix[12], matrix[13]);
    }
  }

  private cast(run: Runner, data: Value): void {
    const written = this.fields.number(data, 'objectIndex', -1);
    const chosen = this.overrides.get(written) ?? written;
    const [guest, object] = [run.instances.withId(chosen), run.objects.get(chosen)];
    const engage = (actor: Instance): void => {
      this.actors.set(data, actor);
      run.service(Actors).directors.set(actor, this);
    };
    if (guest) {
      this.guests.add(guest);
      engage(guest);
    } else if (object && this.layer) run.instances.create(object, 0, 0, this.layer, engage);
  }
}
