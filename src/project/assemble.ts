import type { GameData, TimelineAsset } from '../game/game-data.ts';
import type { ObjectAsset } from '../game/objects.ts';
import type { RoomAsset, RoomInstance } from '../game/rooms.ts';
import type { UiLayerAsset } from '../game/ui-layers.ts';
import { type CompileInput, compileGame, compileWithCache, type ExtraMacro } from '../gml/index.ts';
import { loadBackground } from './assets/backgrounds.ts';
import { loadFont } from './assets/fonts.ts';
import { loadObject, loadTimeline } from './assets/objects.ts';
import { loadParticles } from './assets/particles.ts';
import { loadPath } from './assets/paths.ts';
import { loadRooms } from './assets/rooms.ts';
import { loadExtension, loadScript } from './assets/scripts.ts';
import { loadCurve, loadSequence } from './assets/sequences.ts';
import { loadShader } from './assets/shaders.ts';
import { loadSound } from './assets/sounds.ts';
import { loadSprite } from './assets/sprites.ts';
import { standardFilters } from './assets/standard-filters.ts';
import { withInstances } from './assets/ui-layers.ts';
import type { Context } from './context.ts';
import { noticesOf } from './unfollowed-options.ts';

interface CodeOwners {
  readonly objects: readonly ObjectAsset[];
  readonly timelines: readonly TimelineAsset[];
  readonly rooms: readonly RoomAsset[];
  readonly uiLayers: readonly UiLayerAsset[];
}

/** Replaces the numbers of units with the indices of their code entries. */
function linkCode({ objects, timelines, rooms, uiLayers }: CodeOwners, entries: readonly number[]): CodeOwners {
  const entry = (unit: number): number => entries[unit] ?? -1;
  const linked = (instance: RoomInstance): RoomInstance =>
    instance.creationCode < 0 && instance.preCreateCode < 0
      ? instance
      : { ...instance, creationCode: entry(instance.creationCode), preCreateCode: entry(instance.preCreateCode) };
  return {
    objects: objects.map((object) => ({
      ...object,
      events: object.events.map((event) => ({ ...event, code: entry(event.code) })),
    })),
    timelines: timelines.map(({ name, moments }) => ({
      name,
      moments: moments.map(({ step, code }) => ({ step, code: entry(code) })),
    })),
    rooms: rooms.map((room) => ({
      ...room,
      creationCode: entry(room.creationCode),
      instances: room.instances.map(linked),
    })),
    uiLayers: uiLayers.map(({ space, root }) => ({ space, root: withInstances(root, linked) })),
  };
}

/** The window starts out as large as the first room, or as its view ports. */
function windowSize(room: RoomAsset | undefined): { windowWidth: number; windowHeight: number } {
  const ports = room?.viewsEnabled ? room.views.filter(({ visible }) => visible) : [];
  if (ports.length === 0) return { windowWidth: room?.width ?? 640, windowHeight: room?.height ?? 480 };
  return {
    windowWidth: Math.max(...ports.map(({ portX, portWidth }) => portX + portWidth)),
    windowHeight: Math.max(...ports.map(({ portY, portHeight }) => portY + portHeight)),
  };
}

function loadMedia(
  context: Context,
): Pick<
  GameData,
  | 'sprites'
  | 'backgrounds'
  | 'fonts'
  | 'shaders'
  | 'sounds'
  | 'paths'
  | 'sequences'
  | 'animationCurves'
  | 'particleSystems'
  | 'particleEmitters'
> {
  return {
    sprites: context.all('sprite').map((sprite, index) => loadSprite(context, sprite, index)),
    backgrounds: context.all('background').map((background, index) => loadBackground(context, background, index)),
    fonts: context.all('font').map((font, index) => loadFont(context, font, index)),
    shaders: context.all('shader').map((shader) => loadShader(context, shader)),
    sounds: context.all('sound').map((sound) => loadSound(context, sound)),
    paths: context.all('path').map(loadPath),
    sequences: context.all('sequence').map(({ name, fields }) => loadSequence(context, name, fields)),
    animationCurves: context.all('animcurve').map(({ name, fields }) => loadCurve(name, fields)),
    ...loadParticles(context),
  };
}

