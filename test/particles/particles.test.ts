import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ParticleEmitterAsset } from '../../src/game/particles.ts';
import { EmitterSettings } from '../../src/particles/emitter.ts';
import { dead, ParticleList } from '../../src/particles/list.ts';
import { noElement } from '../../src/particles/placement.ts';
import { paintShape, Shape, type ShapeName } from '../../src/particles/shapes/pictures.ts';
import { TypeSettings } from '../../src/particles/type.ts';
import { Particles } from '../../src/runner/particles/particles.ts';
import { defaultSettings } from '../../src/runner/settings.ts';
import { type PlayOptions, play, printed } from '../support/play.ts';
import type { TestGame, TestObject } from '../support/test-game.ts';
import { watchParticles } from './watch.ts';

const setUp = `ps = part_system_create(); em = part_emitter_create(ps);
  pt = part_type_create(); part_type_sprite(pt, spr, false, false, false);`;
const sprites = { spr: { size: 8 }, spr_blue: { size: 8, colour: '#0000ff' } };

function scene(create: string, events: TestObject = {}, options: PlayOptions = {}, game: TestGame = {}) {
  const played = play({ sprites, objects: { obj: { create: setUp + create, ...events } }, ...game }, options);
  return { ...played, count: () => played.run.service(Particles).system(0)?.count };
}

const said = (code: string) => printed(setUp + code, { sprites }).join(' ');
const saidBefore2024 = (code: string) => printed(setUp + code, { sprites, version: '2023.11' }).join(' ');

describe('ids', () => {
  it('frees a destroyed type’s id with its last particle', () => {
    const code = `part_particles_create(ps, 0, 0, pt, 1); part_type_destroy(pt); say(part_type_exists(pt));
      part_particles_create(ps, 0, 0, pt, 5); say(part_particles_count(ps)); say(real(part_type_create()));
      part_particles_clear(ps); say(real(part_type_create()));`;
    expect(saidBefore2024(code)).toBe('0 1 1 0');
  });

  it('reuses system and emitter ids, and ignores dead ones', () => {
    const code = `part_emitter_burst(ps, em, pt, 3); part_emitter_destroy(ps, em); say(real(part_emitter_create(ps)));
      say(part_particles_count(ps)); part_system_destroy(ps); part_system_update(ps); say(part_emitter_create(ps));
      say(part_particles_count(ps)); say(part_system_exists(undefined)); say(real(part_system_create()));`;
    expect(saidBefore2024(code)).toBe('0 3 -1 0 0 0');
  });

  it('refuses an unknown layer or unit', () => {
    expect(() => said('part_system_create_layer("nowhere", false);')).toThrow(/layer nowhere does not exist/);
    expect(() => said('part_emitter_delay(ps, em, 1, 1, 7);')).toThrow(/unit must be/);
  });
});

describe('random numbers', () => {
  const spray = `part_type_direction(pt, 0, 360, 0, 9); part_type_speed(pt, 0, 2, 0, 1); part_type_life(pt, 5, 30);
    part_type_colour_rgb(pt, 0, 255, 0, 255, 0, 255); part_emitter_region(ps, em, 0, 64, 0, 64, 1, 1);
    part_emitter_stream(ps, em, pt, 2.5); effect_create_above(ef_firework, 30, 30, 1, c_red);`;
  const picture = ({ run }: ReturnType<typeof scene>) => Buffer.from(run.screen.window.peek().data);

  it('leaves the game’s own alone', () => {
    const step = { step: 'show_debug_message(irandom(99999));' };
    expect(scene(spray, step, { frames: 20 }).output).toEqual(scene('', step, { frames: 20 }).output);
  });

  it('moves no particle for a seed, randomize() or an earlier capture', () => {
    const plain = picture(scene(spray, {}, { frames: 12 }));
    const reseeded = scene(`randomize(); random_set_seed(5); ${spray}`, {}, { frames: 12, seed: 9, eager: true });
    expect(picture(reseeded).equals(plain)).toBe(true);
    expect(picture(scene(spray, {}, { frames: 11 })).equals(plain)).toBe(false);
  });

  it('keeps its particles when the game restarts', () => {
    const restarted = scene('part_particles_create(ps, 0, 0, pt, 3);');
    restarted.run.request({ kind: 'restart' });
    restarted.advance(3);
    expect(restarted.count()).toBe(3);
  });
});

