// What gmrun tells a user that it could not do, or did only roughly. A notice is data, and its id is stable: users
// name it in `--allow`. Its sentence is made last, and nothing decides anything by it.

/** `unknown` is a builtin that was used. After an `unsupported` one, no picture passes a comparison. */
export type NoticeKind = 'unknown' | 'approximate' | 'unsupported' | 'warning';

interface Topic {
  readonly kind: NoticeKind;
  readonly say: string | ((subject: string, detail: string) => string);
}

const topicOf =
  (kind: NoticeKind) =>
  (say: Topic['say']): Topic => ({ kind, say });
const unknown = topicOf('unknown');
const unsupported = topicOf('unsupported');
const approximate = topicOf('approximate');
const warning = topicOf('warning');

/** docs/notices.md lists them for users. */
export const topics = {
  unknown: unknown((name) => name),

  sprite: unsupported((name, kind) => `${kind} sprite ${name}`),
  'resource-type': unsupported((type) => `resources of the type ${type}`),
  'ui-effects': unsupported('filters and effects on UI layers'),
  'ui-new-items': unsupported('the `layerElements` of a new flex panel'),
  'layer-effect': unsupported(
    (type) =>
      `layer effect ${type}, whose code the game does not carry; copy its package into a project's prefabs folder`,
  ),
  prefab: unsupported((name) => `what the game takes from the prefab ${name}, which is not in its prefabs folder`),
  'prefab-name': unsupported((name, prefab) => `the asset ${name} of the prefab ${prefab}, whose name is taken`),
  'layer-text-spacing': unsupported('justified text on layers'),
  'sequence-tracks': unsupported('particles in sequences'),
  'emitter-preset': unsupported((emitter) => `the editor's preset that particle emitter ${emitter} spawns`),
  'empty-font': unsupported((name) => `font ${name}, for which the project holds no glyphs`),
  'system-font': unsupported((family) => `the system font ${family}`),
  shader: unsupported((name, why) => `shader ${name}, ${why}`),
  'shared-depth-buffer': unsupported("what is tested against another surface's depth buffer"),
  'endless-tiling': unsupported('tiling a picture millions of times'),
  'official-save': unsupported("the official runner's saved games"),
  canvas: unsupported((_feature, words) => `${words} on the canvas backend`),
  'native-extension': unsupported((name) => `native extension ${name}`),
  'bad-code': unsupported((_entry, why) => `code that cannot run: ${why}`),

  'particle-shapes': approximate('the built-in particle shapes'),
  'default-font': approximate('the built-in font'),
  font: approximate((name) => `font ${name}`),
  'sdf-font': approximate((name) => `SDF font ${name}`),
  'reduced-hull': approximate('the points that sprite_get_convex_hull keeps when it is given a limit'),
  video: approximate('videos, which show nothing and end at once'),
  'font-effects': approximate('the effects of SDF fonts, and distance fields made from font files'),
  'font-file': approximate((family) => `font file ${family}`),
  'standard-filter': approximate(
    (type) => `the filter ${type}, of which the project does not carry the official shader`,
  ),
  'ui-sequence': approximate('sequences on UI layers, which are neither measured nor stretched'),
  'vector-sprite': approximate((name) => `vector sprite ${name}, which is drawn from the editor's bitmap`),
  'layer-text': approximate('text on layers'),
  physics: approximate('moving physics bodies'),
  'physics-particles': approximate('physics particles'),
  sequences: approximate('sequences'),
  gestures: approximate('gestures'),
  'virtual-keys': approximate('virtual keys, which a click does not press'),
  'tile-collisions': approximate('precise collisions with tiles'),
  'game-load': approximate('game_load, which restores instances and globals only'),
  'debug-overlay': approximate('the debug overlay, which is left out'),
  'garbage-collection': approximate('garbage collection, which runs only after gc_collect and counts no objects'),
  'room-info': approximate('room_get_info, which gives no cameras, effects or ids of stored elements'),
  'debug-event': approximate('debug_event, which reports nothing'),
  gamepad: approximate("the gamepad's hats, options and mappings, and the joystick functions"),
  'texture-memory': approximate('which texture pages are in memory'),
  'sprite-culling': approximate('sprite culling, which is left off'),
  'minimised-window': approximate('a minimised window, which stays open'),
  'window-limits': approximate('a window size outside its limits, which is kept'),
  'anti-aliasing': approximate('anti-aliasing, which is left off'),
  'anisotropic-filtering': approximate('anisotropic filtering'),
  'game-option': approximate((name, instead) => `the game option ${name}, which is not followed: ${instead}`),
  'mip-maps': approximate('the mip-maps of a texture group'),
  'flat-shading': approximate('flat shading, which is drawn smooth'),
  'shader-attribute': approximate((name, attribute) => `shader ${name} reads ${attribute}, which its vertices lack`),
  'halved-sprites': approximate((_, sprites) => `${sprites}, halved to fit a texture page`),
  'oversized-picture': approximate(
    (name) => `${name}, which is larger than a texture page, and is not scaled down to fit`,
  ),
  'edge-filtering': approximate((_, sprites) => `${sprites}, whose edge filtering is not applied`),
  'canvas-edges': approximate('slanted edges on the canvas backend'),
  'canvas-transparency': approximate('the colour of transparent pixels on the canvas backend'),

  message: warning((_, text) => `the game showed a message: ${JSON.stringify(text)}`),
  'missing-file': warning((path, role) => `the ${role} ${path} is missing`),
  'missing-prefab': warning((name) => `the prefab ${name} is not in the project's prefabs folder`),
  'argument-count': warning((_, fault) => `${fault}; GameMaker would not build or run this, and --strict refuses it`),
  'uniform-element': warning((name) => `the uniform ${name} cannot be set, as on Windows; set its whole array`),
  'unused-stub': warning((name) => `${name} is no native or absent function, so its stand-in is not used`),
  'missing-sound': warning((name) => `the file of the sound ${name} is missing, so it ends at once`),
  'bad-picture': warning((_path, problem) => problem),
  'particle-cap': warning((_, sentence) => sentence),
  'unused-config': warning(
    (config, game) => `${game} is already built, so the configuration ${config} changes nothing`,
  ),
  'unused-cache': warning(
    (cache, folder) =>
      `the cache ${cache} is not used, as it lies with the game in ${folder}; GMRUN_CACHE names another`,
  ),
  'doubtful-picture': warning((_, sentence) => sentence),
  'state-not-compared': warning(
    () => 'the other runner does not show its state, so only pictures and output were compared',
  ),
  'runner-option': warning((flag, runner) => `${flag} is for gmrun, and changes nothing on ${runner}`),
  'runner-waits': warning(
    (_, runner) => `the recording's waits were decided on gmrun, and ${runner} got its input on the frames found there`,
  ),
  'runner-borrowed': warning((_, exe) => `played on ${exe}, which may not be the build that the game was made with`),
  'runner-lead': warning(
    (_, lead) =>
      `only the frames from ${lead} before a picture were drawn, so trails and lasting surfaces may be wrong`,
  ),
  'runner-not-isolated': warning(
    () => 'this machine allows no namespaces, so the runner was not cut off from the network',
  ),
  'renumbered-assets': warning(
    () => 'the games number their assets differently, so two plain numbers that name one asset were taken as equal',
  ),
  'ended-early': warning((_, frame) => `both games ended on frame ${frame}, so no later frame was compared`),
  'pending-wait': warning((_, wait) => `the run ended before ${wait} was decided`),
} as const satisfies Record<string, Topic>;

