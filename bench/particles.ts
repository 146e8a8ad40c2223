import { defaultSettings } from '../src/runner/settings.ts';
import { play } from '../test/support/play.ts';

/** Lives are from 60 to 120 steps. */
const meanLife = 90;
const warmUpSteps = 130;

/** Sparks that fall, slow, spin, shrink, fade and change colour, replaced as they die. */
function builtIn(count: number): { create: string } {
  return {
    create: `var system = part_system_create(), type = part_type_create(), emitter = part_emitter_create(system);
      part_system_automatic_draw(system, false);
      part_type_life(type, 60, 120); part_type_speed(type, 1, 4, -0.01, 0); part_type_direction(type, 0, 360, 0, 0);
      part_type_gravity(type, 0.05, 250); part_type_size(type, 0.5, 1, -0.002, 0);
      part_type_orientation(type, 0, 360, 3, 0, false);
      part_type_colour2(type, c_yellow, c_red); part_type_alpha2(type, 1, 0);
      part_emitter_region(system, emitter, 0, 640, 0, 360, ps_shape_rectangle, ps_distr_linear);
      part_emitter_stream(system, emitter, type, ${count / meanLife});`,
  };
}

/** The same sparks, as a game would write them for itself. */
function structs(count: number): { create: string; step: string } {
  const create = `function Spark() constructor {
      x = random(640); y = random(360); age = 0; life = irandom_range(60, 120);
      pace = random_range(1, 4); heading = random(360); size = random_range(0.5, 1); angle = random(360);
      colour = c_yellow; alpha = 1;
      static update = function () {
        if (++age >= life) return false;
        pace = max(0, pace - 0.01);
        var across = lengthdir_x(pace, heading) + lengthdir_x(0.05, 250);
        var down = lengthdir_y(pace, heading) + lengthdir_y(0.05, 250);
        pace = point_distance(0, 0, across, down); heading = point_direction(0, 0, across, down);
        x += across; y += down; angle += 3; size = max(0, size - 0.002);
        colour = merge_colour(c_yellow, c_red, age / life); alpha = 1 - age / life;
        return true;
      };
    }
    sparks = [];`;
  const step = `var kept = 0;
    for (var i = 0; i < array_length(sparks); i++) if (sparks[i].update()) sparks[kept++] = sparks[i];
    array_resize(sparks, kept);
    repeat (${Math.round(count / meanLife)}) array_push(sparks, new Spark());`;
  return { create, step };
}

function nanosecondsEach(events: typeof builtIn, count: number, steps: number): number {
  const limits = { ...defaultSettings.limits, particlesPerSystem: 2 * count };
  const { advance } = play({ objects: { obj_sparks: events(count) } }, { frames: warmUpSteps, limits });
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    advance(steps);
    return performance.now() - start;
  });
  return (Math.min(...times) * 1e6) / steps / count;
}

export async function measure(): Promise<{ name: string; ours: number; reference?: number; unit: string }[]> {
  const few = nanosecondsEach(builtIn, 8000, 400);
  const asStructs = nanosecondsEach(structs, 8000, 40);
  const unit = 'ns a particle';
  return [
    { name: 'update 8,000 particles, against GML structs', ours: few, reference: asStructs, unit },
    {
      name: 'update 80,000 particles, against 8,000',
      ours: nanosecondsEach(builtIn, 80_000, 90),
      reference: few,
      unit,
    },
    {
      name: 'update 800,000 particles, against 8,000',
      ours: nanosecondsEach(builtIn, 800_000, 45),
      reference: few,
      unit,
    },
  ];
}
