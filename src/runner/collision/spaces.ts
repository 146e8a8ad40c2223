import type { Struct } from '../../vm/values.ts';
import { Instance } from '../instance.ts';
import type { Layer } from '../layers/layer.ts';

/** As the `colspace` constants count. Most tests find only those instances that are in the caller's space. */
export const CollisionSpace = { room: 0, viewports: 1, display: 2, all: 3 } as const;

export const spaceOfLayer = (layer: Layer | undefined): number => CollisionSpace[layer?.space ?? 'room'];

export const spaceOf = (owner: Struct): number => spaceOfLayer(owner instanceof Instance ? owner.layer : undefined);

export const shareSpace = (a: Instance, b: Instance): boolean => a.layer?.space === b.layer?.space;
