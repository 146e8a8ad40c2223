import type { TestSprite } from '../../support/test-game.ts';
import type { Picker } from './checks.ts';

export const isFrom = (version: readonly number[], major: number, minor = 0): boolean =>
  version[0] > major || (version[0] === major && version[1] >= minor);

/** GML that makes an instance in any version. */
export const make = (version: readonly number[], object: string, x: number | string = 0, y: number | string = 0) =>
  isFrom(version, 2) ? `instance_create_depth(${x}, ${y}, 0, ${object})` : `instance_create(${x}, ${y}, ${object})`;

/** Scripts that take `argument0` and so on, as any version declares them. */
export function scriptsOf(version: readonly number[], bodies: Record<string, string>): Record<string, string> {
  const functions = Object.entries(bodies).map(([name, body]) => `function ${name}() { ${body} }`);
  return isFrom(version, 2, 3) ? { scr_helpers: functions.join('\n') } : bodies;
}

/** An expression for `checks` that shows several values in any version, in the order written, to `decimals` places. */
export const row = (values: string, decimals = 3): string =>
  values
    .split('; ')
    .map((value) => `show(round(real(${value}) * ${10 ** decimals}) / ${10 ** decimals})`)
    .join(' + " " + ');

const ragged = ['#..#...#', '..#..##.', '####..#.', '.#.#####', '.#...#..', '#..#..##'];
const block = ['........', '.######.', '.######.', '.######.', '.######.', '........'];

/** One of each kind of mask. The official compiler long gave a rectangle a mask as well. */
export const maskSprites: Record<string, TestSprite> = {
  spr_box: { rows: block, origin: [3, 2], precise: true, collisionKind: 'rectangle' },
  spr_precise: { rows: ragged, origin: [3, 2], precise: true },
  spr_turning: { rows: block, origin: [3, 2], precise: true, collisionKind: 'rotatedRectangle' },
};

/** GML that gives an instance one of `maskSprites`, near x, y, and often a scale and an angle. */
export function posed(version: readonly number[], pick: Picker, name: string, x: number, y: number): string {
  const scale = (): number => pick.among(1, 1, 1, -1, 2, 0.75, -1.5);
  return `${name}.sprite_index = ${pick.whole(0, isFrom(version, 2, 2) ? 2 : 1)}; ${name}.x = ${pick.real(x - 3, x + 3)};
    ${name}.y = ${pick.real(y - 3, y + 3)}; ${name}.image_xscale = ${scale()}; ${name}.image_yscale = ${scale()};
    ${name}.image_angle = ${pick.among(0, 0, 90, pick.whole(0, 359))};`.replace(/\s+/g, ' ');
}
