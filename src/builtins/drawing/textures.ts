import { GameFault } from '../../game/errors.ts';
import type { TextureGroup } from '../../game/images.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { bool, optional, text } from '../kit/parameters.ts';
import { type TextureReference, texture } from './texture-pointers.ts';

const GroupStatus = { unloaded: 0, loaded: 2, fetched: 3 } as const;

/** Pages decode when they are first sampled, so loading takes no time and only what a game can ask is kept. */
class GroupStatuses {
  readonly byName = new Map<string, number>();
}

function findGroup(run: Runner, name: string): TextureGroup | undefined {
  return run.game.textureGroups.find((group) => group.name.toLowerCase() === name.toLowerCase());
}

function setStatus(run: Runner, name: string, status: number): number {
  const group = findGroup(run, name);
  if (group) run.service(GroupStatuses).byName.set(group.name, status);
  return group ? 0 : -1;
}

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
  measure('texture_get_width', ({ region }) => region.targetWidth / region.width),
  measure('texture_get_height', ({ region }) => region.targetHeight / region.height),
  measure('texture_get_texel_width', (reference, run) => 1 / reference.pageSize(run).width),
  measure('texture_get_texel_height', (reference, run) => 1 / reference.pageSize(run).height),
  builtin('texture_get_uvs', [texture], (run, reference) => reference?.uvs(run) ?? [0, 0, 1, 1]),
  builtin('texture_exists', [texture], (run, reference) => reference?.texture(run) !== undefined),
  inert('texture_is_ready', true),
  inert(
    'texture_prefetch texture_flush texture_preload texture_set_priority texture_debug_messages draw_texture_flush',
  ),
  inert('texturegroup_set_mode'),
  builtin('texturegroup_get_names', [], (run) => run.game.textureGroups.map((group) => group.name)),
  builtin('texturegroup_exists', [text], (run, name) => findGroup(run, name) !== undefined),
  builtin('texturegroup_get_textures', [text], (run, name) => [...(findGroup(run, name)?.pages ?? [])]),
  members('texturegroup_get_sprites', 'sprites', 'sprite'),
  members('texturegroup_get_fonts', 'fonts', 'font'),
  members('texturegroup_get_tilesets', 'tilesets', 'tileset'),
  builtin('texturegroup_load', [text, optional(bool, true)], (run, name, prefetch) =>
    setStatus(run, name, prefetch ? GroupStatus.fetched : GroupStatus.loaded),
  ),
  builtin('texturegroup_unload', [text], (run, name) => void setStatus(run, name, GroupStatus.unloaded)),
  builtin('texturegroup_get_status', [text], (run, name) => {
    const group = findGroup(run, name);
    if (!group) throw new GameFault(`there is no texture group named "${name}"`);
    return run.service(GroupStatuses).byName.get(group.name) ?? GroupStatus.fetched;
  }),
];
