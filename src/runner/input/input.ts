import type { InputEvent } from '../../recording/input.ts';
import type { Runner } from '../runner.ts';
import { Buttons } from './buttons.ts';
import { Keyboard } from './keyboard.ts';

export class Mouse extends Buttons {
  /** In window pixels. */
  x = 0;
  y = 0;
  deltaX = 0;
  deltaY = 0;
  button = 0;
  lastButton = 0;
  wheelUp = false;
  wheelDown = false;

  override beginStep(): void {
    super.beginStep();
    this.wheelUp = this.wheelDown = false;
    this.deltaX = this.deltaY = 0;
  }
}

export class Gamepad extends Buttons {
  readonly axes = new Map<number, number>();
}

/** A dialog that the game has opened. A message takes no answer, and a question yes or no. */
export interface Dialog {
  readonly kind: 'message' | 'question' | 'text';
  readonly prompt: string;
  readonly fallback: string;
}

/** What the player is doing. */
export class Input {
  readonly keyboard = new Keyboard();
  readonly mouse = new Mouse();
  readonly gamepad = new Gamepad();
  /** Replies waiting for a dialog. */
  readonly answers: string[] = [];
  /** Told of each dialog for which no reply is waiting. */
  onDialog: ((dialog: Dialog) => void) | undefined = undefined;
  /** Presses that the game simulates, which the next step sees. */
  readonly simulated: InputEvent[] = [];

  beginStep(run: Runner, events: readonly InputEvent[]): void {
    if (!run.quirks.clearedKeysAreReleased && this.keyboard.cleared.size > 0) this.keyboard.cleared.clear();
    this.keyboard.beginStep();
    this.mouse.beginStep();
    this.gamepad.beginStep();
    if (this.simulated.length > 0) for (const event of this.simulated.splice(0)) this.apply(run, event);
    for (const event of events) this.apply(run, event);
  }

  clear(): void {
    for (const device of [this.keyboard, this.mouse]) device.clearAll();
    Object.assign(this.keyboard, { key: 0, lastKey: 0, lastCharacter: '', text: '' });
    Object.assign(this.mouse, { button: 0, lastButton: 0, wheelUp: false, wheelDown: false });
  }

  private apply(run: Runner, event: InputEvent): void {
    const { mouse } = this;
    switch (event.kind) {
      case 'key':
        this.keyboard.strike(event.key, event.down, event.text);
        break;
      case 'mouseButton':
        mouse.set(event.button, event.down);
        mouse.button = event.down ? event.button : 0;
        if (event.down) mouse.lastButton = event.button;
        break;
      case 'mouseMove':
        mouse.deltaX += event.x - mouse.x;
        mouse.deltaY += event.y - mouse.y;
        mouse.x = event.x;
        mouse.y = event.y;
        break;
      case 'wheel':
        mouse[event.up ? 'wheelUp' : 'wheelDown'] = true;
        break;
      case 'gamepadButton':
        this.gamepad.set(event.button, event.down);
        break;
      case 'gamepadAxis':
        this.gamepad.axes.set(event.axis, event.value);
        break;
      case 'seed':
        run.random.setSeed(event.seed);
        break;
      case 'answer':
        this.answers.push(event.text);
    }
  }
}
