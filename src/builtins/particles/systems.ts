import { white } from '../../graphics/colour.ts';
import type { SystemSettings } from '../../particles/system.ts';
import { ParticleElement } from '../../runner/particles/element.ts';
import { colour, point } from '../drawing/parameters.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { type FieldOf, fieldAccessors } from '../kit/fields.ts';
import { bool, float, int, maybeIndex, optional, real, text } from '../kit/parameters.ts';
import { whenMissing } from '../rooms/layer-elements.ts';
import { elementHandle, elementOf, layer } from '../rooms/layers.ts';
import { alive, asset, Kind, layerPlace, maybeSystem, particlesOf, system, systemHandle } from './parameters.ts';

function set(it: SystemSettings | undefined, change: Partial<SystemSettings>): void {
  if (it) Object.assign(it, change);
}

function flag(name: string, field: FieldOf<SystemSettings, boolean>): Builtin {
  return builtin(name, [system, bool], (_, it, isOn) => set(it, { [field]: isOn }));
}

export const systemBuiltins: readonly Builtin[] = [
  builtin.moderate('part_system_create', [optional(asset)], (run, from) =>
    systemHandle(run, particlesOf(run).create(0, true, from)),
  ),
  builtin.moderate(
    'part_system_create_layer',
    [layerPlace, optional(bool, false), optional(asset)],
    (run, on, stays, from) => systemHandle(run, particlesOf(run).create(on, stays, from)),
  ),
  builtin('part_system_exists', [maybeSystem], (_, it) => it !== undefined),
  builtin('part_system_destroy', [maybeSystem], (run, it) => it && particlesOf(run).destroy(it)),
  builtin('part_system_clear', [system], (run, it) => it && particlesOf(run).reset(it)),
  builtin('part_system_depth', [system, float], (run, it, depth) => it && particlesOf(run).move(it, depth || 0)),
  builtin('part_system_layer', [system, layerPlace], (run, it, on) => it && particlesOf(run).move(it, on)),
  builtin('part_system_get_layer', [system], (run, it) => (it && particlesOf(run).layerOf(it))?.id ?? -1),
  builtin('part_system_position', [system, ...point], (_, it, x, y) => set(it, { x, y })),
  builtin('part_system_angle', [system, real], (_, it, angle) => set(it, { angle })),
  builtin('part_system_colour', [system, colour, real], (_, it, tint, alpha) =>
    set(it, { colour: tint & white, alpha }),
  ),
  flag('part_system_global_space', 'globalSpace'),
  flag('part_system_draw_order', 'oldToNew'),
  flag('part_system_automatic_update', 'automaticUpdate'),
  flag('part_system_automatic_draw', 'automaticDraw'),
  builtin('part_system_update', [system], (run, it) => it && particlesOf(run).update(it)),
  builtin('part_system_drawit', [system], (run, it) => it && particlesOf(run).draw(it)),
  builtin.moderate('part_particles_create', [system, ...point, maybeIndex, real], (run, it, x, y, type, count) => {
    alive(run, it?.shared.types.get(type), Kind.type);
    it?.create(x, y, type, count);
  }),
  builtin.moderate(
    'part_particles_create_colour',
    [system, ...point, maybeIndex, colour, real],
    (_, it, x, y, type, tint, count) => it?.create(x, y, type, count, tint & white),
  ),
  builtin('part_particles_burst', [system, ...point, asset], (_, it, x, y, from) => from && it?.burstAsset(from, x, y)),
  builtin('part_particles_count', [system], (_, it) => it?.count ?? 0),
  builtin('part_particles_clear', [system], (_, it) => it?.clearParticles()),
];

const element = elementOf(ParticleElement);
const field = fieldAccessors(element, whenMissing);

export const elementBuiltins: readonly Builtin[] = [
  builtin('layer_particle_get_id', [layer, text], (run, on, name) => {
    const named = on?.elements.filter((it) => it.name.toLowerCase() === name.toLowerCase());
    return elementHandle(
      run,
      named?.find((it) => it instanceof ParticleElement),
    );
  }),
  builtin('layer_particle_get_instance', [element], (run, it) => systemHandle(run, it?.system)),
  builtin('layer_particle_get_system', [element], (run, it) => {
    const index = particlesOf(run).assets.indexOf(it?.system?.asset);
    return run.vm.handle(Kind.asset, index);
  }),
  ...field('layer_particle_get_x', 'layer_particle_x', 'x', float),
  ...field('layer_particle_get_y', 'layer_particle_y', 'y', float),
  ...field('layer_particle_get_xscale', 'layer_particle_xscale', 'scaleX', float),
  ...field('layer_particle_get_yscale', 'layer_particle_yscale', 'scaleY', float),
  ...field('layer_particle_get_angle', 'layer_particle_angle', 'angle', float),
  ...field('layer_particle_get_blend', 'layer_particle_blend', 'colour', int),
  ...field('layer_particle_get_alpha', 'layer_particle_alpha', 'alpha', float),
];
