import { EventType } from '../../game/objects.ts';
import type { Point } from '../../game/point.ts';
import type { Value } from '../../vm/values.ts';
import { instancesAt } from '../collision/instances-at.ts';
import { mouseInGui, mouseInRoom } from '../drawing/pointer.ts';
import { eventKey } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';
import { withEventData } from './event-data.ts';

const Gesture = { tap: 0, doubleTap: 1, dragStart: 2, dragging: 3, dragEnd: 4, flick: 5 } as const;
/** Added to a gesture for its global event. */
const globally = 64;
const leftButton = 1;
const dotsPerInch = 96;

/** Times are in seconds and distances in inches. A mouse cannot pinch or rotate. */
export const defaults = {
  drag_time: 0.16,
  drag_distance: 0.1,
  flick_speed: 2,
  double_tap_time: 0.1,
  double_tap_distance: 0.1,
  tap_count: 1,
  pinch_distance: 0.1,
  pinch_angle_towards: 45,
  pinch_angle_away: 45,
  rotate_time: 0.16,
  rotate_angle: 5,
};

/** Where the pointer is, in the room, the window and the GUI, and when. */
interface Sample {
  readonly places: readonly Point[];
  readonly time: number;
}

interface Touch {
  readonly start: Sample;
  readonly targets: readonly Instance[];
  last: Sample;
  isDragging: boolean;
}

const inchesBetween = (a: Sample, b: Sample): number =>
  Math.hypot(a.places[1].x - b.places[1].x, a.places[1].y - b.places[1].y) / dotsPerInch;

/** Taps, drags and flicks, made with the left mouse button. */
export class Gestures {
  readonly settings = { ...defaults };
  private readonly run: Runner;
  private touch: Touch | undefined = undefined;
  private lastTap: Sample | undefined = undefined;
  private serial = 0;

  constructor(run: Runner) {
    this.run = run;
  }

  dispatch(): void {
    const { run, settings } = this;
    const { mouse } = run.input;
    if (!this.touch && !mouse.pressed.has(leftButton)) return;
    const now = {
      places: [mouseInRoom(run), { x: mouse.x, y: mouse.y }, mouseInGui(run)],
      time: run.clock.elapsed / 1e6,
    };
    this.touch ??= { start: now, last: now, isDragging: false, targets: this.targetsAt(now.places[0]) };
    const { touch } = this;
    if (!mouse.down.has(leftButton)) this.release(touch, now);
    else if (touch.isDragging) {
      if (inchesBetween(touch.last, now) > 0) this.fire(Gesture.dragging, touch, now);
    } else if (
      now.time - touch.start.time > settings.drag_time ||
      inchesBetween(touch.start, now) > settings.drag_distance
    ) {
      touch.isDragging = true;
      this.fire(Gesture.dragStart, touch, now);
    }
    touch.last = now;
  }

  private targetsAt({ x, y }: Point): Instance[] {
    this.serial++;
    this.run.notice('gestures');
    return instancesAt(this.run, x, y);
  }

  private release(touch: Touch, now: Sample): void {
    const { settings, lastTap } = this;
    this.touch = undefined;
    if (touch.isDragging) {
      const isFlick = inchesBetween(touch.last, now) * this.run.gameSpeed >= settings.flick_speed;
      this.fire(Gesture.dragEnd, touch, now, isFlick);
      if (isFlick) this.fire(Gesture.flick, touch, now, isFlick);
      return;
    }
    const isSecond =
      lastTap &&
      touch.start.time - lastTap.time <= settings.double_tap_time &&
      inchesBetween(lastTap, now) <= settings.double_tap_distance;
    this.lastTap = isSecond ? undefined : now;
    this.fire(isSecond ? Gesture.doubleTap : Gesture.tap, touch, now);
  }

  private fire(gesture: number, { start, last, targets }: Touch, now: Sample, isflick: boolean = false): void {
    const fields: Record<string, Value> = { gesture: this.serial, touch: 0, isflick: Number(isflick) };
    for (const [space, prefix] of ['', 'raw', 'gui'].entries()) {
      for (const axis of ['x', 'y'] as const) {
        const name = axis.toUpperCase();
        fields[`${prefix}pos${name}`] = now.places[space][axis];
        fields[`${prefix}diff${name}`] = now.places[space][axis] - last.places[space][axis];
        fields[`${prefix || 'view'}startpos${name}`] = start.places[space][axis];
      }
    }
    withEventData(this.run, fields, () => {
      for (const instance of targets)
        if (instance.active) this.run.events.perform(instance, eventKey(EventType.gesture, gesture));
      this.run.events.broadcast(eventKey(EventType.gesture, globally + gesture));
    });
  }
}