describe('many particles', () => {
  const flood = 'part_emitter_stream(ps, em, pt, 2000000000);';
  const breeders = ['part_type_step(pt, 2, pt);', 'part_type_life(pt, 1, 1); part_type_death(pt, 1, pt);'].map(
    (breeding) => `${breeding} part_particles_create(ps, 0, 0, pt, 1);`,
  );

  it('are all kept by default', () => {
    const { count, notices } = scene('part_particles_create(ps, 0, 0, pt, 20000);');
    expect([count(), notices]).toEqual([20000, []]);
  });

  it.each([flood, ...breeders, 'try { part_particles_create(ps, 0, 0, pt, infinity); } catch (error) {}'])(
    'end the run at the limit: %s',
    (code) => expect(() => scene(code, {}, { frames: 10 })).toThrow(/more than 1048576 particles .*particlesPerSystem/),
  );

  it('count against the steps of a frame', () => {
    const limits = { ...defaultSettings.limits, stepsPerFrame: 100_000 };
    const code = 'repeat (200) { part_particles_create(ps, 0, 0, pt, 1000); part_particles_clear(ps); }';
    expect(() => scene(code, {}, { limits })).toThrow(/stepsPerFrame/);
  });

  it.each([0, 8192])('are dropped past a cap of %i, with one warning', (maxParticles) => {
    const { count, notices } = scene(flood, {}, { frames: 5, maxParticles });
    expect(count()).toBe(maxParticles);
    expect(notices).toEqual([expect.stringMatching(`^warning: .*cap of ${maxParticles} `)]);
  });

  it.each(breeders)('breed no further than the cap: %s', (code) => {
    const { count, notices } = scene(code, {}, { frames: 10, maxParticles: 100 });
    expect(count()).toBeLessThanOrEqual(100);
    expect(notices).toHaveLength(1);
  });
});

describe('drawing', () => {
  const red = 'part_type_colour1(pt, c_red); part_particles_create(ps, 0, 0, pt, 1);';
  const blueSquare = { draw: 'draw_sprite(spr_blue, 0, 0, 0);' };

  it.each([
    [1, [0, 0, 255]],
    [0, [255, 0, 0]],
  ])('sorts a system at depth %d against an instance at 0', (depth, colour) => {
    expect(scene(`${red} part_system_depth(ps, ${depth});`, blueSquare).pixel(2, 2)).toEqual(colour);
  });

  it('draws the lower id on top at equal depth', () => {
    const other = 'part_particles_create_colour(part_system_create(), 0, 0, pt, c_lime, 1);';
    expect(scene(red + other).pixel(2, 2)).toEqual([255, 0, 0]);
  });

  it('adds, and gives the caller its blend factors back', () => {
    const draw = `draw_sprite(spr_blue, 0, 0, 0); gpu_set_blendmode_ext_sepalpha(bm_zero, bm_one, bm_one, bm_zero);
      part_system_drawit(ps); show_debug_message(gpu_get_blendmode_ext_sepalpha());`;
    const { pixel, output } = scene(`part_system_automatic_draw(ps, false); part_type_blend(pt, true); ${red}`, {
      draw,
    });
    expect([pixel(2, 2), output]).toEqual([[255, 0, 255], ['[ 1,2,2,1 ]']]);
  });

  it('can be hidden without stopping', () => {
    const { pixel, count } = scene(red, {}, { hide: ['particles'] });
    expect([pixel(2, 2), count()]).toEqual([[0, 0, 0], 1]);
  });

  it('says that built-in shapes are approximations', () => {
    const { pixel, notices } = scene('part_type_shape(pt, pt_shape_pixel); part_particles_create(ps, 9.7, 9, pt, 1);');
    expect([pixel(8, 8)[0], pixel(9, 9)[0]]).toEqual([240, 0]);
    expect(notices).toEqual(['approximate: the built-in particle shapes']);
  });

  it.each([true, false])('has fourteen different shapes (older: %s)', (isOlder) => {
    const pictures = Object.keys(Shape).map((name) => paintShape(name as ShapeName, isOlder).data.join());
    expect(new Set(pictures).size).toBe(14);
  });

  it('counts a delay in seconds', () => {
    const { count, advance } = scene('part_emitter_stream(ps, em, pt, 1); part_emitter_delay(ps, em, 0.1, 0.1, 0);');
    advance(4);
    expect(count()).toBe(0);
    advance();
    expect(count()).toBe(1);
  });
});