export type NoticeTopic = keyof typeof topics;

export interface Notice {
  readonly topic: NoticeTopic;
  /** What it is about, such as a shader's name. It is part of the id. */
  readonly subject?: string;
  /** More words for its sentence. */
  readonly detail?: string;
}

/** Raises a notice. One that repeats an earlier one is dropped. */
export type Report = (topic: NoticeTopic, subject?: string, detail?: string) => void;

/** A notice as `--json`, reports and the library show it. */
export interface ShownNotice {
  readonly id: string;
  readonly kind: NoticeKind;
  readonly what: string;
}

export function idOf({ topic, subject }: Notice): string {
  return subject ? `${topic}:${subject}` : topic;
}

export function kindOf({ topic }: Notice): NoticeKind {
  return topics[topic].kind;
}

export function show(notice: Notice): ShownNotice {
  const { kind, say } = topics[notice.topic];
  const what = typeof say === 'string' ? say : say(notice.subject ?? '', notice.detail ?? '');
  return { id: idOf(notice), kind, what };
}

/** The distinct notices of one run, in order. */
export class NoticeLog {
  readonly all: Notice[] = [];
  private readonly seen = new Set<string>();
  private readonly onNew: (notice: Notice) => void;

  constructor(onNew: (notice: Notice) => void = (): void => {}) {
    this.onNew = onNew;
  }

  readonly report: Report = (topic, subject, detail) => {
    const key = subject === undefined && detail === undefined ? topic : `${topic}:${subject}:${detail}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.all.push({ topic, subject, detail });
    this.onNew({ topic, subject, detail });
  };

  add({ topic, subject, detail }: Notice): void {
    this.report(topic, subject, detail);
  }
}
