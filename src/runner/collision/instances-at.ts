import { Scope } from '../../game/bytecode.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';

export function instancesAt(run: Runner, x: number, y: number): Instance[] {
  return run.collisions
    .near(Scope.all, x, y, x, y)
    .filter((it) => it.active && run.collisions.tests.point(it, x, y, true));
}
