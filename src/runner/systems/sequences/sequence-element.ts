import { type Matrix, multiply } from '../../../graphics/matrix.ts';
import type { Struct, Value } from '../../../vm/values.ts';
import { framesPerStep } from '../../animation.ts';
import type { Instance } from '../../instance.ts';
import { ElementType, type Layer, LayerElement } from '../../layers/layer.ts';
import { moveTo } from '../../motion.ts';
import type { Runner } from '../../runner.ts';
import { audioOf } from '../audio.ts';
import { Broadcasts } from '../broadcasts.ts';
import { SequenceStructs, TrackType } from './sequence-structs.ts';
import { fieldsOf, type StructFields } from './struct-fields.ts';
import { keyAt, type Look, lookAt, matrixOf } from './track-values.ts';

const LoopMode = { once: 0, loop: 1, pingPong: 2 } as const;

/** A key that the head is in, with all that its parents add. */
interface Showing {
  readonly type: number;
  readonly data: Value;
  readonly look: Look;
  readonly matrix: Matrix;
  /** 0xBBGGRR. */
  readonly colour: number;
  readonly alpha: number;
  /** Steps of the game since the key began. */
  readonly age: number;
}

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
  private readonly actors = new Map<Value, Instance>();
  private readonly guests = new Set<Instance>();
  private showing: Showing[] = [];
  private hasStarted = false;
  /** Whether the head moved in this step. */
  private hasMoved = false;

  constructor(run: Runner, sequence: Struct) {
    super();
    this.fields = fieldsOf(run);
    const state = { headPosition: 0, headDirection: 1, speedScale: 1, volume: 1, paused: false, finished: false };
    this.struct = this.fields.make({ sequence, ...state, elementID: -1, activeTracks: [] });
  }

  get sequence(): Value {
    return this.fields.get(this.struct, 'sequence');
  }

  private get isHalted(): boolean {
    return this.fields.number(this.struct, 'paused') !== 0 || this.fields.number(this.struct, 'finished') !== 0;
  }

  get isPlaying(): boolean {
    return this.hasMoved && !this.isHalted;
  }

  /** Calls one of the sequence's event functions, if it has it. */
  fire(run: Runner, event: string): void {
    this.call(run, this.fields.get(this.sequence, `event_${event}`));
  }

  override step(run: Runner): void {
    const { fields, struct } = this;
    const isFirst = !this.hasStarted;
    this.hasStarted = true;
    if (isFirst) this.fire(run, 'create');
    const from = fields.number(struct, 'headPosition');
    const isPlaying = !this.isHalted;
    this.hasMoved = isPlaying;
    if (isPlaying) this.advance(run, from);
    const sounding = new Set(this.showing.map(({ data }) => data));
    const root = matrixOf({
      ...this,
      x: this.x + (this.layer?.x ?? 0),
      y: this.y + (this.layer?.y ?? 0),
      originX: 0,
      originY: 0,
    });
    this.showing = [];
    fields.set(struct, {
      activeTracks: this.evaluateSequence(
        run,
        this.sequence,
        Math.min(fields.number(struct, 'headPosition'), fields.number(this.sequence, 'length') - 0.001),
        root,
        [1, 1, 1, 1],
      ),
    });
    this.directActors(run);
    for (const { type, data } of this.showing) {
      if (type === TrackType.Audio && !sounding.has(data))
        audioOf(run).play(fields.number(data, 'soundIndex', -1), 0, false);
    }
    if (isPlaying) for (const event of ['step_begin', 'step', 'step_end']) this.fire(run, event);
  }

  override dispose(run: Runner): void {
    this.fire(run, 'clean_up');
    for (const actor of this.actors.values()) if (!this.guests.has(actor)) run.instances.destroy(actor);
  }

  draw(run: Runner, _layer: Layer): void {
    const { graphics } = run;
    const { transform } = graphics;
    run.notice('sequences');
    for (const shown of this.showing) {
      graphics.transform = transform.withWorld(multiply(shown.matrix, transform.world));
      if (shown.type === TrackType.Graphic) this.drawSprite(run, shown);
      else if (shown.type === TrackType.Text) this.drawText(run, shown);
    }
    graphics.transform = transform;
  }

  private call(run: Runner, fn: Value): void {
    if (fn !== undefined && fn !== -1) run.vm.functions.call(fn, this.struct, this.struct, []);
  }

  private framesPerStep(run: Runner, sequence: Value): number {
    const speedType = this.fields.number(sequence, 'playbackSpeedType') > 0 ? 'framesPerGameFrame' : 'framesPerSecond';
    return framesPerStep(run, { speed: this.fields.number(sequence, 'playbackSpeed'), speedType });
  }

  private advance(run: Runner, from: number): void {
    const { fields, struct, sequence } = this;
    const [length, mode, direction] = [
      fields.number(sequence, 'length'),
      fields.number(sequence, 'loopmode'),
      fields.number(struct, 'headDirection'),
    ];
    const to = Math.fround(from + direction * fields.number(struct, 'speedScale') * this.framesPerStep(run, sequence));
    const edge = to >= length ? length : to < 0 ? 0 : undefined;
    if (edge === undefined) fields.set(struct, { headPosition: to });
    else if (mode === LoopMode.loop) fields.set(struct, { headPosition: ((to % length) + length) % length || 0 });
    else if (mode === LoopMode.pingPong)
      fields.set(struct, { headPosition: Math.min(2 * edge - to, length - 0.001), headDirection: -direction });
    else fields.set(struct, { headPosition: edge, finished: true });
    const laps = mode === LoopMode.loop ? [0, length, -length] : [0];
    const isPassed = (key: Value): boolean =>
      laps
        .map((lap) => fields.number(key, 'frame') + lap)
        .some((frame) => frame !== to && (frame - from) * (frame - to) <= 0);
    const passed = (list: string): Value[] =>
      fields
        .list(sequence, list)
        .filter(isPassed)
        .flatMap((key) => fields.list(key, 'channels'));
    for (const data of passed('momentKeyframes')) this.call(run, fields.get(data, 'event'));
    for (const message of passed('messageEventKeyframes').flatMap((data) => fields.list(data, 'events'))) {
      run.service(Broadcasts).send('sequence event', run.vm.display(message), this.id);
    }
  }

  private evaluateSequence(
    run: Runner,
    sequence: Value,
    head: number,
    parent: Matrix,
    colour: readonly number[],
  ): Value[] {
    const [originX, originY] = [this.fields.number(sequence, 'xorigin'), this.fields.number(sequence, 'yorigin')];
    const matrix = multiply(matrixOf({ x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0, originX, originY }), parent);
    return this.evaluateTracks(run, sequence, sequence, head, matrix, colour);
  }

  /** Adds to `showing`, lowest track first, and returns the structs of the active tracks. */
  private evaluateTracks(
    run: Runner,
    sequence: Value,
    holder: Value,
    head: number,
    parent: Matrix,
    tint: readonly number[],
  ): Value[] {
    const { fields } = this;
    const evaluate = (track: Value): Value[] => {
      const type = fields.number(track, 'type');
      const key = keyAt(run, track, head);
      if (type === TrackType.ClipMask || (key && type === TrackType.Particle)) run.notice('sequence-tracks');
      const isParameter = type >= TrackType.Real && type <= TrackType.String;
      if (isParameter || fields.number(track, 'enabled', 1) === 0 || (!key && type !== TrackType.Group)) return [];
      const look = lookAt(run, track, head);
      const [matrix, colour] = [multiply(matrixOf(look), parent), look.colour.map((part, at) => part * tint[at])];
      const [data] = fields.list(key, 'channels');
      const elapsed = head - fields.number(key, 'frame');
      const inner = run.service(SequenceStructs).find(fields.get(data, 'sequence'));
      const [alpha, red, green, blue] = colour.map((part, at) =>
        at === 0 ? part : Math.round(255 * Math.max(0, Math.min(1, part))),
      );
      const age = elapsed / this.framesPerStep(run, sequence) || 0;
      if (fields.number(track, 'visible', 1) > 0)
        this.showing.push({ type, data, look, matrix, colour: red | (green << 8) | (blue << 16), alpha, age });
      const activeTracks = run.vm.nested(() =>
        inner
          ? this.evaluateSequence(run, inner, age * this.framesPerStep(run, inner), matrix, colour)
          : this.evaluateTracks(run, sequence, track, head, matrix, colour),
      );
      return [this.describe(track, data, look, matrix, activeTracks)];
    };
    return fields.list(holder, 'tracks').toReversed().flatMap(evaluate).reverse();
  }

  private describe(track: Value, data: Value, look: Look, matrix: Matrix, activeTracks: Value[]): Struct {
    const { fields } = this;
    const [alpha, ...rgb] = look.colour;
    return fields.make({
      track,
      activeTracks,
      parent: this.struct,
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
      instanceID: this.actors.get(data)?.handle,
    });
  }

  /** An instance track's instance is active only while the head is in its key. */
  private directActors(run: Runner): void {
    const onStage = this.showing.filter(({ type }) => type === TrackType.Instance);
    for (const [data, actor] of this.actors) actor.active = onStage.some((shown) => shown.data === data);
    for (const { data, matrix, colour, alpha, look } of onStage) {
      const actor = this.actors.get(data) ?? this.cast(run, data, matrix);
      if (!actor) continue;
      const scaleX = Math.hypot(matrix[0], matrix[1]);
      const scaleY = (matrix[0] * matrix[5] - matrix[1] * matrix[4]) / scaleX || 0;
      Object.assign(actor, {
        scaleX,
        scaleY,
        angle: (Math.atan2(-matrix[1], matrix[0]) * 180) / Math.PI + 0,
        blend: colour,
        alpha,
        imageIndex: look.imageIndex ?? actor.imageIndex,
      });
      moveTo(actor, matrix[12], matrix[13]);
    }
  }

  private cast(run: Runner, data: Value, matrix: Matrix): Instance | undefined {
    const written = this.fields.number(data, 'objectIndex', -1);
    const chosen = this.overrides.get(written) ?? written;
    const [guest, object] = [run.instances.withId(chosen), run.objects.get(chosen)];
    const actor = guest ?? (object && run.instances.create(object, matrix[12], matrix[13], this.layer));
    if (guest) this.guests.add(guest);
    if (actor) this.actors.set(data, actor);
    return actor;
  }

  /** Whether this sequence moves an instance. */
  directs(instance: Instance): boolean {
    return [...this.actors.values()].includes(instance);
  }

  private drawSprite(run: Runner, { data, look, colour, alpha, age }: Showing): void {
    const sprite = run.graphics.sprites.get(this.fields.number(data, 'spriteIndex', -1));
    if (sprite)
      run.graphics.images
        .sprite(sprite, look.imageIndex ?? age * look.imageSpeed * framesPerStep(run, sprite))
        .draw(0, 0, 1, 1, 0, colour, alpha);
  }

  private drawText({ graphics, vm }: Runner, { data, look, colour, alpha }: Showing): void {
    const { fields } = this;
    const saved = { ...graphics.state };
    Object.assign(graphics.state, { font: fields.number(data, 'fontIndex', -1), horizontalAlign: 0, verticalAlign: 0 });
    graphics.text.draw(
      vm.display(fields.get(data, 'text')),
      { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0 },
      colour,
      alpha,
      -1,
      fields.number(data, 'wrap') > 0 ? look.frameWidth : -1,
    );
    Object.assign(graphics.state, saved);
  }
}