describe('rooms', () => {
  it('draws a system that a global script made, after a restart too', () => {
    const scripts = { scr_start: `${setUp} part_particles_create_colour(ps, 0, 0, pt, c_red, 1);` };
    const { run, advance, pixel } = play({ sprites, scripts });
    run.request({ kind: 'restart' });
    advance(2);
    expect(pixel(2, 2)).toEqual([255, 0, 0]);
  });

  it('ends a system with its layer', () => {
    const code = `var on = layer_create(0), held = part_system_create_layer(on, true);
      layer_destroy(on); say(part_system_exists(held));`;
    expect(said(code)).toBe('0');
  });

  it('takes persistent systems along, to a layer of the same name', () => {
    const create = `var on = layer_create(7, "Sparks"); global.kept = part_system_create_layer(on, true);
      global.lost = part_system_create_layer(on, false); part_particles_create(global.kept, 0, 0, pt, 3); room_goto(next);`;
    const creationCode = `show_debug_message([part_particles_count(global.kept), part_system_exists(global.lost),
      layer_get_depth("Sparks"), part_system_get_layer(global.kept) == layer_get_id("Sparks")]);`;
    const rooms = { first: { instances: ['obj'] }, next: { creationCode } };
    expect(scene(create, {}, {}, { rooms }).output).toEqual(['[ 3,0,7,1 ]']);
  });
});

describe('effects', () => {
  it.each([21, 1, 1, 150, 11, 11, 1, 1, 1, 1, 5, 3].map((count, kind) => [kind, count]))(
    'kind %d draws %d particles until cleared',
    (kind, count) => {
      const create = `effect_create_depth(3, ${kind}, 32, 32, 1, c_red); alarm[0] = 2;`;
      const { run, advance } = scene(create, { alarm0: 'effect_clear();' }, { frames: 0 });
      const takeDrawn = watchParticles(run);
      advance(3);
      expect(takeDrawn()).toHaveLength(count);
    },
  );

  it('plays the drag-and-drop actions', () => {
    const create = `action_partsyst_create(0); action_parttype_create(3, 0, spr, 1, 1, 0);
      action_parttype_colour(3, 1, c_lime, c_lime, 1, 1); action_parttype_speed(3, 10, 10, 0, 0, 0);
      action_partemit_create(2, 0, 20, 20, 20, 20); action_partemit_burst(2, 3, 1);`;
    expect(scene(create, {}, {}, { version: '1.4.9999' }).pixel(31, 21)).toEqual([0, 255, 0]);
  });
});

