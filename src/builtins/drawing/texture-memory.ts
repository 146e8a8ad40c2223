import type { TextureGroup } from '../../game/images.ts';
import type { Runner } from '../../runner/runner.ts';
import { toIndex } from '../../vm/convert.ts';
import { Pointer, type Value } from '../../vm/values.ts';
import { always, approximate, type Builtin, nothing } from '../kit/declare.ts';
import { bool, optional, parameter, text } from '../kit/parameters.ts';
import { texture } from './texture-pointers.ts';

const GroupStatus = { unloaded: 0, loaded: 2, fetched: 3 } as const;

/**
 * What a game has asked to have in memory. Pages decode when they are first sampled, so loading takes no time, and a
 * page that the game has said nothing about is taken to have been drawn, and so fetched, once frames are played.
 */
class TextureMemory {
  readonly statuses = new Map<TextureGroup, number>();
  readonly isReady = new Map<number, boolean>();
}

const memoryOf = (run: Runner): TextureMemory => run.service(TextureMemory);

export function findGroup(run: Runner, name: string): TextureGroup | undefined {
  return run.game.textureGroups.find((group) => group.name.toLowerCase() === name.toLowerCase());
}

/** A group's name, a page's number or a texture pointer. */
const pages = parameter((value, run): readonly number[] => {
  if (typeof value === 'string') return findGroup(run, value)?.pages ?? [];
  const page = value instanceof Pointer ? (texture.convert(value, run)?.region.page ?? -1) : toIndex(value);
  return value instanceof Pointer || run.game.texturePages[page] ? [page] : [];
});

/** A sprite, or an array of them. */
const spritePages = parameter((value, run): readonly number[] => {
  const sprites: Value[] = Array.isArray(value) ? value : [value];
  const frames = sprites.flatMap((sprite) => run.graphics.sprites.get(toIndex(sprite))?.frames ?? []);
  run.vm.spend(sprites.length + frames.length);
  return frames.flatMap((frame) => frame?.page ?? []);
});

function setReady(run: Runner, changed: Iterable<number>, isReady: boolean): number {
  for (const page of changed) memoryOf(run).isReady.set(page, isReady);
  return 0;
}

/** Only a dynamic group can be loaded or unloaded. */
function setStatus(run: Runner, name: string, status: number): number {
  const group = findGroup(run, name);
  if (!group?.isDynamic) return group ? 0 : -1;
  memoryOf(run).statuses.set(group, status);
  return setReady(run, group.pages, status === GroupStatus.fetched);
}

function statusOf(run: Runner, name: string): number {
  const group = findGroup(run, name);
  if (!group) return -1;
  return (
    memoryOf(run).statuses.get(group) ??
    (run.frame > 0 ? GroupStatus.fetched : group.isDynamic ? GroupStatus.unloaded : GroupStatus.loaded)
  );
}

function isReady(run: Runner, asked: readonly number[]): boolean {
  return asked.length > 0 && asked.every((page) => memoryOf(run).isReady.get(page) ?? run.frame > 0);
}

const topic = 'texture-memory';

export const textureMemoryBuiltins: readonly Builtin[] = [
  approximate(topic, 'texture_is_ready', [pages], isReady, always),
  approximate(topic, 'texture_prefetch', [pages], (run, asked) => void setReady(run, asked, true)),
  approximate(topic, 'texture_flush', [pages], (run, asked) => void setReady(run, asked, false)),
  approximate(topic, 'sprite_prefetch sprite_prefetch_multi', [spritePages], (run, asked) =>
    setReady(run, asked, true),
  ),
  approximate(topic, 'sprite_flush sprite_flush_multi', [spritePages], (run, asked) => setReady(run, asked, false)),
  approximate.slow(topic, 'draw_texture_flush', [], (run) => void setReady(run, run.game.texturePages.keys(), false)),
  approximate(topic, 'texturegroup_load', [text, optional(bool, true)], (run, name, prefetch) =>
    setStatus(run, name, prefetch ? GroupStatus.fetched : GroupStatus.loaded),
  ),
  approximate(topic, 'texturegroup_unload', [text], (run, name) => void setStatus(run, name, GroupStatus.unloaded)),
  approximate(
    topic,
    'texturegroup_get_status',
    [text],
    statusOf,
    (run, name) => findGroup(run, name)?.isDynamic === true,
  ),
  // In explicit mode the official runner draws a stand-in for a page that is not loaded, and gmrun the page.
  approximate(
    topic,
    'texturegroup_set_mode',
    [bool, optional(bool, false)],
    nothing,
    (_, isExplicit, isDebugged) => isExplicit || isDebugged,
  ),
];
