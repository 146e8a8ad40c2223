import type { TestGame } from '../../test/support/test-game.ts';

/** Games that spend their frames in GML. Each prints a checksum on its last frame, so two runners can be compared. */
export const workloadFrames = 200;

function workload(create: string, step: string, more: TestGame = {}): TestGame {
  const report = `if (++frame == ${workloadFrames}) show_debug_message("total " + string(total));`;
  return {
    ...more,
    objects: { main: { create: `frame = 0; total = 0; ${create}`, step: `${step} ${report}` }, ...more.objects },
  };
}

export const gmlWorkloads: Readonly<Record<string, TestGame>> = {
  loops: workload(
    '',
    `var sum = 0;
    for (var i = 0; i < 500; i++) for (var j = 0; j < 200; j++) {
      if (j mod 3 == 0) sum += step_of(i, j); else sum -= j * 0.5;
    }
    total = (total + floor(sum)) mod 1000003;`,
    { scripts: { maths: 'function step_of(a, b) { return abs(a - b) + min(a, b) / 2; }' } },
  ),
  arrays: workload(
    'cells = array_create(200); for (var i = 0; i < 200; i++) { cells[i] = array_create(200, 0); for (var j = 0; j < 200; j++) cells[i][j] = (i * j) mod 7; }',
    `for (var i = 1; i < 199; i++) {
      var above = cells[i - 1], row = cells[i], below = cells[i + 1];
      for (var j = 1; j < 199; j++) row[j] = (above[j] + below[j] + row[j - 1] + row[j + 1] + frame) mod 11;
    }
    total += cells[100][100];`,
  ),
  structs: workload(
    'points = []; for (var i = 0; i < 2000; i++) array_push(points, new Vec(i, -i));',
    `var drift = new Vec(1, 2), sum = 0;
    repeat (25) for (var i = 0; i < array_length(points); i++) { vec_add(points[i], drift); sum += vec_dot(points[i], drift); }
    for (var i = 0; i < 100; i++) points[i] = new Vec(i, frame);
    total = (total + sum) mod 1000003;`,
    {
      scripts: {
        vectors: `function Vec(across, down) constructor { x = across; y = down; }
        function vec_add(a, b) { a.x += b.x; a.y += b.y; }
        function vec_dot(a, b) { return a.x * b.x + a.y * b.y; }`,
      },
    },
  ),
  strings: workload(
    '',
    `repeat (40) {
      var text = "";
      for (var i = 0; i < 100; i++) text += "w" + string(i + frame) + " ";
      for (var i = 1; i <= string_length(text); i++) if (string_char_at(text, i) == " ") total += ord(string_copy(text, i - 1, 1));
      total += string_pos("w99", string_replace_all(text, "1", "22"));
    }`,
  ),
  with: workload(
    'for (var i = 0; i < 1000; i++) with (instance_create_depth(i, 0, 0, unit)) { health_left = i; pace = i mod 5; }',
    `repeat (30) with (unit) { health_left += pace; if (health_left > 2000) health_left -= 1500; other.total += pace; }`,
    { objects: { unit: {} } },
  ),
};

/** Instances that move and collide, at the same density whatever their number. */
export function crowd(count: number): TestGame {
  const side = Math.round(Math.sqrt(count) * 48);
  const create = `repeat (${count}) with (instance_create_depth(random(${side}), random(${side}), 0, mover)) motion_set(random(360), 2);`;
  const mover = { sprite: 'box', step: 'move_wrap(true, true, 0);', collision: { mover: 'direction += 10;' } };
  return {
    sprites: { box: { size: 16 } },
    objects: { main: { create }, mover },
    rooms: {
      field: { size: side, views: [{ width: 640, height: 400, portWidth: 640, portHeight: 400 }], instances: ['main'] },
    },
  };
}
