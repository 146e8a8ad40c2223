import { scenarioProbe } from '../support/scenarios.ts';

const source = (period: number, rest = '', body = 'note(0);', parent = 'time_source_game') =>
  `t = time_source_create(${parent}, ${period}, time_source_units_frames, function() { ${body} }${rest}); time_source_start(t);`;
const state = '[time_source_get_state(t), time_source_get_time_remaining(t), time_source_get_reps_completed(t)]';
const later = (period: number, body: string, rest = '') =>
  `call_later(${period}, time_source_units_frames, function() { ${body} }${rest});`;

export default scenarioProbe(
  {
    runners: ['2022.11', '2024.14.1'],
    frames: 10,
    knownDifferences: { Warning: "gmrun does not print the runner's own warnings" },
  },
  {
    once: { create: source(3), watch: state },
    thrice: { create: source(2, ', [], 3'), watch: 'time_source_get_reps_remaining(t)' },
    forever: { create: source(3, ', [], -1'), watch: 'time_source_get_reps_remaining(t)' },
    each_frame: { create: source(1, ', [], 4') },
    with_arguments: { create: source(2, ', [4, "a"]', 'note([argument0, argument1]);') },
    paused: { create: source(4), on: { 2: 'time_source_pause(t);', 5: 'time_source_resume(t);' }, watch: state },
    paused_then_started: {
      create: source(4),
      on: { 2: 'time_source_pause(t);', 5: 'time_source_start(t);' },
      watch: state,
    },
    stopped: { create: source(4), on: { 2: 'time_source_stop(t);', 5: 'time_source_start(t);' }, watch: state },
    reset: {
      create: source(2, ', [], 5'),
      on: { 3: 'time_source_reset(t);', 6: 'time_source_start(t);' },
      watch: state,
    },
    started_twice: { create: source(4), on: { 2: 'time_source_start(t);' }, watch: state },
    restarts_itself: { create: source(3, '', 'note(time_source_get_state(t)); time_source_start(t);') },
    stops_itself: { create: source(2, ', [], -1', `note(${state}); time_source_stop(t);`), watch: state },
    destroys_itself: {
      create: source(2, ', [], -1', 'time_source_destroy(t); note(time_source_exists(t));'),
      watch: 'time_source_exists(t)',
    },
    reconfigured: {
      create: source(5),
      on: {
        2: 'time_source_reconfigure(t, 2, time_source_units_frames, function() { note(1); }, [], 2);',
        4: 'time_source_start(t);',
      },
      watch: state,
    },
    child_of_paused: {
      create: `${source(20)} p = t; ${source(4, '', 'note(1);', 'p')}`,
      on: { 2: 'time_source_pause(p);', 5: 'time_source_resume(p);' },
      watch: state,
    },
    child_of_finished: { create: `${source(2)} p = t; ${source(4, '', 'note(1);', 'p')}`, watch: state },
    tree_destroyed: {
      create: `${source(8)} p = t; ${source(4, '', 'note(1);', 'p')}`,
      on: { 2: 'time_source_destroy(p, true);' },
      watch: 'time_source_exists(t)',
    },
    two_parents: {
      create: `${source(2, '', 'note(1);')} ${source(2, '', 'note(2);', 'time_source_global')} ${later(2, 'note(3);')} ${source(2, '', 'note(4);')}`,
    },
    among_events: {
      create: `alarm[0] = 2; ${source(2)}`,
      alarm0: 'note("alarm");',
      beginStep: 'if (global.frame == 2) note("begin");',
      on: { 2: 'note("step");' },
    },
    from_step: { on: { 2: source(1) } },
    from_begin_step: { beginStep: `if (global.frame == 2) { ${source(1)} }` },
    fraction: { create: source(2.6, ', [], 3'), watch: 'time_source_get_period(t)' },
    later_once: { create: later(3, 'note(x);') },
    later_loop: { create: `h = ${later(2, 'note(0);', ', true')}`, on: { 7: 'call_cancel(h);' } },
    later_cancelled: { create: `h = ${later(4, 'note(0);')}`, on: { 2: 'call_cancel(h);' } },
    later_cancels_itself: { create: `h = ${later(2, 'note(0); call_cancel(h);', ', true')}` },
    later_nested: { create: later(2, `note(0); ${later(1, `note(1); ${later(2, 'note(2);')}`)}`) },
    later_spawns: {
      create: later(2, 'spawn(0, 0, $a);'),
      others: { a: { create: 'alarm[0] = 1;', alarm0: 'note("alarm");', step: 'note("step"); instance_destroy();' } },
    },
    later_owner_gone: { create: later(4, 'note(0);'), on: { 2: 'instance_destroy();' } },
    later_owner_asleep: { create: later(4, 'note(x);'), on: { 2: 'instance_deactivate_object(id);' } },
  },
);
