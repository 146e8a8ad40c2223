import { white } from '../../graphics/colour.ts';
import type { ParticleSystem } from '../../particles/system.ts';
import { ElementType, type Layer, LayerElement } from '../layers/layer.ts';
import type { LayerStack } from '../layers/layer-stack.ts';
import type { Particles } from './particles.ts';

/** A system's place in a room: on one of its layers, or on a managed layer at a depth. */
export class ParticleElement extends LayerElement {
  readonly type = ElementType.particleSystem;
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  angle = 0;
  colour = white;
  alpha = 1;
  /** The asset that the room editor placed, or -1. Its system is made whenever the room is entered. */
  placedAsset = -1;
  system: ParticleSystem | undefined = undefined;
  persistent = false;
  stack: LayerStack | undefined = undefined;
  /** Its latest layer, which it remembers between rooms. */
  home: Layer | undefined = undefined;
  private readonly particles: Particles;

  constructor(particles: Particles) {
    super();
    this.particles = particles;
  }

  draw(): void {
    if (this.system?.automaticDraw) this.particles.draw(this.system, this);
  }

  override dispose(): void {
    const outlivesRoom = this.persistent && this.home?.managed;
    if (this.system && !outlivesRoom) this.particles.destroy(this.system);
  }
}
