import { checks } from '../support/checks.ts';

const within = (code) => `with (outer) with (mid) got = ${code}; => mid.got`;
const calls =
  `bound() free() same() plain() who() holder.bound() holder.free() holder.own() holder.plain() mid.free() mid.bound()
  mid.plain() nested() script_execute(bound) script_execute(plain) method_call(bound,[]) method_call(free,[])
  array_map([0],bound) array_map([0],free) array_map([0],plain)`.split(/\s+/);
const scripts = { scr_who: 'function who() { return tag + " " + other.tag; }' };
const createOf = (
  version,
) => `var outer = { tag: "outer" }, mid = { tag: "mid" }, free = method(undefined, who), bound = method({ tag: "own" }, who);
  var holder = { tag: "holder", free: free, bound: bound }, same = method(mid, who);
  holder.own = method(holder, who); mid.free = free; mid.bound = bound; tag = "instance";
  var plain = who; holder.plain = who; mid.plain = who;
  var nested = method({ tag: "nest", bound: bound }, function () { return bound(); });
  ${checks(calls.filter((call) => version[0] > 2022 || !/^(method_call|array_map)/.test(call)).map((call, at) => `call.${at + 1}: ${within(call)}`))}`;

export default {
  runners: ['2.3.5', '2022.9', '2024.13', '2024.14.1'],
  knownDifferences: {
    '2.3.5 call.14': 'script_execute takes a method for the number of some other function',
    '2022.9 call.14': 'the same',
  },
  // 2024.13 stands for the runners with the legacy option.
  game: (version) => ({
    scripts,
    options: { legacyOther: version[1] === 13 },
    objects: { obj_probe: { create: createOf(version) } },
  }),
};
