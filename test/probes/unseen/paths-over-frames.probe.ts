import { type Scenario, scenarioProbe } from '../support/scenarios.ts';

const corner = [
  [10, 10],
  [30, 10],
  [30, 25],
];
const game = {
  sprites: { spr_box: { size: 8 } },
  paths: {
    pth_open: { points: corner },
    pth_closed: { points: corner, closed: true },
    pth_smooth: { points: corner, smooth: true },
    pth_paced: {
      points: [
        [0, 0, 100],
        [20, 0, 30],
        [40, 0, 200],
      ],
    },
  },
  timelines: {
    tml_waves: { 0: 'event_user(0);', 2: 'event_user(0);', 3: 'event_user(0);', 5: 'event_user(0);' },
    tml_loops: { 1: 'event_user(0);', 3: 'event_user(0); timeline_position = 0;' },
    tml_waits: { 2: 'event_user(0); timeline_running = false;', 3: 'event_user(0);' },
    tml_hands_on: { 2: 'event_user(0); timeline_index = tml_waves; timeline_position = 0;' },
  },
};
const follows = (start: string, more: Scenario = {}): Scenario => ({
  create: `x = 50; y = 60; path_start(${start});`,
  pathEnded: 'note(["end", x, y, path_position, path_index == -1]);',
  watch: '[x, y, direction, path_position]',
  ...more,
});
const runs = (timeline: string, setup = '', more: Scenario = {}): Scenario => ({
  create: `timeline_index = ${timeline}; timeline_running = true; ${setup}`,
  user0: 'note(["moment", timeline_position]);',
  watch: '[timeline_position, timeline_running]',
  ...more,
});

export default scenarioProbe(
  { runners: ['2.2.5', '2024.14.1'], frames: 12, game },
  {
    stops: follows('pth_open, 6, path_action_stop, true'),
    relative: follows('pth_open, 7, path_action_stop, false'),
    restarts: follows('pth_open, 8, path_action_restart, false'),
    continues: follows('pth_open, 8, path_action_continue, false'),
    reverses: follows('pth_open, 8, path_action_reverse, true'),
    backwards: follows('pth_open, -6, path_action_stop, false'),
    closed: follows('pth_closed, 11, path_action_restart, true'),
    smooth: follows('pth_smooth, 4, path_action_stop, true'),
    paced: follows('pth_paced, 6, path_action_stop, false'),
    paused: follows('pth_open, 5, path_action_stop, true', { on: { 3: 'path_speed = 0;', 6: 'path_speed = 9;' } }),
    ended_early: follows('pth_open, 5, path_action_stop, true', { on: { 3: 'path_end(); note(speed);' } }),
    scaled_turned: follows('pth_open, 9, path_action_stop, false', {
      on: { 1: 'path_scale = 2; path_orientation = 90;' },
    }),
    jumps_along: follows('pth_open, 3, path_action_stop, true', { on: { 2: 'path_position = 0.7;' } }),
    with_gravity: follows('pth_open, 6, path_action_stop, true', { on: { 1: 'gravity = 0.5; hspeed = 2;' } }),
    next_path_at_end: follows('pth_open, 10, path_action_stop, true', {
      pathEnded: 'note("end"); path_start(pth_paced, 9, path_action_stop, false);',
    }),
    meets_solid: follows('pth_open, 4, path_action_stop, true', {
      sprite: 'spr_box',
      on: { 1: 'spawn(30, 10, $wall);' },
      collision: { $wall: 'note(["hit", x, path_position, path_positionprevious]);' },
      others: { wall: { sprite: 'spr_box', solid: true } },
    }),
    replanned: {
      create: 'g = mp_grid_create(0, 0, 8, 8, 8, 8); mp_grid_add_cell(g, 2, 1); p = path_add(); x = 4; y = 12;',
      step: 'if (global.frame mod 4 == 1 && mp_grid_path(g, p, x, y, 44, 12, true)) path_start(p, 4, path_action_stop, false);',
      watch: '[x, y]',
    },
    path_edited: {
      create: 'p = path_duplicate(pth_open); path_start(p, 4, path_action_stop, true);',
      on: { 3: 'path_add_point(p, 60, 25, 100);' },
      watch: '[x, y]',
    },
    path_deleted: {
      create: 'p = path_duplicate(pth_open); path_start(p, 4, path_action_stop, true);',
      on: { 3: 'path_delete(p);' },
      watch: '[x, y, path_index == -1]',
    },
    timeline: runs('tml_waves'),
    timeline_slow: runs('tml_waves', 'timeline_speed = 0.4;'),
    timeline_fast: runs('tml_waves', 'timeline_speed = 2.5;'),
    timeline_looped: runs('tml_waves', 'timeline_loop = true;'),
    timeline_looped_fast: runs('tml_waves', 'timeline_loop = true; timeline_speed = 2;'),
    timeline_backwards: runs('tml_waves', 'timeline_position = 5; timeline_speed = -1; timeline_loop = true;'),
    timeline_rewinds: runs('tml_loops'),
    timeline_waits: runs('tml_waits', '', { on: { 7: 'timeline_running = true;' } }),
    timeline_hands_on: runs('tml_hands_on'),
    timeline_among_events: runs('tml_waves', 'alarm[0] = 1;', {
      alarm0: 'note("alarm");',
      beginStep: 'if (global.frame == 1) note("begin");',
      on: { 1: 'note("step");' },
      watch: undefined,
    }),
    timeline_destroys: runs('tml_waves', 'timeline_speed = 4;', {
      user0: 'note(timeline_position); instance_destroy();',
    }),
  },
);
