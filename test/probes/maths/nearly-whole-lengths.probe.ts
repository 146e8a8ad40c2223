import { lineProbe } from '../support/lines.ts';

const lengths = [0.00005, 0.00011, 0.99995, 1.00005, -0.00005, -0.99995, -1.00005];
const directions = [30, 60, 90, 120, 150, 210, 240, 300, 330];
const each = (values: number[], call: (value: number) => string): string => values.map(call).join(' | ');

export default lineProbe({
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  lines: `
    ${each(lengths, (length) => `lengthdir_x(${length}, 0)`)}
    ${each(lengths, (length) => `lengthdir_y(${length}, 270)`)}
    ${each(directions, (direction) => `lengthdir_x(10, ${direction}) * 1024`)}
    ${each(directions, (direction) => `lengthdir_y(-100, ${direction}) * 1024`)}
  `,
});
