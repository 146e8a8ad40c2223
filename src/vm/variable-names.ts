/** Gives each variable name a property key of our own, so that no text from a game becomes JavaScript. */
export class VariableNames {
  private readonly keys = new Map<string, string>();
  private readonly names: string[] = [];

  keyOf(name: string): string {
    let key = this.keys.get(name);
    if (key === undefined) {
      key = `v${this.names.push(name) - 1}`;
      this.keys.set(name, key);
    }
    return key;
  }

  /** Undefined for a name that no variable has ever had. */
  find(name: string): string | undefined {
    return this.keys.get(name);
  }

  nameOf(key: string): string {
    return this.names[Number(key.slice(1))];
  }

  /** Every name that has a key, oldest first. */
  get all(): readonly string[] {
    return this.names;
  }
}
