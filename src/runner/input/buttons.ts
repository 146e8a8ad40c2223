/** Which of a set of keys or buttons are down, and which changed in this step. */
export class Buttons {
  readonly down = new Set<number>();
  readonly pressed = new Set<number>();
  readonly released = new Set<number>();
  /** Those that the game cleared while they were held, and how many steps ago. */
  readonly cleared = new Map<number, number>();

  /** Every press counts, even of a key that is down. A release counts if it was down, or cleared before the last step. */
  set(button: number, down: boolean): void {
    const isHeld = (this.cleared.get(button) ?? 0) > 1;
    this.cleared.delete(button);
    if (down) for (const set of [this.down, this.pressed]) set.add(button);
    else if (this.down.delete(button) || isHeld) this.released.add(button);
  }

  beginStep(): void {
    if (this.pressed.size > 0) this.pressed.clear();
    if (this.released.size > 0) this.released.clear();
    if (this.cleared.size > 0) for (const [button, steps] of this.cleared) this.cleared.set(button, steps + 1);
  }

  clear(button: number): void {
    if (this.down.has(button)) this.cleared.set(button, 0);
    for (const set of [this.down, this.pressed, this.released]) set.delete(button);
  }

  clearAll(): void {
    for (const button of this.down) this.cleared.set(button, 0);
    for (const set of [this.down, this.pressed, this.released]) set.clear();
  }
}
