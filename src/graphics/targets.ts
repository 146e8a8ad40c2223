import { GameFault } from '../game/errors.ts';
import type { Area } from './area.ts';
import type { CommandEncoder } from './command-encoder.ts';
import type { Matrix } from './matrix.ts';
import type { Surface } from './surface.ts';
import { Transform } from './transform.ts';

const stackLimit = 64;

interface SavedTarget {
  readonly surface: Surface;
  readonly extras: CommandEncoder['extraTargets'];
  readonly transform: Transform;
  readonly scissor: Area | undefined;
}

function inWorld(transform: Transform, world: Matrix): Transform {
  return world === transform.world
    ? transform
    : new Transform(world, transform.lens, transform.viewport, transform.device);
}

/** Chooses the surface that is drawn on. */
export class Targets {
  private readonly encoder: CommandEncoder;
  private readonly stack: SavedTarget[] = [];

  constructor(encoder: CommandEncoder) {
    this.encoder = encoder;
  }

  get current(): Surface {
    return this.encoder.target;
  }

  /** How many pushes have not been popped. */
  get depth(): number {
    return this.stack.length;
  }

  /** Whether a surface has been pushed, and not yet popped. */
  holds(surface: Surface): boolean {
    return (
      this.stack.length > 0 &&
      (this.current === surface || this.stack.some((saved, at) => at > 0 && saved.surface === surface))
    );
  }

  /** Draws on the whole of a surface from now on, one unit to a pixel. The world matrix stays. */
  set(surface: Surface): void {
    const { encoder } = this;
    encoder.target = surface;
    encoder.extraTargets = undefined;
    encoder.transform = inWorld(surface.transform, encoder.transform.world);
    encoder.gpu.set('scissor', undefined);
  }

  /** Like `set`, but saves the target with its view, projection and viewport. */
  push(surface: Surface): void {
    if (this.stack.length >= stackLimit) {
      throw new GameFault('Unbalanced surface stack. You MUST use surface_reset_target() for each set.');
    }
    const { target, transform, gpu } = this.encoder;
    this.stack.push({ surface: target, extras: this.encoder.extraTargets, transform, scissor: gpu.state.scissor });
    this.set(surface);
  }

  /** The surface that takes one of a shader's colours. */
  at(output: number): Surface | undefined {
    return output === 0 ? this.current : this.encoder.extraTargets?.get(output);
  }

  /** Adds a target, for an output above 0, until the first one changes. */
  add(output: number, surface: Surface): void {
    const { encoder } = this;
    encoder.extraTargets = new Map(encoder.extraTargets).set(output, surface);
  }

  /** Returns false if nothing was pushed. */
  pop(): boolean {
    const saved = this.stack.pop();
    if (!saved) return false;
    const { encoder } = this;
    encoder.target = saved.surface;
    encoder.extraTargets = saved.extras;
    encoder.transform = inWorld(saved.transform, encoder.transform.world);
    encoder.gpu.set('scissor', saved.scissor);
    return true;
  }
}
