import { type CodeUnit, compileGame } from '../src/gml/index.ts';

const linesPerScript = 25;

/** A script that uses most kinds of statement, with names of its own. */
function script(id: number): CodeUnit {
  const text = `#macro LIMIT_${id} (${id} + 4)
enum State${id} { idle, walking = 4, falling }
function Mover${id}(_x, _y = 0) constructor {
  static count = 0;
  position = { x: _x, y: _y, trail: [_x, _y] };
  static advance = function (grid, steps) {
    var total = 0, names = ds_map_create();
    for (var i = 0; i < min(steps, LIMIT_${id}); i++) {
      if (grid[# i, position.y] > 0 && !place_meeting(position.x + i, position.y, all)) {
        total += lengthdir_x(i * 2.5, point_direction(0, 0, position.x, position.y));
      } else if (i mod 3 == 0) continue;
      names[? $"step {i}"] = position.trail[i & 1] ?? "none"; // Remember where it was.
    }
    switch (total div 8) {
      case State${id}.idle: total = -total; break;
      default: with (other) { speed = clamp(speed + 0.1, 0, 4); }
    }
    try { repeat (steps) position.trail[0]++; } catch (error) { show_debug_message(error.message); }
    return total > 10 ? string(total) + " pixels" : undefined;
  };
}
function start${id}(grid) {
  global.mover = new Mover${id}(room_width / 2);
  return global.mover.advance(grid, irandom(9));
}`;
  return { name: `gml_GlobalScript_s${id}`, kind: 'script', pieces: [{ file: `s${id}.gml`, text }] };
}

function millisecondsFor(lines: number): number {
  const units = Array.from({ length: lines / linesPerScript }, (_, id) => script(id));
  const start = performance.now();
  compileGame({ version: [2024, 14], units });
  return performance.now() - start;
}

function bestOfThree(lines: number): number {
  return Math.min(millisecondsFor(lines), millisecondsFor(lines), millisecondsFor(lines));
}

export async function measure(): Promise<{ name: string; ours: number; reference?: number; unit: string }[]> {
  const cold = millisecondsFor(20_000);
  const warm = bestOfThree(20_000);
  return [
    { name: 'compile 20,000 lines, first time in a process', ours: cold, unit: 'ms' },
    { name: 'compile 20,000 lines, warm', ours: warm, unit: 'ms' },
    { name: 'compile 200,000 lines against 20,000, both warm', ours: bestOfThree(200_000) / warm, unit: 'times' },
  ];
}
