/** Which of a set of keys or buttons are down, and which changed in this step. */
export class Buttons {
  readonly down = new Set<number>();
  readonly pressed = new Set<number>();
  readonly released = new Set<number>();

  /** Every press counts, even of a key that is already down. A release counts only if it was down. */
  set(button: number, down: boolean): void {
    if (down) for (const set of [this.down, this.pressed]) set.add(button);
    else if (this.down.delete(button)) this.released.add(button);
  }

  beginStep(): void {
    if (this.pressed.size > 0) this.pressed.clear();
    if (this.released.size > 0) this.released.clear();
  }

  clear(button: number): void {
    for (const set of [this.down, this.pressed, this.released]) set.delete(button);
  }

  clearAll(): void {
    for (const set of [this.down, this.pressed, this.released]) set.clear();
  }
}
