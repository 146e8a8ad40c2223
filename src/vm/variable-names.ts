/** FNV-1a, in base 36. */
function hashOf(name: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return (hash >>> 2).toString(36);
}

/**
 * Gives each variable name a property key of our own, so that no text from a game becomes JavaScript. Unless two names
 * clash, a key follows from its name alone, so translated code still fits after an edit.
 */
export class VariableNames {
  private readonly keys = new Map<string, string>();
  private readonly byKey = new Map<string, string>();
  private readonly names: string[] = [];

  keyOf(name: string): string {
    let key = this.keys.get(name);
    if (key === undefined) {
      key = `v${hashOf(name)}`;
      if (this.byKey.has(key)) key = `w${this.names.length}`;
      this.names.push(name);
      this.keys.set(name, key);
      this.byKey.set(key, name);
    }
    return key;
  }

  /** Undefined for a name that no variable has ever had. */
  find(name: string): string | undefined {
    return this.keys.get(name);
  }

  nameOf(key: string): string {
    return this.byKey.get(key) as string;
  }

  /** Every name that has a key, oldest first. */
  get all(): readonly string[] {
    return this.names;
  }
}
