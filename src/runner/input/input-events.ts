import { EventType } from '../../game/objects.ts';
import { mouseFor } from '../drawing/pointer.ts';
import { eventKey } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';
import { holds } from './keyboard.ts';

const MouseEvent = { noButton: 3, enter: 10, leave: 11, firstGlobal: 50, wheelUp: 60, wheelDown: 61 } as const;

/** Held, pressed and released go button by button, each over an instance and then anywhere. */
function mouseOrder(pressesFirst: boolean): number[] {
  const [held, pressed, released] = [0, 1, 2].map((kind) =>
    [0, 1, 2].flatMap((button) => [3 * kind + button + Math.min(1, kind), MouseEvent.firstGlobal + 3 * kind + button]),
  );
  const { noButton, wheelUp, wheelDown } = MouseEvent;
  return [...(pressesFirst ? [...pressed, ...held] : [...held, ...pressed]), noButton, ...released, wheelUp, wheelDown];
}

/** The keyboard and mouse events of a step. */
export class InputEvents {
  private readonly run: Runner;
  private readonly keyEvents: { type: number; key: number; state: ReadonlySet<number> }[];
  private readonly mouseEvents: number[];

  constructor(run: Runner) {
    const { down, pressed, released } = run.input.keyboard;
    this.run = run;
    const states = [
      [EventType.keyboard, down],
      [EventType.keyPress, pressed],
      [EventType.keyRelease, released],
    ] as const;
    // Key by key, and "no key" and "any key" follow the real keys.
    this.keyEvents = states
      .flatMap(([type, state]) => run.objects.subtypesOf(type).map((key) => ({ type, key, state })))
      .sort((a, b) => Number(a.key < 2) - Number(b.key < 2) || (a.key < 2 ? 0 : a.key - b.key));
    const order = mouseOrder(run.quirks.mousePressesComeFirst);
    this.mouseEvents = run.objects.subtypesOf(EventType.mouse).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  }

  dispatchKeys(): void {
    for (const { type, key, state } of this.keyEvents)
      if (holds(state, key)) this.run.events.broadcast(eventKey(type, key));
  }

  dispatchMouse(): void {
    for (const subtype of this.mouseEvents) this.dispatchMouseEvent(subtype);
    if (this.mouseEvents.includes(MouseEvent.enter) || this.mouseEvents.includes(MouseEvent.leave)) this.trackHover();
  }

  private dispatchMouseEvent(subtype: number): void {
    const { events, objects } = this.run;
    const key = eventKey(EventType.mouse, subtype);
    if (!this.happens(subtype)) return;
    if (subtype >= MouseEvent.firstGlobal) events.broadcast(key);
    else {
      events.forListeners(objects.listeners(key), (instance, handler) => {
        if (this.isUnderMouse(instance)) events.invoke(handler, instance, instance);
      });
    }
  }

  private happens(subtype: number): boolean {
    const { mouse } = this.run.input;
    if (subtype === MouseEvent.wheelUp) return mouse.wheelUp;
    if (subtype === MouseEvent.wheelDown) return mouse.wheelDown;
    if (subtype === MouseEvent.noButton) return mouse.down.size === 0;
    // Held, pressed and released come in threes: left, right, middle.
    const position =
      subtype >= MouseEvent.firstGlobal ? subtype - MouseEvent.firstGlobal : subtype - Number(subtype > 3);
    return [mouse.down, mouse.pressed, mouse.released][Math.floor(position / 3)]?.has((position % 3) + 1) ?? false;
  }

  private trackHover(): void {
    const { events, instances, objects } = this.run;
    const [enter, leave] = [eventKey(EventType.mouse, MouseEvent.enter), eventKey(EventType.mouse, MouseEvent.leave)];
    if (!objects.isListenedTo(enter) && !objects.isListenedTo(leave)) return;
    for (const instance of [...instances.all]) {
      const { handlers } = instance.object;
      if (!instance.active || this.run.isInterrupted || !(handlers.has(enter) || handlers.has(leave))) continue;
      if (this.isUnderMouse(instance) === instance.hadMouse) continue;
      instance.hadMouse = !instance.hadMouse;
      events.perform(instance, instance.hadMouse ? enter : leave);
    }
  }

  private isUnderMouse(instance: Instance): boolean {
    const { x, y } = mouseFor(this.run, instance);
    return this.run.collisions.tests.point(instance, x, y, true);
  }
}
