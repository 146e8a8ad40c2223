import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { text } from '../kit/parameters.ts';
import { findGroup } from './texture-memory.ts';
import { type TextureReference, texture } from './texture-pointers.ts';

function members(name: string, key: 'sprites' | 'fonts' | 'tilesets', kind: string): Builtin {
  return builtin(
    name,
    [text],
    (run, group) => findGroup(run, group)?.[key].map((index) => run.vm.handle(kind, index)) ?? [],
  );
}

function measure(name: string, read: (reference: TextureReference, run: Runner) => number): Builtin {
  return builtin(name, [texture], (run, reference) => (reference ? read(reference, run) : 1));
}

export const textureBuiltins: readonly Builtin[] = [
  // The manual has these give the share of a frame that cropping left, and the Windows runner does not.
  measure('texture_get_width texture_get_height', () => 1),
  measure('texture_get_texel_width', (reference, run) => 1 / reference.pageSize(run).width),
  measure('texture_get_texel_height', (reference, run) => 1 / reference.pageSize(run).height),
  builtin('texture_get_uvs', [texture], (run, reference) => reference?.uvs(run) ?? [0, 0, 1, 1, 0, 0, 1, 1]),
  builtin('texture_exists', [texture], (run, reference) => reference?.texture(run) !== undefined),
  inert('texture_preload texture_set_priority texture_debug_messages'),
  builtin('texturegroup_get_names', [], (run) => run.game.textureGroups.map((group) => group.name)),
  builtin('texturegroup_exists', [text], (run, name) => findGroup(run, name) !== undefined),
  builtin('texturegroup_get_textures', [text], (run, name) => [...(findGroup(run, name)?.pages ?? [])]),
  members('texturegroup_get_sprites', 'sprites', 'sprite'),
  members('texturegroup_get_fonts', 'fonts', 'font'),
  members('texturegroup_get_tilesets', 'tilesets', 'tileset'),
];
