import type { ParticleSystem } from '../../particles/system.ts';
import type { ParticleType } from '../../particles/type.ts';
import { Particles } from '../particles/particles.ts';
import type { Runner } from '../runner.ts';

/** The one system of the drag-and-drop actions, and its types and emitters by their numbers in the menus. */
export class ActionParticles {
  readonly types = new Map<number, ParticleType>();
  readonly emitters = new Map<number, number>();
  private made: ParticleSystem | undefined = undefined;
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  get system(): ParticleSystem | undefined {
    return this.made && this.run.service(Particles).system(this.made.id) === this.made ? this.made : undefined;
  }

  requireSystem(): ParticleSystem {
    if (!this.system) this.emitters.clear();
    this.made = this.system ?? this.run.service(Particles).create(0, true);
    return this.made;
  }
}
