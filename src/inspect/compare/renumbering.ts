import { assetKinds, assetsOf } from '../../runner/assets.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { firstInstanceId } from '../../vm/variables.ts';

/** Tells when different numbers stand for the same asset or instance, as they do once a game has gained one. */
export class Renumbering {
  /** Whether a plain number has been taken for an asset's, which it may not be. */
  hasGuessed = false;
  private readonly first: Runner;
  private readonly second: Runner;
  private readonly twins = new WeakMap<Instance, Instance>();
  /** By which the ids of twins have differed. It stands in for the twins that have been destroyed. */
  private readonly shifts = new Set<number>();

  constructor(first: Runner, second: Runner) {
    this.first = first;
    this.second = second;
  }

  pair(a: Instance, b: Instance): void {
    if (a.id === b.id) return;
    this.twins.set(a, b);
    this.shifts.add(b.id - a.id);
  }

  isSameInstance(a: number, b: number): boolean {
    const [one, other] = [this.first.instances.withId(a), this.second.instances.withId(b)];
    const twin = one && this.twins.get(one);
    if (twin) return twin.id === b;
    return a === b || (!one && !other && this.shifts.has(b - a));
  }

  /** What is no named asset, such as a data structure, goes by its number. */
  isSameAsset(kind: string, a: number, b: number): boolean {
    if (kind === 'instance') return this.isSameInstance(a, b);
    const name = this.nameOf(this.first, kind, a);
    return name === this.nameOf(this.second, kind, b) && (name !== undefined || a === b);
  }

  /** For plain numbers that are not equal. */
  mayBeSame(a: number, b: number): boolean {
    if (!Number.isInteger(a) || !Number.isInteger(b)) return false;
    if (a >= firstInstanceId && b >= firstInstanceId && this.isSameInstance(a, b)) return true;
    // With typed references, only a script can still be a plain number.
    const kinds = this.first.quirks.resourceHandles ? ['script'] : assetKinds;
    const isAsset = kinds.some((kind) => this.isSameAsset(kind, a, b));
    this.hasGuessed ||= isAsset && a < firstInstanceId;
    return isAsset;
  }

  private nameOf(run: Runner, kind: string, index: number): string | undefined {
    return kind === 'script' ? run.vm.functions.findScript(index)?.name : assetsOf(run, kind)?.nameAt(index);
  }
}
