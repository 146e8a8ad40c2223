// Makes up input as a game runs, from what the game asks for.

import { EventType } from '../game/objects.ts';
import type { Playback } from '../playback/index.ts';
import type { InputEvent } from '../recording/input.ts';
import { inWindow } from '../runner/drawing/pointer.ts';
import { eventKey, typeOfKey } from '../runner/event-keys.ts';
import type { Runner } from '../runner/runner.ts';
import { numericValue } from '../vm/convert.ts';

/** A key, a gamepad's button, or a mouse button at a point, held from one frame until another. */
export type Press = { readonly from: number; readonly until: number } & (
  | { readonly key: number }
  | { readonly pad: number }
  | { readonly button: number; readonly x: number; readonly y: number }
);

/** From 0 up to 1. */
export type Chance = () => number;

export const pick = <Item>(items: readonly Item[], chance: Chance): Item => items[Math.floor(chance() * items.length)];

/** Releases come first, so that a key can be pressed again at once. */
export function eventsAt(presses: readonly Press[], frame: number): InputEvent[] {
  const change = (press: Press, down: boolean): InputEvent[] => {
    if ('key' in press) return [{ kind: 'key', key: press.key, down }];
    if ('pad' in press) return [{ kind: 'gamepadButton', button: press.pad, down }];
    const { x, y, button } = press;
    return [...(down ? [{ kind: 'mouseMove' as const, x, y }] : []), { kind: 'mouseButton', button, down }];
  };
  return [
    ...presses.filter(({ until }) => until === frame).flatMap((press) => change(press, false)),
    ...presses.filter(({ from }) => from === frame).flatMap((press) => change(press, true)),
  ];
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
/** For a game that takes any key, or reads what was typed. */
const commonKeys = [13, 13, 32, 32, 27, ...range(37, 40), ...range(48, 57), ...range(65, 90)];
/** From `gp_face1` to `gp_padr`. */
const padButtons = range(32769, 32784);
const keyEvents: readonly number[] = [EventType.keyboard, EventType.keyPress, EventType.keyRelease];

export class Player {
  /** The frame on which the game first asked for each key. */
  readonly firstAsked = new Map<number, number>();
  /** The last frame on which it did. */
  private readonly asked = new Map<number, number>();
  /** Whether the game has looked for a gamepad at all. */
  wantsGamepad = false;
  private readonly hasGamepad: boolean;
  private readonly askedButtons = new Map<number, number>();
  private readonly chance: Chance;
  private readonly tried = new Set<number>();
  /** Each run has a pace of its own, as menus want taps and levels want keys held. */
  private readonly longestHold: number;
  /** The first frame shows what the game asks for. */
  private nextFrame = 2;

  /** Runs from one start take turns at its keys for their first press. */
  private turn: number;

  constructor(chance: Chance, turn: number, hasGamepad: boolean) {
    this.hasGamepad = hasGamepad;
    this.turn = turn;
    this.chance = chance;
    this.longestHold = pick([1, 2, 6, 40], chance);
  }

  /** Call before the game runs any code. */
  attach(playback: Playback): void {
    playback.run.vm.instruments.call = (name) => {
      const isPad = name.startsWith('gamepad_');
      const isKey = /^(keyboard_check|gamepad_button_)/.test(name);
      if (!isKey && !isPad && !/^(device_)?mouse_check_button/.test(name)) return undefined;
      return (args) => {
        this.wantsGamepad ||= isPad;
        const code = numericValue(args.at(-1));
        if (code === undefined || !Number.isInteger(code)) return;
        // A gamepad's buttons count as keys, whose codes they lie far above.
        if (isPad ? !(isKey && this.hasGamepad && padButtons.includes(code)) : code > 255) return;
        if (!isKey) this.askedButtons.set(code >= 1 && code <= 3 ? code : 1, playback.frame);
        else if (code > 0) this.asked.set(code, playback.frame);
        if (isKey && !this.firstAsked.has(code)) this.firstAsked.set(code, playback.frame);
      };
    };
  }

  /** What to press before a frame, if anything. */
  next(run: Runner, frame: number, presses: readonly Press[]): Press | undefined {
    const { chance } = this;
    if (frame < this.nextFrame) return undefined;
    const span = { from: frame, until: frame + 1 + Math.floor(chance() * this.longestHold) };
    this.nextFrame = frame + 2 + Math.floor(chance() * Math.min(this.longestHold, 12));
    const recent = (asked: Map<number, number>): number[] =>
      [...asked].flatMap(([code, at]) => (at >= frame - 3 ? code : []));
    const instances = run.instances.all.filter(({ active }) => active);
    const events = [...new Set(instances.map(({ object }) => object))].flatMap(({ handlers }) => [...handlers.keys()]);
    const eventKeys = keyEvents.flatMap((type) =>
      run.objects.subtypesOf(type).filter((key) => key > 0 && events.includes(eventKey(type, key))),
    );
    const keys = [...new Set([...recent(this.asked), ...eventKeys])];
    const buttons = [
      ...recent(this.askedButtons),
      ...(events.some((key) => typeOfKey(key) === EventType.mouse) ? [1, 1, 1, 2] : []),
    ];
    const isHeld = (code: number): boolean =>
      presses.some(
        (press) =>
          press.until >= frame && ('key' in press ? press.key : 'pad' in press ? press.pad : -press.button) === code,
      );
    if (buttons.length > 0 && chance() < (keys.length > 0 ? 0.4 : 0.9)) {
      const button = pick(buttons, chance);
      return isHeld(-button) ? undefined : { from: frame, until: frame + 2, button, ...this.target(run) };
    }
    const untried = keys.filter((key) => !this.tried.has(key));
    const wanted =
      keys.length > 0 && chance() < 0.93 ? pick(untried.length > 0 && chance() < 0.6 ? untried : keys, chance) : 1;
    const chosen = this.turn > 0 && keys.length > 0 ? keys[this.turn % keys.length] : wanted;
    const key = chosen === 1 ? pick(commonKeys, chance) : chosen;
    this.turn = 0;
    this.tried.add(chosen);
    return isHeld(key) ? undefined : { ...span, ...(padButtons.includes(key) ? { pad: key } : { key }) };
  }

  /** Mostly an instance, and by preference one with a mouse event. */
  private target(run: Runner): { x: number; y: number } {
    const { chance } = this;
    const { width, height } = run.screen.window;
    const shown = run.instances.all.filter(({ active, visible, sprite }) => active && visible && sprite >= 0);
    const clickable = shown.filter(({ object }) =>
      [...object.handlers.keys()].some((key) => typeOfKey(key) === EventType.mouse),
    );
    const among = clickable.length > 0 && chance() < 0.8 ? clickable : shown;
    const object = pick([...new Set(among.map((it) => it.object))], chance);
    const instance =
      chance() < (among === clickable ? 1 : 0.5)
        ? pick(
            among.filter((it) => it.object === object),
            chance,
          )
        : undefined;
    const { left = 0, top = 0, right = 0, bottom = 0 } = instance?.box ?? {};
    const aimed = instance && inWindow(run, instance, { x: (left + right) / 2, y: (top + bottom) / 2 });
    const isInside = aimed && aimed.x >= 0 && aimed.x < width && aimed.y >= 0 && aimed.y < height;
    // Menus that a game draws by itself are mostly in the middle.
    const { x, y } = isInside ? aimed : { x: ((chance() + chance()) / 2) * width, y: chance() * height };
    return { x: Math.floor(x), y: Math.floor(y) };
  }
}
