import type { LayerEffect } from '../../game/rooms.ts';
import type { Value } from '../../vm/values.ts';
import type { Runner } from '../runner.ts';

/** The values of the `layerelementtype_*` constants. */
export const ElementType = {
  undefined: 0,
  background: 1,
  instance: 2,
  sprite: 4,
  tilemap: 5,
  particleSystem: 6,
  tile: 7,
  sequence: 8,
  text: 9,
} as const;

/** Instances are not kept as elements, so their element ids are their own ids, moved past those of real elements. */
export const instanceElementBase = 1 << 28;

/** Anything on a layer but an instance. */
export abstract class LayerElement {
  abstract readonly type: number;
  id = -1;
  name = '';
  /** Undefined once it has been removed. */
  layer: Layer | undefined = undefined;

  abstract draw(run: Runner, layer: Layer): void;

  /** Called once a step, for elements that have it. */
  step?(run: Runner): void;

  /** Called when it leaves for good: destroyed, or with its layer or room. */
  dispose?(run: Runner): void;
}

export class Layer {
  readonly id: number;
  readonly name: string;
  depth: number;
  /** Orders layers of equal depth. Instances with only a depth come at 0. */
  readonly rank: number;
  /** Made by the runner to hold something at a depth, and hidden from the layer functions. */
  readonly managed: boolean;
  x = 0;
  y = 0;
  speedX = 0;
  speedY = 0;
  visible = true;
  /** In drawing order. */
  elements: LayerElement[] = [];
  beginScript: Value = undefined;
  endScript: Value = undefined;
  /** What a UI layer fills. */
  space: 'display' | 'viewports' | undefined = undefined;
  shader = -1;
  effect: LayerEffect | undefined = undefined;

  constructor(id: number, name: string, depth: number, rank: number, managed: boolean) {
    this.id = id;
    this.name = name;
    this.depth = depth;
    this.rank = rank;
    this.managed = managed;
  }
}
