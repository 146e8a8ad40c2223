// The order in which instances are drawn, as they are made, destroyed, and moved between depths and layers.

import { Picker } from '../support/checks.ts';

function plan(frames: number): string {
  const pick = new Picker('draw order');
  const act = (): string => {
    const [it, depth] = [`a[${pick.whole(0, 6)}]`, pick.whole(-1, 2) + pick.among(0, 0, 0, 0.25, 0.75)];
    const remake = `with (${it}) { instance_destroy(); ${it.replace('a', 'other.a')} = instance_create_depth(x, 0, ${depth}, obj_a); }`;
    return pick.among(remake, `${it}.layer = shelf;`, ...Array(8).fill(`${it}.depth = ${depth};`));
  };
  const acts = (): string => Array.from({ length: pick.whole(1, 3) }, act).join(' ');
  return Array.from({ length: frames }, (_, at) => `if (age == ${at}) { ${acts()} }`).join('\n');
}

export const drawOrderProbe = (frames: number) => ({
  runners: ['2.1.4', '2.2.5', '2024.14.1'],
  frames,
  game: {
    objects: {
      obj_probe: {
        depth: 100,
        create: `age = 0; shelf = layer_create(5);
          for (var i = 0; i < 7; i++) a[i] = instance_create_depth(i, 0, 0, obj_a);`,
        step: `global.log = ""; ${plan(frames)}`,
        drawGui: 'say("frame" + string(++age) + ":" + global.log);',
      },
      obj_a: { draw: 'global.log += " " + string(x) + "@" + string(depth);' },
    },
  },
});

export default drawOrderProbe(40);
