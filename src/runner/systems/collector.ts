import { Struct } from '../../vm/values.ts';
import type { Runner } from '../runner.ts';

/** Its variable `ref` is the struct, until the collector finds nothing else that leads there. */
export class WeakReference extends Struct {}

/**
 * Breaks weak references at the end of a frame in which `gc_collect` was called. No GML is running then, so all that a
 * game can still reach hangs from its runner. The official collector also runs unasked, at times that depend on the clock.
 */
export class Collector {
  isEnabled = true;
  isDue = false;
  hasWeakReferences = false;
  private readonly run: Runner;
  private earlierPasses = 0;
  private since = 1;

  constructor(run: Runner) {
    this.run = run;
  }

  /** While it is on, the collector counts one pass a frame. */
  get passes(): number {
    return this.earlierPasses + (this.isEnabled ? Math.max(0, this.run.frame - this.since) : 0);
  }

  enable(isEnabled: boolean): void {
    this.earlierPasses = this.passes;
    this.since = Math.max(1, this.run.frame);
    this.isEnabled = isEnabled;
  }

  step(): void {
    if (!this.isDue || !this.hasWeakReferences) return;
    this.isDue = false;
    const { run } = this;
    const key = run.vm.variables.names.keyOf('ref');
    const references: WeakReference[] = [];
    // Neither the game's data nor its pictures hold GML values.
    const reached = new Set<object>([run.game, run.graphics, run]);
    for (const thing of reached) {
      if (thing === run.game || thing === run.graphics || ArrayBuffer.isView(thing)) continue;
      if (thing instanceof WeakReference) references.push(thing);
      const parts = thing instanceof Map || thing instanceof Set ? [...thing] : Object.values(thing);
      if (thing instanceof WeakReference) parts.splice(0, Infinity, { ...thing.vars, [key]: undefined });
      for (const part of parts) if (typeof part === 'object' && part !== null) reached.add(part);
    }
    run.vm.spend(reached.size);
    for (const { vars } of references) if (!reached.has(vars[key] as object)) vars[key] = undefined;
    this.hasWeakReferences = references.some(({ vars }) => vars[key] !== undefined);
  }
}
