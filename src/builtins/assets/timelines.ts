import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { playerOf, type Timeline, type TimelinePlayer } from '../../runner/timelines.ts';
import { isTruthy } from '../../vm/convert.ts';
import { type Builtin, builtin, instanceVariable, type Variable } from '../kit/declare.ts';
import { anything, int, toInt, toReal } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';

function editMoments(run: Runner, index: number, change: (moments: Timeline['moments']) => Timeline['moments']): void {
  const timeline = run.timelines.get(index);
  if (!timeline) return;
  const { name, moments } = timeline;
  run.timelines.set(index, { name, moments: change(moments).toSorted((a, b) => a.step - b.step) });
}

export const timelineBuiltins: readonly Builtin[] = [
  builtin('timeline_exists', [asked('timeline')], (run, index) => run.timelines.get(index) !== undefined),
  builtin('timeline_get_name', [int], (run, index) => run.timelines.get(index)?.name ?? '<undefined>'),
  builtin('timeline_size', [int], (run, index) => {
    const moments = run.timelines.get(index)?.moments;
    return moments ? new Set(moments.map(({ step }) => step)).size : -1;
  }),
  builtin('timeline_max_moment', [int], (run, index) => {
    const moments = run.timelines.get(index)?.moments;
    return moments ? (moments.at(-1)?.step ?? 0) : -1;
  }),
  builtin('timeline_add', [], (run) =>
    run.vm.handle('timeline', run.timelines.add({ name: `__newtimeline${run.timelines.length}`, moments: [] })),
  ),
  builtin('timeline_delete', [int], (run, index) => {
    if (run.timelines.get(index)) run.timelines.set(index, undefined);
  }),
  builtin('timeline_clear', [int], (run, index) => editMoments(run, index, () => [])),
  // The moment stays, with nothing to do.
  builtin('timeline_moment_clear', [int, int], (run, index, at) =>
    editMoments(run, index, (moments) => moments.map(({ step, fn }) => ({ step, fn: step === at ? undefined : fn }))),
  ),
  builtin('timeline_moment_add_script', [int, int, anything], (run, index, step, script) =>
    editMoments(run, index, (moments) => [
      ...moments,
      { step, fn: script === -1 ? undefined : run.vm.functions.resolve(script) },
    ]),
  ),
];

const shown = (run: Runner, it: Instance, field: 'position' | 'speed'): number =>
  it.timeline?.isSet || !run.quirks.timelinesStartUnset ? playerOf(run, it)[field] : -1;

const started = (run: Runner, it: Instance): TimelinePlayer => Object.assign(playerOf(run, it), { isSet: true });

// biome-ignore format: a table
export const timelineVariables: readonly Variable[] = [
  instanceVariable('timeline_index', (run, it) => run.vm.handle('timeline', playerOf(run, it).index), (run, it, value) => { started(run, it).index = toInt(value, run); }),
  instanceVariable('timeline_position', (run, it) => shown(run, it, 'position'), (run, it, value) => { started(run, it).position = Math.fround(toReal(value, run)); }),
  instanceVariable('timeline_speed', (run, it) => shown(run, it, 'speed'), (run, it, value) => { started(run, it).speed = Math.fround(toReal(value, run)); }),
  instanceVariable('timeline_running', (run, it) => Number(playerOf(run, it).running), (run, it, value) => { playerOf(run, it).running = isTruthy(value); }),
  instanceVariable('timeline_loop', (run, it) => Number(playerOf(run, it).loops), (run, it, value) => { playerOf(run, it).loops = isTruthy(value); }),
];