/** Those of the project's prefabs, and stand-ins for others that it names, with their shaders. */
function effectsOf({ project, units }: Context, rooms: readonly RoomAsset[]): Pick<GameData, 'effects' | 'shaders'> {
  const { effects = [] } = project;
  const texts = units.flatMap(({ pieces }) => pieces.flatMap(({ text }) => (text.includes('_filter_') ? text : [])));
  const isNamed = (type: string): boolean =>
    rooms.some(({ layers }) => layers.some(({ effect }) => effect?.type === type)) ||
    texts.some((text) => text.includes(type));
  const standIns = standardFilters((type) => !effects.some(({ name }) => name === type) && isNamed(type));
  return {
    effects: [...effects, ...standIns.map(({ effect }) => effect)],
    shaders: standIns.map(({ shader }) => shader),
  };
}

/** Loads every asset of a project, and compiles its code. */
export function assembleGame(context: Context): Omit<GameData, 'versionEvidence'> {
  const { project, version } = context;
  const media = loadMedia(context);
  const audioGroups = project.audioGroups.map(({ name }, index) => ({ name, value: String(index) }));
  const macros: ExtraMacro[] = [
    ...audioGroups.filter(({ name }) => !project.macros.some((macro) => macro.name === name)),
    ...project.macros,
  ];
  for (const script of context.all('script')) loadScript(context, script);
  const extensions = context.all('extension').map((extension) => loadExtension(context, extension, macros));
  const objects = context.all('object').map((object) => loadObject(context, object, media.sprites));
  const timelines = context.all('timeline').map((timeline) => loadTimeline(context, timeline));
  const { rooms, uiLayers, ...lastIds } = loadRooms(context);
  context.files.throwIfAnyMissing();
  const input: CompileInput = {
    version,
    options: { copyOnWrite: project.options.copyOnWrite, shortCircuit: project.shortCircuit },
    configurations: project.configurations,
    assets: context.names,
    macros,
    extensionFunctions: extensions.flatMap(({ files }) =>
      files.flatMap(({ functions }) => functions.map(({ name }) => name)),
    ),
    units: context.units,
  };
  const { cache } = context.files;
  const { code, scripts, globalInit, unitEntries } = cache
    ? compileWithCache(input, cache, project.general.name)
    : compileGame(input);
  const { effects, shaders } = effectsOf(context, rooms);
  const roomOrder = project.roomOrder.map((id) => context.indexOf('room', id)).filter((index) => index >= 0);
  const texts = context.units.flatMap(({ pieces }) => pieces);
  context.unsupported.push(...noticesOf(project.unfollowedOptions ?? [], texts));
  const tagged = project.resources.filter(({ fields }) => fields.texts('tags').length > 0);
  return {
    version,
    bytecodeVersion: project.generation === 'gmx' ? 16 : 17,
    general: {
      ...project.general,
      ...lastIds,
      ...windowSize(rooms[roomOrder[0]]),
      configuration: project.configurations[0],
      roomOrder,
      buildTime: 0,
    },
    options: project.options,
    ...media,
    effects,
    shaders: [...media.shaders, ...shaders],
    ...context.atlas.pack(),
    ...linkCode({ objects, timelines, rooms, uiLayers }, unitEntries),
    audioGroups: project.audioGroups.map(({ name }) => name),
    extensions,
    tags: new Map(tagged.map(({ name, fields }) => [name, fields.texts('tags')])),
    source: {
      assets: context.names,
      macros,
      configurations: project.configurations,
      texts,
    },
    code,
    scripts,
    globalInit,
    gameEnd: [],
    unsupported: context.unsupported,
  };
}
