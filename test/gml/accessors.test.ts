import { expect, test } from 'vitest';
import { listing } from './compiled.ts';

test.each([
  ['v = l[| i]', 'v = ds_list_find_value(l, i)'],
  ['m[? k] = v', 'ds_map_set(m, k, v)'],
  ['g[# i, j] *= v', 'ds_grid_set(g, i, j, ds_grid_get(g, i, j) * v)'],
  ['l[| i]--', 'ds_list_set_post(l, i, ds_list_find_value(l, i) - 1)'],
  ['v = ++s[$ k]', 'v = variable_struct_set_pre(s, k, variable_struct_get(s, k) + 1)'],
  ['l[| i++] += v', 'ds_list_set(l, i++, ds_list_find_value(l, i) + v)'],
  ['l[| ++i] += v', 'ds_list_set(l, ++i, ds_list_find_value(l, i + 1) + v)'],
  ['m[? k][| i][j] = v', 'array_set(ds_list_find_value(ds_map_find_value(m, k), i), j, v)'],
  ['v = f()[i].p', 'v = array_get(f(), i).p'],
  ['a[i, j] += v', 'a[i][j] += v'],
  ['a[@ i] = v', 'a[i] = v'],
  ['v = [$FF, #0000FF]', 'v = [255, c_blue]'],
])('%s means %s', (accessor, calls) => {
  expect(listing(accessor)).toBe(listing(calls));
});

test.each([
  ['a[@ i] = v', 'array_set(a, i, v)'],
  ['a[@ i, j] = v', 'array_set_2D(a, i, j, v)'],
  ['v = a[@ i]', 'v = a[i]'],
])('with copy-on-write, %s means %s', (accessor, calls) => {
  for (const version of ['1.4.9999', '2.3.7']) expect(listing(accessor, version)).toBe(listing(calls, version));
});
