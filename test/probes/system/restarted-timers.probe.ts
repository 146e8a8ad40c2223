// `time_source_start` on a source in each state, and on its children.

import { scenarioProbe } from '../support/scenarios.ts';

const source = (name: string, period: number, repetitions: number, parent = 'time_source_game') =>
  `${name} = time_source_create(${parent}, ${period}, time_source_units_frames, function() {}, [], ${repetitions}); time_source_start(${name});`;
const watch =
  '[time_source_get_state(t), time_source_get_time_remaining(t), time_source_get_reps_completed(t), time_source_get_reps_remaining(t)]';
const alone = (on: Record<number, string>) => ({ create: source('t', 3, 2), on, watch });
const child = (on: Record<number, string>) => ({ create: source('p', 20, 1) + source('t', 3, 2, 'p'), on, watch });

export default scenarioProbe(
  { runners: ['2022.6', '2024.14.1'], frames: 17 },
  {
    active: alone({ 4: 'time_source_start(t);' }),
    paused: alone({ 4: 'time_source_pause(t);', 6: 'time_source_start(t);' }),
    stopped: alone({ 4: 'time_source_stop(t);', 6: 'time_source_start(t);' }),
    finished: alone({ 7: 'time_source_start(t);' }),
    finished_thrice: { create: source('t', 2, 3), on: { 7: 'time_source_start(t);' }, watch },
    finished_and_stopped: alone({ 7: 'time_source_stop(t); time_source_start(t);' }),
    active_child: child({ 4: 'time_source_start(p);' }),
    finished_child: child({ 7: 'time_source_start(p);' }),
    paused_child: child({ 4: 'time_source_pause(t);', 6: 'time_source_start(p);' }),
    both_paused: child({ 4: 'time_source_pause(p);', 6: 'time_source_start(p);' }),
    both_stopped: child({ 4: 'time_source_stop(p);', 6: 'time_source_start(p);' }),
    child_of_stopped: child({ 2: 'time_source_stop(p); time_source_start(t);', 6: 'time_source_start(p);' }),
  },
);
