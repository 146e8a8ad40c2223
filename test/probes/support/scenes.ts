// Probes that show another scene on each frame, and compare the whole picture.
import { isInRange } from '../../../src/game/version.ts';
import type { TestGame, TestObject } from '../../support/test-game.ts';
import { chequers, pictureGame } from './pictures.ts';
import type { Probe } from './probe.ts';

const events = ['step', 'preDraw', 'drawBegin', 'draw', 'drawEnd', 'postDraw', 'drawGui', 'drawGuiEnd'] as const;

/** GML by event, run on one frame alone. A runner before `from` skips it. */
export type Scene = { readonly [Event in (typeof events)[number]]?: string } & { readonly from?: string };

interface SceneProbe extends Pick<Probe, 'runners' | 'knownDifferences'> {
  /** The first is shown on frame 11. */
  readonly scenes: readonly Scene[];
  /** GML by event, run on every frame before the scene's. */
  readonly always?: Scene & { readonly create?: string };
  readonly objects?: Readonly<Record<string, TestObject>>;
  readonly scripts?: TestGame['scripts'];
  readonly roomSize?: readonly [number, number];
}

/** Under Wine, 2024.14.1 draws nothing on frame 10, and loses its surfaces. */
const idleFrames = 10;

const glow = {
  rows: ['..1111..', '.122221.', '12333321', '1233#321', '123##321', '12333321', '.122221.', '..1111..'],
  palette: { 1: '#ffc08040', 2: '#ffe0a080', 3: '#ffffc0c0' },
  origin: [4, 4],
} as const;

function director({ scenes, always = {} }: SceneProbe, version: readonly number[]): TestObject {
  const code = (event: (typeof events)[number]) =>
    scenes.map((scene, at) =>
      scene[event] && isInRange(version, { from: scene.from ?? '1' })
        ? `if (global.scene == ${at + 1}) { ${scene[event]} }`
        : '',
    );
  return {
    create: `global.scene = -${idleFrames};`,
    beginStep: `global.scene += 1; if (global.scene == 1) { ${always.create ?? ''} }`,
    ...Object.fromEntries(
      events.map((event) => [event, ['if (global.scene < 1) exit;', always[event] ?? '', ...code(event)].join('\n')]),
    ),
  };
}

/** The window is 128 by 96. */
export function sceneProbe(probe: SceneProbe): Probe {
  const game = (version: readonly number[]): TestGame => {
    const base = pictureGame(version, director(probe, version), probe.roomSize ?? [128, 96]);
    const tileSize = version[0] > 1 ? 8 : undefined;
    return {
      ...base,
      // The official compiler always writes this.
      options: { constants: new Map([['@@DrawColour', '4294967295']]) },
      general: { windowWidth: 128, windowHeight: 96 },
      sprites: { ...base.sprites, spr_glow: glow, spr_odd: { rows: chequers(13, 10) } },
      backgrounds: { ...base.backgrounds, bg_wide: { rows: chequers(32, 16), tileSize } },
      objects: { ...base.objects, ...probe.objects },
      scripts: probe.scripts,
    };
  };
  const { runners, knownDifferences, scenes } = probe;
  return { runners, knownDifferences, game, tolerance: 2, pictures: scenes.map((_, at) => idleFrames + at + 1) };
}
