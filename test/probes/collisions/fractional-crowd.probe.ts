// Enough instances for a tree of several levels, at positions between pixels.
const create = `var seed = 1, list = ds_list_create();
  for (var k = 1; k <= 120; k++) {
    seed = (seed * 75 + 74) mod 65537;
    var it = instance_create_depth((seed mod 997) / 7, (seed mod 613) / 5, 0, obj_a);
    it.number = k;
    ds_list_clear(list);
    collision_rectangle_list(-99, -99, 999, 999, obj_a, false, false, list, false);
    if (k mod 20 > 0) continue;
    var order = "";
    for (var i = 0; i < ds_list_size(list); i++) { it = ds_list_find_value(list, i); order += " " + string(it.number); }
    say(string(k) + ":" + order);
  }`;

export default {
  runners: ['2.3.2', '2022.9', '2024.14.1'],
  game: { sprites: { spr_a: { size: 8 } }, objects: { obj_probe: { create }, obj_a: { sprite: 'spr_a' } } },
};
