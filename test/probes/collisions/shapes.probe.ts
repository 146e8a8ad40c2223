import { checks, generated, type Picker } from '../support/checks.ts';
import { isFrom, make, maskSprites, posed, row } from '../support/world.ts';

function lines(version: readonly number[]): string[] {
  const at = (pick: Picker): string => `${pick.real(14, 26)}, ${pick.real(14, 26)}`;
  const shapes = (pick: Picker, ending: string, extra = ''): string[] =>
    [`point${ending}(${at(pick)}`, `circle${ending}(${at(pick)}, ${pick.real(0, 4)}`]
      .concat(['rectangle', 'ellipse', 'line'].map((kind) => `${kind}${ending}(${at(pick)}, ${at(pick)}`))
      .map((call) => `collision_${call}, obj_a, ${pick.whole(0, 3) > 0}, true${extra})`);
  const both = (pick: Picker): string => posed(version, pick, 'a', 20, 20) + posed(version, pick, 'id', 24, 24);
  return [
    ...generated('box', 8, (pick) => `${both(pick)} => ${row('bbox_left; bbox_top; bbox_right; bbox_bottom', 2)}`),
    ...generated('shape', 24, (pick) => `${both(pick)} => ${row(`${shapes(pick, '').join(' == a; ')} == a`)}`),
    ...generated('place', 24, (pick) => {
      const calls = `place_meeting(x, y, obj_a); instance_place(${at(pick)}, a) == a; place_free(${at(pick)}); place_empty(${at(pick)})`;
      return `${both(pick)} => ${row(calls)}`;
    }),
    ...generated('position', 8, (pick) => {
      const calls = `position_meeting(${at(pick)}, obj_a); instance_position(${at(pick)}, all) == a; position_empty(${at(pick)})`;
      return `${both(pick)} => ${row(calls)}`;
    }),
    ...generated('distance', 8, (pick) => {
      const calls = `distance_to_object(obj_a); distance_to_point(${at(pick)}); distance_to_object(obj_none); distance_to_object(id)`;
      return `${both(pick)} x += 6; => ${row(calls, 2)}`;
    }),
    ...generated('list', isFrom(version, 2, 2) ? 4 : 0, (pick) => {
      const others = [
        `instance_place_list(${at(pick)}, a, list, 0)`,
        `instance_position_list(${at(pick)}, a, list, 1)`,
      ];
      return `${both(pick)} => ${row([...shapes(pick, '_list', ', list, true'), ...others].join('; '))}`;
    }),
  ];
}

export default {
  runners: ['1.4.9999', '2.0', '2.1.4', '2.2.5', '2.3.5', '2022.9', '2024.14.1'],
  knownDifferences: {
    '1.4.9999 place.15': 'A tie in a turned mask, which 1.4 works out in more than 32 bits.',
    '2.1.4 shape.2': 'An ellipse that grazes a truncated box; the rule is not known.',
  },
  game: (version: readonly number[]) => ({
    sprites: maskSprites,
    objects: {
      obj_probe: {
        create: `var a = ${make(version, 'obj_a')}, list = ds_list_create(); ${checks(lines(version), { catching: false })}`,
      },
      obj_a: { solid: true },
      obj_none: {},
    },
  }),
};
