import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  setup: `function fresh() { var g = ds_grid_create(4, 3); for (var i = 0; i < 12; i++) g[# i mod 4, i div 4] = i + 1; return g; }
    function cells(g) { var a = []; for (var j = 0; j < ds_grid_height(g); j++) for (var i = 0; i < ds_grid_width(g); i++) array_push(a, g[# i, j]); return a; }`,
  lines: `
    g = ds_grid_create(2.9, 1) => ds_grid_width(g) | cells(g) | string(g)
    g = ds_grid_create(0, 0) => ds_grid_width(g) | ds_grid_get(g, 0, 0) | ds_grid_get_sum(g, 0, 0, 1, 1)
    g = fresh() => ds_grid_get(g, 1.9, 1.9) | ds_grid_get(g, 4, 0) | ds_grid_get(g, -0.5, 0) | ds_grid_get(g, -1, 0)
    g = fresh(); ds_grid_set(g, 4, 0, 99); ds_grid_set(g, 0.6, 2.2, "s") => cells(g)
    g = fresh(); ds_grid_add(g, 0, 0, 2.5); ds_grid_multiply(g, 1, 0, -3); ds_grid_add(g, 9, 9, 1) => cells(g)
    g = fresh(); g[# 0, 0] = "a"; ds_grid_add(g, 0, 0, "b"); ds_grid_add(g, 1, 0, "c") => cells(g)
    g = fresh(); g[# 0, 0] = "a"; ds_grid_add(g, 0, 0, 4) => cells(g)
    g = fresh(); g[# 0, 0] = "a"; ds_grid_multiply(g, 0, 0, 2); ds_grid_multiply(g, 1, 0, "3") => cells(g)
    g = fresh(); ds_grid_set_region(g, 2, 5, 1, 1, 0) => cells(g)
    g = fresh(); ds_grid_set_region(g, 6, 0, 8, 1, 0) => cells(g)
    g = fresh(); ds_grid_add_region(g, -3, -3, 1.5, 0.5, 100) => cells(g)
    g = fresh(); ds_grid_multiply_region(g, 3, 2, 2, 0, 0.5) => cells(g)
    g = fresh(); ds_grid_set_disk(g, 1, 1, 1, 0) => cells(g)
    g = fresh(); ds_grid_add_disk(g, 1.5, 0.5, 1.6, 100) => cells(g)
    g = fresh(); ds_grid_multiply_disk(g, 4, 1, 1.5, -1); ds_grid_set_disk(g, 0, 0, 0, 50); ds_grid_set_disk(g, 1, 1, -1, 60) => cells(g)
    g = fresh() => ds_grid_get_sum(g, 0, 0, 3, 2) | ds_grid_get_mean(g, 2, 2, 1, 1) | ds_grid_get_max(g, -5, -5, 1, 1) | ds_grid_get_min(g, 2, 1, 9, 9)
    g = fresh() => ds_grid_get_sum(g, 7, 7, 9, 9) | ds_grid_get_mean(g, 7, 7, 9, 9) | ds_grid_get_max(g, 7, 7, 9, 9) | ds_grid_get_min(g, -4, -4, -2, -2)
    g = fresh() => ds_grid_get_disk_sum(g, 1, 1, 1) | ds_grid_get_disk_mean(g, 0, 0, 1.5) | ds_grid_get_disk_max(g, 2, 0, 1) | ds_grid_get_disk_min(g, 3, 2, 2)
    g = fresh() => ds_grid_get_disk_sum(g, 9, 9, 1) | ds_grid_get_disk_mean(g, 9, 9, 1) | ds_grid_get_disk_max(g, 9, 9, 1) | ds_grid_get_disk_min(g, 0.5, 0.5, 0.1)
    g = fresh(); g[# 1, 0] = "zz" => ds_grid_get_max(g, 0, 0, 3, 0) | ds_grid_get_min(g, 0, 0, 3, 0)
    g = fresh(); g[# 1, 0] = "20" => ds_grid_get_sum(g, 0, 0, 3, 0) | ds_grid_get_mean(g, 0, 0, 3, 0)
    g = fresh(); g[# 1, 0] = undefined => ds_grid_get_sum(g, 0, 0, 3, 0) | ds_grid_get_max(g, 0, 0, 3, 0)
    g = fresh(); g[# 3, 0] = 9 => ds_grid_value_exists(g, 0, 0, 3, 2, 9) | ds_grid_value_x(g, 0, 0, 3, 2, 9) | ds_grid_value_y(g, 3, 2, 0, 0, 9)
    g = fresh() => ds_grid_value_x(g, 0, 0, 3, 2, 77) | ds_grid_value_y(g, 0, 0, 3, 2, "1") | ds_grid_value_exists(g, 0, 0, 9, 9, 2.000001)
    g = fresh() => ds_grid_value_disk_exists(g, 1, 1, 1, 1) | ds_grid_value_disk_x(g, 1, 1, 1, 7) | ds_grid_value_disk_y(g, 1, 1, 1, 10) | ds_grid_value_disk_x(g, 1, 1, 1, 12)
    g = fresh(); ds_grid_resize(g, 5, 2) => cells(g)
    g = fresh(); ds_grid_clear(g, "x"); ds_grid_resize(g, 1, 4) => cells(g)
    g = fresh(); ds_grid_resize(g, 0, 2) => ds_grid_width(g) | ds_grid_height(g)
    g = fresh(); h = ds_grid_create(1, 1); ds_grid_copy(h, g); g[# 0, 0] = 0 => cells(h)
    g = fresh(); ds_grid_set_grid_region(g, g, 0, 0, 2, 1, 1, 1) => cells(g)
    g = fresh(); ds_grid_add_grid_region(g, g, 0, 0, 2, 0, 1, 0) => cells(g)
    g = fresh(); ds_grid_set_grid_region(g, fresh(), -1, -1, 1, 1, 1, 0) => cells(g)
    g = fresh(); ds_grid_multiply_grid_region(g, fresh(), 3, 2, 1, 1, -1, 1) => cells(g)
    g = fresh(); ds_grid_sort(g, 2, false) => cells(g)
    g = fresh(); ds_grid_set_region(g, 0, 0, 0, 2, 1); ds_grid_sort(g, 0, true) => cells(g)
    g = fresh(); ds_grid_set_region(g, 0, 0, 0, 2, 1); ds_grid_sort(g, 0, false) => cells(g)
    g = fresh(); g[# 0, 0] = "b"; g[# 0, 1] = "C"; g[# 0, 2] = "a"; ds_grid_sort(g, 0, true) => cells(g)
    g = fresh(); ds_grid_sort(g, 4, false) => cells(g)
    g = fresh(); random_set_seed(5); ds_grid_shuffle(g) => cells(g) | irandom(999)
    g = ds_grid_create(2, 2); g[# 1, 0] = "é"; g[# 0, 1] = [1]; g[# 1, 1] = int64(3) => ds_grid_write(g)
    h = fresh(); ds_grid_read(h, ds_grid_write(g)) => cells(h)
    h = fresh(); ds_grid_read(h, "") => cells(h)
    g = fresh(); ds_grid_destroy(g) => ds_exists(g, ds_type_grid) | ds_grid_width(g) | ds_grid_destroy(g) | fresh() == g
    ds_grid_width(ds_list_create()) | ds_grid_get(undefined, 0, 0) | ds_grid_height(-1)
  `,
});
