import { make, scriptsOf } from '../support/world.ts';

const listed = `var r = ""; with (obj_thing) r += string(x); r += " all "; with (all) r += string(x); r += " find ";
  for (var i = 0; i < instance_number(obj_thing); i++) r += string(instance_find(obj_thing, i).x);
  if (instance_exists(obj_thing)) r += " first " + string(obj_thing.x) + " at " + string(instance_position(6, 0, obj_thing).x);
  say("step" + string(age) + ": " + r + " events " + global.log); global.log = "";`;

const plan = [
  'instance_deactivate_object(things[0]);',
  'instance_activate_object(things[0]);',
  'instance_deactivate_all(true);',
  'instance_activate_all();',
  'instance_deactivate_object(things[1]); instance_activate_object(things[1]);',
  'instance_deactivate_all(true); instance_activate_region(0, 0, 50, 50, true);',
  'instance_deactivate_object(obj_thing);',
  'instance_activate_object(obj_thing);',
  'instance_activate_all(); instance_deactivate_object(things[2]);',
  'instance_activate_all();',
];

export default {
  runners: ['1.4.9999', '2024.14.1'],
  frames: 2 * plan.length + 2,
  game: (version: readonly number[]) => ({
    sprites: { spr: {} },
    scripts: scriptsOf(version, { note: 'global.log += argument0;' }),
    objects: {
      obj_probe: {
        create: `age = 0; global.log = ""; for (var i = 0; i < 4; i++) things[i] = ${make(version, 'obj_thing', 'i + 1')};`,
        beginStep: `if (++age mod 2 == 0) { ${listed} } else global.log = "";`,
        endStep: plan.map((code, at) => `if (age == ${2 * at + 2}) { ${code} }`).join('\n'),
      },
      obj_thing: { sprite: 'spr', step: 'note("s" + string(x));', draw: 'note("d" + string(x));' },
    },
  }),
};
