// Vector sprites are drawn from bitmaps here, so their cache is always empty.

import type { Builtin } from '../kit/declare.ts';
import { builtin } from '../kit/declare.ts';
import { float, int } from '../kit/parameters.ts';
import { remembered } from '../kit/remembered.ts';

export const vectorSpriteBuiltins: readonly Builtin[] = [
  ...remembered('vector_sprite_cache_get_limit', 'vector_sprite_cache_limit', () => 2 ** 25, int),
  ...remembered('vector_sprite_cache_get_prune_age', 'vector_sprite_cache_prune_age', () => 1800, int),
  ...remembered(
    'vector_sprite_cache_get_prune_fraction',
    'vector_sprite_cache_prune_fraction',
    () => Math.fround(0.01),
    float,
  ),
  builtin('vector_sprite_cache_get_used vector_sprite_cache_get_max_used', [], () => 0),
  builtin('vector_sprite_cache_get_oldest_entry_age', [], () => -1n),
];
