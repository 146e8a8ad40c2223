import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2.2.5', '2022.9', '2024.14.1'],
  lines: `
    layer_create(1, "A"); layer_create(2, "A"); => layer_get_depth("A")
    layer_create(4, "B"); layer_create(3, "B"); => layer_get_depth("B")
    var older = layer_create(5, "C"); layer_create(5, "C"); => layer_get_id("C") == older
    layer_create(6, "D"); layer_create(7, "D"); layer_depth("D", 8); => layer_get_depth("D")
    layer_get_id(layer_create(9, "E")) == -1
    var numbered = layer_create(10, "77"); => layer_get_id(77) == numbered
    2.3.. layer_get_id(undefined) == -1 | layer_get_id([1]) == -1
    layer_set_target_room(room); => layer_get_target_room() == room | layer_exists("A")
    layer_set_target_room(77); => layer_get_target_room() | layer_exists("A")
    layer_reset_target_room(); => layer_get_target_room()
  `,
});
