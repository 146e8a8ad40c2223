import { type Scenario, scenarioProbe } from '../support/scenarios.ts';

const sprites = { spr_box: { size: 8 }, spr_wall: { size: 32 } };
const body = (more: Scenario): Scenario => ({ sprite: 'spr_box', watch: '[x, y]', ...more });
const hits = (create: string, collision: string, solid = true, more: Scenario = {}): Scenario =>
  body({
    create: `spawn(100, 100, $wall); ${create}`,
    collision: { $wall: `note(["hit", x, y]); ${collision}` },
    others: { wall: { sprite: 'spr_wall', solid } },
    ...more,
  });
const edges = { outsideRoom: 'note(["out", x, y]);', intersectBoundary: 'note(["edge", x, y]);', watch: undefined };

export default scenarioProbe(
  { runners: ['2.2.5', '2024.14.1'], frames: 10, game: { sprites } },
  {
    jump: body({ create: 'y = 50; vspeed = -2; gravity = 0.4;', watch: '[x, y, direction]' }),
    thrown: body({ create: 'motion_set(60, 4); gravity = 0.5; friction = 0.1;', watch: '[x, y, speed, direction]' }),
    slides: body({ create: 'hspeed = 2; friction = 0.45;', watch: '[x, speed, direction]' }),
    reverses: body({ create: 'direction = 30; speed = -2; friction = 0.5;', watch: '[x, y, speed, direction]' }),
    speeds_up: body({ create: 'direction = 200; speed = 1; friction = -0.2;' }),
    wind: body({ create: 'vspeed = 1; gravity = 0.3; gravity_direction = 180;' }),
    thrust: body({ step: 'motion_add(global.frame * 20, 0.6); if (speed > 2) speed = 2;' }),
    circles: body({ create: 'speed = 3;', step: 'direction -= 50;', watch: '[x, y, direction]' }),
    homes: body({ step: 'if (point_distance(x, y, 10, 7) > 2) move_towards_point(10, 7, 2); else speed = 0;' }),
    previous: body({ create: 'x = 20; hspeed = 2;', step: 'x += 1;', watch: '[x, xprevious, xstart]' }),
    lands: hits('x = 110; y = 80; gravity = 1;', 'move_contact_solid(270, 12); vspeed = 0;'),
    blocked: hits('x = 80; y = 110; hspeed = 5;', ''),
    turns_back: hits('x = 80; y = 110; hspeed = 5;', 'hspeed = -hspeed;'),
    bounces: hits('x = 80; y = 100; hspeed = 5; vspeed = 2;', 'move_bounce_solid(false);'),
    bounces_precisely: hits('x = 82; y = 84; hspeed = 3; vspeed = 3;', 'move_bounce_solid(true);'),
    bounces_off_any: hits('x = 80; y = 110; hspeed = 5;', 'x = xprevious; hspeed = -3;', false),
    passes_through: hits('x = 80; y = 110; hspeed = 9;', '', false),
    walks_into_solid: hits('x = 84; y = 110;', '', true, { step: 'x += 3;' }),
    breaks_solid: hits('x = 80; y = 110; hspeed = 5;', 'with (other) instance_destroy();'),
    creeps_in: hits('x = 91; y = 110; hspeed = 0.3;', '', false),
    two_walls: hits('spawn(100, 132, $wall); x = 80; y = 128; hspeed = 5;', 'hspeed = -hspeed;'),
    bullet_two_targets: hits(
      'spawn(100, 104, $wall); x = 80; y = 110; hspeed = 5;',
      'note(other.y); instance_destroy();',
      false,
    ),
    solid_mover: hits('x = 80; y = 110; hspeed = 5;', '', false, { solid: true }),
    both_have_events: body({
      create: 'x = 50; hspeed = 4; with (spawn(80, 0, $a)) hspeed = -4;',
      collision: { $a: 'note(["me", x, other.x]); hspeed = 0;' },
      others: { a: { sprite: 'spr_box', solid: true, collision: { $self: 'note(["it", x, other.x]); hspeed = 0;' } } },
    }),
    own_kind: {
      create: 'spawn(10, 10, $a); spawn(13, 10, $a); spawn(16, 10, $a);',
      on: { 2: 'instance_destroy($a);' },
      others: { a: { sprite: 'spr_box', collision: { $a: 'note([x, other.x]);' } } },
    },
    parent_and_child: body({
      create: 'spawn(2, 0, $kid);',
      on: { 2: 'x = 50;' },
      collision: { $base: 'note("base");', $kid: 'note("kid");' },
      others: { base: {}, kid: { parent: '$base', sprite: 'spr_box' } },
    }),
    leaves_right: body({ create: 'x = 308; y = 50; hspeed = 2;', ...edges }),
    leaves_top: body({ create: 'x = 50; y = 1; vspeed = -1.25;', ...edges }),
    leaves_bare: { create: 'x = 316; y = 50; hspeed = 1;', ...edges },
    wraps: body({ create: 'x = 310; y = 50; hspeed = 4;', outsideRoom: 'move_wrap(true, true, 8);' }),
    rebounds_at_edge: body({ create: 'x = 7; y = 50; hspeed = -3;', intersectBoundary: 'hspeed = -hspeed;' }),
    spawned_moving: {
      on: { 2: 'with (spawn(0, 0, $a)) hspeed = 3;', 4: 'instance_destroy($a);' },
      others: { a: { step: 'note(["s", x]);', endStep: 'note(["e", x, xprevious]);' } },
    },
  },
);
