const mouseButtons = ['mouse_left', 'mouse_middle', 'mouse_right', 'mouse_side1', 'mouse_side2'];
/** In the order of the browser's standard gamepad. */
const padButtons = `face1 face2 face3 face4 shoulderl shoulderr shoulderlb shoulderrb select start stickl stickr
  padu padd padl padr home`.split(/\s+/);
const padAxes = ['axislh', 'axislv', 'axisrh', 'axisrv'];
const deadZone = 0.1;
/** Keys whose `keyCode` is not their virtual-key code, or does not tell left from right. */
const specialKeys: ReadonlyMap<string, number> = new Map([
  ['ShiftRight', 161],
  ['ControlRight', 163],
  ['AltRight', 165],
]);
const firefoxKeys: ReadonlyMap<number, number> = new Map([
  [59, 186],
  [61, 187],
  [173, 189],
]);

function keyName({ code, keyCode }: KeyboardEvent): string | undefined {
  const key = specialKeys.get(code) ?? firefoxKeys.get(keyCode) ?? keyCode;
  return key > 1 && key < 256 ? `key${key}` : undefined;
}

/** Turns the keyboard, the mouse and a gamepad into the lines of a recording. */
export class Controls {
  private lines: string[] = [];
  private readonly held = new Set<string>();
  private readonly axes = [0, 0, 0, 0];
  private pointer = '';
  private toldPointer = '';

  constructor(screen: HTMLCanvasElement) {
    const onKey = (event: KeyboardEvent): void => {
      const down = event.type === 'keydown';
      if (down && (event.defaultPrevented || event.metaKey || event.target !== screen)) return;
      if (down) event.preventDefault();
      this.set(keyName(event), down);
    };
    window.addEventListener('keydown', onKey);
    window.addEventListener('keyup', onKey);
    screen.addEventListener('blur', () => {
      for (const name of this.held) this.set(name, false);
    });
    this.watchMouse(screen);
  }

  /** What has happened since the last call. */
  take(withGamepad: boolean): string[] {
    if (withGamepad) this.pollGamepad();
    this.tellPointer();
    return this.lines.splice(0);
  }

  /** For when gmrun has let go of everything. */
  reset(): void {
    this.lines = [];
    this.held.clear();
    this.axes.fill(0);
    this.pointer = this.toldPointer = '';
  }

  private watchMouse(screen: HTMLCanvasElement): void {
    // Only pointer events have fractions of a CSS pixel, which on a dense screen may be several of the game's.
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = screen.getBoundingClientRect();
      const [x, y] = [((clientX - left) * screen.width) / width, ((clientY - top) * screen.height) / height];
      this.pointer = `move ${Math.floor(x)} ${Math.floor(y)}`;
    };
    screen.addEventListener('pointermove', follow);
    screen.addEventListener('pointerdown', follow);
    screen.addEventListener('mousedown', ({ button }) => {
      this.tellPointer();
      this.set(mouseButtons[button], true);
    });
    window.addEventListener('mouseup', ({ button }) => this.set(mouseButtons[button], false));
    // The side buttons would leave the page.
    screen.addEventListener('mouseup', (event) => event.preventDefault());
    screen.addEventListener('contextmenu', (event) => event.preventDefault());
    screen.addEventListener('wheel', (event) => {
      event.preventDefault();
      if (event.deltaY !== 0) this.lines.push(`wheel ${event.deltaY < 0 ? 'up' : 'down'}`);
    });
  }

  private tellPointer(): void {
    if (this.pointer !== this.toldPointer) this.lines.push(this.pointer);
    this.toldPointer = this.pointer;
  }

  private set(name: string | undefined, down: boolean): void {
    if (!name || this.held.has(name) === down) return;
    if (down) this.held.add(name);
    else this.held.delete(name);
    this.lines.push(`${down ? 'press' : 'release'} ${name}`);
  }

  private pollGamepad(): void {
    const pads = navigator.getGamepads().filter((found) => found !== null);
    const pad = pads.find(({ mapping }) => mapping === 'standard') ?? pads.at(0);
    for (const [at, name] of padButtons.entries()) this.set(`gp_${name}`, pad?.buttons[at]?.pressed === true);
    for (const [at, name] of padAxes.entries()) {
      const tilt = pad?.axes[at] ?? 0;
      const value = Math.abs(tilt) < deadZone ? 0 : Math.round(tilt * 20) / 20;
      if (value !== this.axes[at]) this.lines.push(`axis gp_${name} ${value}`);
      this.axes[at] = value;
    }
  }
}
