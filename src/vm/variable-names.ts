/** Gives each variable name a property key of our own, so that no text from a game becomes JavaScript. */
export class VariableNames {
  private readonly keys = new Map<string, string>();
  private readonly names: string[] = [];
  private readonly hashes = new Map<string, number>();
  private readonly hashed: string[] = [];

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

  /** The number that `variable_get_hash` gives. It is apart from the key, which depends on what has been translated. */
  hashOf(name: string): number {
    let hash = this.hashes.get(name);
    if (hash === undefined) {
      hash = firstHash + this.hashed.push(name) - 1;
      this.hashes.set(name, hash);
    }
    return hash;
  }

  nameOfHash(hash: number): string | undefined {
    return this.hashed[hash - firstHash];
  }
}

const firstHash = 100000;
