import { checks } from '../support/checks.ts';

const all = ['limit', 'prune_age', 'prune_fraction', 'used', 'max_used', 'oldest_entry_age'].map(
  (name) => `vector_sprite_cache_get_${name}()`,
);
const lines = [
  `first: => [${all}]`,
  `set: vector_sprite_cache_limit(1000.7); vector_sprite_cache_prune_age(7.7); vector_sprite_cache_prune_fraction(0.25); => [${all}]`,
];

export default { runners: ['2024.14.1'], game: { objects: { obj_probe: { create: checks(lines) } } } };
