import type { Instance } from './instance.ts';

/** Notes who is deactivated and activated. One that is deactivated when a kind of event begins comes back as the newest instance. */
export class Activation {
  private leaving: Instance[] = [];
  private returning: Instance[] = [];
  private lastParked = 0;
  /** Those activated since the last `settle`. */
  private readonly revived = new Set<Instance>();

  set(instance: Instance, active: boolean): void {
    if (instance.active === active || instance.destroyed) return;
    instance.active = active;
    if (active) this.revived.add(instance);
    if (!active) this.leaving.push(instance);
    else if (instance.parkedAt > 0) this.returning.push(instance);
  }

  /** Until the next `settle`, `with` takes those that have just been activated to be the newest of their object. */
  revivedLast(instances: Instance[]): Instance[] {
    const { revived } = this;
    if (revived.size === 0) return instances;
    return instances.filter((it) => !revived.has(it)).concat(instances.filter((it) => revived.has(it)));
  }

  /** Gives those that have come back since the last call, in the order in which they left. */
  settle(): readonly Instance[] {
    if (this.leaving.length === 0 && this.returning.length === 0) return this.returning;
    const back = [...new Set(this.returning)].filter(({ active }) => active).sort((a, b) => a.parkedAt - b.parkedAt);
    for (const instance of back) instance.parkedAt = 0;
    for (const instance of this.leaving) if (!instance.active) instance.parkedAt ||= ++this.lastParked;
    this.leaving = [];
    this.returning = [];
    this.revived.clear();
    return back;
  }
}
