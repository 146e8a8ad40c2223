import { scenarioProbe } from '../support/scenarios.ts';

const ring = 'note(alarm[0]);';

export default scenarioProbe(
  { runners: ['2.2.5', '2024.14.1'], frames: 10 },
  {
    plain: { create: 'alarm[0] = 3;', alarm0: ring, watch: 'alarm[0]' },
    repeats: { create: 'alarm[0] = 1;', alarm0: 'note(0); alarm[0] = 3;' },
    zero: { create: 'alarm[0] = 0;', alarm0: ring, watch: 'alarm[0]' },
    fraction: {
      create: 'alarm[0] = 2.5; alarm[1] = 3.7; alarm[2] = 0.6;',
      alarm0: ring,
      alarm1: 'note(1);',
      alarm2: 'note(2);',
      watch: '[alarm[0], alarm[1], alarm[2]]',
    },
    no_event: { create: 'alarm[0] = 3;', watch: 'alarm[0]' },
    cancelled: { create: 'alarm[0] = 4;', on: { 2: 'alarm[0] = -5;' }, alarm0: ring, watch: 'alarm[0]' },
    from_begin_step: { beginStep: 'if (global.frame == 2) alarm[0] = 1;', alarm0: ring },
    from_draw: { draw: 'if (global.frame == 2) alarm[0] = 1;', alarm0: ring },
    chained: {
      create: 'alarm[1] = 2;',
      alarm1: 'note(1); alarm[0] = 1; alarm[2] = 1;',
      alarm0: 'note(0);',
      alarm2: 'note(2);',
    },
    cooldown: { step: 'if (alarm[0] < 0) { note(1); alarm[0] = 2; }', alarm0: 'var a = 0;' },
    cooldown_at_zero: { step: 'if (!alarm[0]) { note(1); alarm[0] = 2; }', alarm0: 'var a = 0;' },
    added_to: { create: 'alarm[0] = 2;', alarm0: 'note(0); alarm[0] += 3;' },
    by_function: { create: 'alarm_set(11, 2);', alarm11: 'note(alarm_get(11));', watch: 'alarm_get(11)' },
    inherited: { parent: '$base', create: 'alarm[0] = 2;', others: { base: { alarm0: ring } } },
    performed: { create: 'alarm[0] = 5;', on: { 2: 'event_perform(ev_alarm, 0);' }, alarm0: ring },
    across_instances: {
      create:
        'for (var i = 0; i < 2; i++) { with (spawn(i, 0, $b)) { alarm[0] = 2; alarm[1] = 2; } with (spawn(i, 0, $a)) { alarm[0] = 2; alarm[1] = 2; } }',
      others: {
        a: { alarm0: 'note([0, x, 0]);', alarm1: 'note([0, x, 1]);' },
        b: { alarm0: 'note([1, x, 0]);', alarm1: 'note([1, x, 1]);' },
      },
    },
    spawned_in_alarm: {
      create: 'alarm[0] = 2;',
      alarm0: 'spawn(0, 0, $a);',
      others: { a: { create: 'alarm[0] = 1; alarm[1] = 1;', alarm0: 'note(0);', alarm1: 'note(1);' } },
    },
    spawned_in_begin_step: {
      beginStep: 'if (global.frame == 2) spawn(0, 0, $a);',
      others: { a: { create: 'alarm[0] = 1;', alarm0: ring } },
    },
    spawns_own_kind: { create: 'alarm[0] = 1;', alarm0: 'note(x); if (x < 3) spawn(x + 1, 0, $self);' },
    destroys_itself: {
      create: 'alarm[0] = 2; alarm[1] = 2;',
      alarm0: 'instance_destroy(); note(0);',
      alarm1: 'note(1);',
    },
    asleep: {
      create: 'a = spawn(0, 0, $a);',
      on: { 2: 'instance_deactivate_object(a);', 5: 'instance_activate_object(a);' },
      others: { a: { create: 'alarm[0] = 4;', alarm0: ring } },
    },
    changed: {
      create: 'alarm[0] = 4;',
      on: { 2: 'instance_change($a, false);' },
      alarm0: 'note(0);',
      others: { a: { alarm0: 'note(1);' } },
    },
    set_by_other: {
      create: 'a = spawn(0, 0, $a); alarm[0] = 2;',
      alarm0: 'a.alarm[0] = 1;',
      others: { a: { alarm0: ring } },
    },
    of_object: {
      create: 'spawn(1, 0, $a); spawn(2, 0, $a);',
      on: { 1: '$a.alarm[0] = 2;' },
      others: { a: { alarm0: 'note(x);' } },
    },
    before_motion: {
      create: 'hspeed = 2; alarm[0] = 2;',
      alarm0: 'note([x, xprevious]); hspeed = 5;',
      on: { 3: 'note(x);' },
    },
    room_speed_part: { create: 'alarm[0] = room_speed / 16;', alarm0: ring },
  },
);
