import type { Size } from '../../graphics/area.ts';
import { Workspace } from './workspace.ts';

/** The kernels work on a copy of the target: a smaller one does not repay their start, and a larger takes too much room. */
export const kernelTargets = { leastPixels: 64 * 64, mostPixels: 4096 * 4096 } as const;

/** Lends a workspace to each painter. Painters nest, because sampling a surface paints it. */
export class Workspaces {
  private readonly spare: Workspace[] = [];
  /** Each takes gigabytes of address space. */
  private mayMake = 3;

  /** Without one, the plain path gives the same pixels. */
  take({ width, height }: Size): Workspace | undefined {
    if (width * height < kernelTargets.leastPixels || width * height > kernelTargets.mostPixels) return undefined;
    if (this.spare.length > 0 || this.mayMake === 0) return this.spare.pop();
    this.mayMake--;
    try {
      return new Workspace();
    } catch {
      // The process may have a limit on its address space, or a processor without SIMD.
      this.mayMake = 0;
      return undefined;
    }
  }

  giveBack(workspace: Workspace): void {
    this.spare.push(workspace);
  }
}