describe('assets', () => {
  const added = `asset = particle_add({ emitters: [
    { name: "a", mode: ps_mode_burst, number: 4, parttype: { sprite: spr, color1: c_red, color2: c_red, life_max: 130 } },
    { name: "b", number: 2, parttype: pt } ] });`;

  it('creates emitters last to first, bursts once and describes itself', () => {
    const code = `${added} var live = part_system_create(particle_add(particle_get_info(asset)));
      say(part_particles_count(live)); part_system_update(live); say(part_particles_count(live));
      var info = part_system_get_info(live); say(info.emitters[0].name); say(info.emitters[1].parttype.life_max);
      part_particles_burst(ps, 0, 0, asset); say(part_particles_count(ps));`;
    expect(said(code)).toBe('4 6 a 100 6');
  });

  it('plays where the room editor put it, and starts afresh on each visit', () => {
    const emitter: ParticleEmitterAsset = {
      ...new TypeSettings(),
      ...new EmitterSettings(),
      count: 1,
      regionX: 4,
      regionY: 0,
      regionWidth: 0,
      regionHeight: 0,
      rotation: 0,
      sprite: 0,
      texture: -1,
      startColour: 0xff00ffff,
      middleColour: 0xff00ffff,
      endColour: 0xff00ffff,
      spawnOnDeath: -1,
      spawnOnDeathCount: 1,
      spawnOnUpdate: -1,
      spawnOnUpdateCount: 1,
    };
    const asset = { name: 'ps_glow', originX: 0, originY: 0, oldOnTop: false, globalSpace: false, emitters: [0] };
    const placed = { ...noElement, name: 'glow', asset: 0, x: 20, y: 10, colour: 0xffff00 };
    const content = {
      kind: 'assets',
      tiles: [],
      sprites: [],
      sequences: [],
      texts: [],
      particleSystems: [placed],
    } as const;
    const step = `var element = layer_particle_get_id("Glow", "glow");
      var count = part_particles_count(layer_particle_get_instance(element));
      show_debug_message($"{count} {layer_particle_get_system(element) == ps_glow}"); if (count == 2) room_restart();`;
    const game = {
      data: { particleSystems: [asset], particleEmitters: [emitter] },
      rooms: { rm: { instances: ['obj'], layers: [{ name: 'Glow', content }] } },
    };
    const { pixel, output } = play({ sprites, objects: { obj: { step } }, ...game }, { frames: 4 });
    expect(output).toEqual(['0 1', '1 1', '2 1', '0 1']);
    expect([pixel(23, 10), pixel(24, 10)].flat()).toEqual([0, 0, 0, 0, 255, 0]);
  });

  it('destroys only its own types', () => {
    const code = `${added} var own = particle_get_info(asset).emitters[1].parttype.ind; particle_delete(asset);
      say([particle_exists(asset), part_type_exists(own), part_type_exists(pt)]);`;
    expect(said(code)).toBe('[ 0,0,1 ]');
  });

  it('is posed by its layer element, even unevenly', () => {
    const code = `${added} var on = layer_create(0); part_system_create_layer(on, false, asset);
      var element = layer_get_all_elements(on)[0]; layer_particle_x(element, 20); layer_particle_xscale(element, 3);
      layer_particle_blend(element, c_yellow);`;
    const { pixel } = scene(code);
    expect([pixel(19, 2), pixel(43, 7), pixel(44, 7), pixel(43, 8)].map(([red]) => red)).toEqual([0, 255, 0, 0]);
    expect(pixel(30, 2)[2]).toBe(0);
  });
});

it('keeps a list in order whatever dies', () => {
  const rounds = fc.array(fc.tuple(fc.nat(20), fc.array(fc.boolean())));
  const keepsOrder = fc.property(rounds, (all) => {
    const list = new ParticleList();
    let model: number[] = [];
    let born = 0;
    for (const [births, deaths] of all) {
      for (let left = births; left > 0; left--) {
        const at = list.append();
        list.type[at] = 0;
        list.x[at] = ++born;
        model.push(born);
      }
      const dying = model.flatMap((_, at) => (deaths[at] ? list.first + at : []));
      for (const at of dying) list.type[at] = dead;
      if (dying.length > 0) list.removeDead(Math.max(...dying));
      model = model.filter((_, at) => !deaths[at]);
      expect([...list.x.subarray(list.first, list.end)]).toEqual(model);
    }
  });
  fc.assert(keepsOrder, { seed: 1 });
});
