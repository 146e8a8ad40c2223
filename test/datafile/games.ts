import { readDataFile } from '../../src/datafile/index.ts';
import { silentWav } from '../../src/media/sound.ts';
import { instance, load, object, png, room, sprite, yyp } from '../project/projects.ts';
import { folderOf } from '../support/play.ts';

export function read(bytes, options = {}) {
  return readDataFile(bytes, { fileName: 'data.win', folder: folderOf(), ...options });
}

const code = `
  function Counter(start) constructor { n = start; static step = function(by) { n += by; return self; }; }
  var grid = [[1, 2], [3, 4]];
  grid[1][0]++;
  global.big = 5000000000;
  with (obj) { if (id == other.id) break; }
  try { throw "é"; } catch (error) { show_debug_message(error); }
  show_debug_message(new Counter(grid[1][0]).step(0.5).n + sprite_get_width(spr) + (undefined ?? real(seq) + 1));`;

const keys = (...values) => ({ Keyframes: values.map((value, Key) => ({ Key, Channels: { 0: value } })) });
const curve = {
  function: 2,
  channels: [
    {
      name: 'c',
      points: [
        { x: 0, y: 0.25 },
        { x: 1, y: 1 },
      ],
    },
  ],
};

/** A project with something of every kind. `twist` varies the parts whose encoding depends on their values. */
export function everythingFiles(IDEVersion, { cells = [0, 1, 1, 2], text = 'text', x = 3 } = {}) {
  const glyphs = Object.fromEntries(
    [65, 66].map((character) => [character, { character, w: 1, h: 1, shift: 2, offset: -1 }]),
  );
  const rm = room([instance('a', 'obj', { x, rotation: 45, colour: 0x80ff0000 })], {
    physicsSettings: { PhysicsWorld: true },
  });
  rm.layers.push(
    {
      resourceType: 'GMRTileLayer',
      name: text,
      tilesetId: { name: 'tiles' },
      tiles: { SerialiseWidth: cells.length, SerialiseHeight: 1, TileSerialiseData: cells },
    },
    {
      resourceType: 'GMRAssetLayer',
      name: 'Assets',
      assets: [{ resourceType: 'GMRSpriteGraphic', name: 'g', spriteId: { name: 'spr' }, x }],
    },
    { resourceType: 'GMRBackgroundLayer', name: 'Back', colour: 0xff203040 },
  );
  const tracks = [
    { resourceType: 'GMRealTrack', keyframes: keys({ RealValue: x }, { EmbeddedAnimCurve: curve }) },
    { resourceType: 'GMColourTrack', keyframes: keys({ Colour: 0xff112233, AnimCurveId: { name: 'crv' } }) },
    { resourceType: 'GMAudioTrack', keyframes: keys({ Id: { name: 'snd' }, Mode: 1 }) },
    { resourceType: 'GMTextTrack', keyframes: keys({ Text: text }) },
  ];
  const block = ['#'.repeat(40), `.${'#'.repeat(39)}`];
  const assets = {
    spr: sprite([block], {
      collisionKind: 0,
      bbox_right: 7,
      tags: ['enemy'],
      sequence: { events: keys({ Events: [text] }) },
    }),
    tiles: {
      resourceType: 'GMTileSet',
      spriteId: { name: 'spr' },
      tileWidth: 2,
      tileHeight: 2,
      out_columns: 2,
      tile_count: 3,
    },
    fnt: {
      resourceType: 'GMFont',
      glyphs,
      kerningPairs: [{ first: 65, second: 66, amount: -1 }],
      files: { 'fnt.png': png('#') },
    },
    snd: {
      resourceType: 'GMSound',
      soundFile: 's.wav',
      audioGroupId: { name: 'music' },
      files: { 's.wav': silentWav(0.01) },
    },
    pth: { resourceType: 'GMPath', points: [{ x, y: 2 }] },
    tml: { resourceType: 'GMTimeline', momentList: [{ moment: 3 }], files: { 'moment_3.gml': 'x = 1;' } },
    shd: { resourceType: 'GMShader', files: { 'shd.vsh': 'attribute vec3 in_Position;', 'shd.fsh': '' } },
    crv: { resourceType: 'GMAnimCurve', ...curve },
    seq: { resourceType: 'GMSequence', tracks: [{ resourceType: 'GMGroupTrack', tracks }] },
    ext: { resourceType: 'GMExtension' },
    ...(IDEVersion >= '2023.2' && {
      prt: { resourceType: 'GMParticleSystem', emitters: [{ name: 'e', sizeMax: 2 }, { name: 'f' }] },
    }),
    obj: object(code),
    body: object('', { physicsObject: true, physicsShapePoints: [{ x, y: 1 }], parentObjectId: { name: 'obj' } }),
    rm,
  };
  const AudioGroups = [{ name: 'audiogroup_default' }, { name: 'music' }];
  return yyp(assets, { MetaData: { IDEVersion }, AudioGroups });
}

export async function everything(version, twist) {
  return (await load(everythingFiles(version, twist))).game;
}

/** The game as plain data, with everything lazy forced. Masks become their set pixels, since layouts frame them differently. */
export function contents({
  versionEvidence,
  isVersionInferred,
  variableNames,
  functionNames,
  source,
  effects = [],
  embeddedImages = [],
  uiLayers = [],
  texturePages,
  sprites,
  sounds,
  code: entries,
  ...rest
}) {
  const setPixels = ({ left, top, width, bits }) =>
    [...bits].flatMap((byte, at) => {
      const stride = Math.ceil(width / 8);
      return byte === 0 ? [] : [[left + (at % stride) * 8, top + Math.floor(at / stride), byte]];
    });
  return {
    ...rest,
    effects,
    embeddedImages,
    uiLayers,
    pages: texturePages.map((page) => page.decode()),
    sprites: sprites.map((asset) => asset && { ...asset, masks: asset.masks.map(setPixels) }),
    sounds: sounds.map((sound) => sound && { ...sound, bytes: [...(sound.bytes() ?? [])] }),
    code: entries.map(
      (entry) =>
        entry && {
          ...entry,
          block: entry.block
            .instructions()
            .map(({ line, immediate, ...operation }) => ({ ...operation, immediate: Boolean(immediate) })),
        },
    ),
  };
}
