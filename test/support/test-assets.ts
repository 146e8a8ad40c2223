import type { AssetKind } from '../../src/game/bytecode.ts';
import type { CodeUnit, NamedAsset } from '../../src/gml/index.ts';

/** The names, code and ids of a test game while it is put together. */
export class TestAssets {
  readonly byName = new Map<string, NamedAsset>();
  readonly units: CodeUnit[] = [];
  lastInstanceId = 100000;
  lastLayerId = 0;

  name(kind: AssetKind, names: readonly string[]): void {
    for (const [index, name] of names.entries()) this.byName.set(name, { kind, index });
  }

  /** -1 for no name. */
  indexOf(kind: AssetKind, name: string | undefined): number {
    if (name === undefined) return -1;
    const asset = this.byName.get(name);
    if (asset?.kind !== kind) throw new Error(`the test game has no ${kind} called ${name}`);
    return asset.index;
  }

  /** Returns the unit's index, or -1 for no code. */
  addEvent(name: string, file: string, text: string | undefined): number {
    return text === undefined ? -1 : this.units.push({ name, kind: 'event', pieces: [{ file, text }] }) - 1;
  }
}
