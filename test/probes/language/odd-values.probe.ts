import { checks } from '../support/checks.ts';

const create = checks(`
  structs: => [int64({}), real({}), real(function () {})]
  pointers: => [string(ptr("1.72")), string(ptr("zz")), string(ptr("0x1f"))]
  reset: => surface_reset_target()
  weak: var s = {}, w = [weak_ref_create(s), weak_ref_create(s)]; => [weak_ref_any_alive(w, -3, 10), weak_ref_any_alive(w, -1, 1), weak_ref_any_alive(w, 0, 0)]
  stray: var s = string_set_byte_at("xxx", 1, 226); => [string_byte_length(s), string_byte_at(s, 1), string_byte_at(s, 2)]
  built: => ord(string_set_byte_at(string_set_byte_at(s, 2, 130), 3, 172))
  hashes: var s = {}; struct_set_from_hash(s, 9000, 1); struct_set_from_hash(s, 9001, 2); => [struct_get_from_hash(s, 9000), struct_get_from_hash(s, 9002)]`);

export default { runners: ['2024.13', '2024.14.1'], game: { objects: { obj_probe: { create } } } };
