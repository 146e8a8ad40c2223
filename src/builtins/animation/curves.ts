import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { Curves, evaluateChannel } from '../../runner/systems/sequences/curves.ts';
import { fieldsOf } from '../../runner/systems/sequences/struct-fields.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, demand, maybeIndex, parameter, real } from '../kit/parameters.ts';

const curve = parameter((value, run) => {
  const found = run.service(Curves).find(value);
  demand(run, found !== undefined, 'the animation curve does not exist');
  return found;
});

function channelIndex(run: Runner, it: Struct | undefined, key: Value): number {
  const channels = fieldsOf(run).list(it, 'channels');
  const index =
    typeof key === 'string'
      ? channels.findIndex((channel) => fieldsOf(run).get(channel, 'name') === key)
      : maybeIndex.convert(key, run);
  if (!channels[index] && typeof key !== 'string')
    throw new GameFault(`the animation curve has no channel ${run.vm.display(key)}`);
  return index;
}

export const curveBuiltins: readonly Builtin[] = [
  builtin('animcurve_get', [curve], (_, it) => it ?? -1),
  builtin('animcurve_exists', [anything], (run, it) =>
    it instanceof Struct ? run.service(Curves).alive.has(it) : run.service(Curves).find(it) !== undefined,
  ),
  builtin(
    'animcurve_get_channel',
    [curve, anything],
    (run, it, key) => fieldsOf(run).list(it, 'channels')[channelIndex(run, it, key)] ?? -1,
  ),
  builtin('animcurve_get_channel_index', [curve, anything], (run, it, name) => {
    demand(run, typeof name === 'string', 'the name of a channel is needed');
    return channelIndex(run, it, run.vm.display(name));
  }),
  builtin('animcurve_channel_evaluate', [anything, real], (run, channel, position) => {
    demand(run, channel instanceof Struct, 'a channel of an animation curve is needed');
    return evaluateChannel(run, channel, position);
  }),
  builtin.moderate('animcurve_create', [], (run) => run.service(Curves).structOf({ name: '', channels: [] })),
  builtin('animcurve_channel_new', [], (run) => fieldsOf(run).make({ name: '', type: 0, iterations: 16, points: [] })),
  builtin('animcurve_point_new', [], (run) => fieldsOf(run).make({ posx: 0, value: 0 })),
  builtin(
    'animcurve_destroy',
    [anything],
    (run, it) => void (it instanceof Struct && run.service(Curves).alive.delete(it)),
  ),
];
