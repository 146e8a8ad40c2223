import type { NineSlice, SpriteAsset } from '../../game/images.ts';
import type { NoticeTopic } from '../../game/notices.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import { folderOf, joinPath } from '../files.ts';
import type { Packing } from '../pictures/atlas.ts';
import { premultiplied } from '../pictures/bitmaps.ts';
import { computeMasks, type MaskShape } from '../pictures/masks.ts';
import { once, type Picture, pictureFile } from '../pictures/picture.ts';
import type { Resource } from '../project.ts';
import { loadSequence, speedTypeOf } from './sequences.ts';

const kinds: readonly SpriteAsset['kind'][] = ['bitmap', 'swf', 'spine', 'vector'];
const shapes: readonly MaskShape[] = ['precise', 'rectangle', 'ellipse', 'diamond', 'precisePerFrame'];
const rotatedRectangle = 5;

export function packingOf(fields: Fields, owner: Packing['owner'], crop: boolean): Packing {
  const group = fields.reference('textureGroupId') || fields.list('TextureGroups|texgroups')[0]?.text('#text') || '';
  return {
    group,
    owner,
    crop,
    ownPage: fields.flag('For3D'),
    wrapX: fields.flag('HTile'),
    wrapY: fields.flag('VTile'),
  };
}

function framePaths(context: Context, { fields, path }: Resource): string[] {
  const frames = fields.list('frames');
  const { generation } = context.project;
  const folder = folderOf(path);
  if (generation === 'gmx') return frames.map((frame) => joinPath(folder, frame.text('#text')));
  return frames.map((frame) => {
    const pathOf = (key: string): string => joinPath(folder, `${frame.text(key)}.png`);
    const named = pathOf(generation === 'guids' ? 'id' : 'name');
    // After a merge a frame's two names can differ, and the picture has either.
    const isOther = generation !== 'guids' && !context.files.exists(named) && context.files.exists(pathOf('%Name'));
    return isOther ? pathOf('%Name') : named;
  });
}

export function spritePictures(context: Context, sprite: Resource): Picture[] {
  const { fields } = sprite;
  const kind = kinds[fields.integer('type')];
  // The editor keeps a bitmap of each frame of a vector sprite.
  const hasBitmaps = kind === 'vector' && framePaths(context, sprite).every((path) => context.files.exists(path));
  if (kind !== 'bitmap' && !hasBitmaps) return [];
  const size = { width: Math.max(fields.integer('width'), 0), height: Math.max(fields.integer('height'), 0) };
  const pictures = framePaths(context, sprite).flatMap((path) => pictureFile(context.files, path, size) ?? []);
  if (!fields.flag('preMultiplyAlpha|premultiplyAlpha')) return pictures;
  return pictures.map((picture) => ({
    ...picture,
    decode: () => premultiplied(picture.decode()),
    key: () => ['premultiplied', ...picture.key()],
  }));
}

function nineSliceOf(fields: Fields): NineSlice {
  const modes = fields.numbers('tileMode');
  return {
    enabled: fields.flag('enabled'),
    left: fields.integer('left'),
    top: fields.integer('top'),
    right: fields.integer('right'),
    bottom: fields.integer('bottom'),
    tileModes: Array.from({ length: 5 }, (_, edge) => modes[edge] ?? 0),
  };
}

export function loadSprite(context: Context, resource: Resource, index: number): SpriteAsset {
  const { name, fields } = resource;
  const pictures = spritePictures(context, resource);
  const kind = kinds[fields.integer('type')] ?? 'vector';
  if (kind !== 'bitmap' && (kind !== 'vector' || pictures.length === 0))
    context.unsupported.push({ topic: 'sprite', subject: name, detail: kind });
  const playing = fields.has('sequence') ? fields.child('sequence') : fields;
  const { width, height } = pictures[0] ?? { width: fields.integer('width'), height: fields.integer('height') };
  const bounds = {
    width,
    height,
    bboxLeft: fields.integer('bbox_left'),
    bboxTop: fields.integer('bbox_top'),
    bboxRight: fields.integer('bbox_right', width - 1),
    bboxBottom: fields.integer('bbox_bottom', height - 1),
  };
  const collision = fields.integer('collisionKind|colkind', 1);
  const shape = collision === 0 && fields.flag('sepmasks') ? 'precisePerFrame' : (shapes[collision] ?? 'rectangle');
  const masks = once(() => computeMasks(shape, bounds, pictures, fields.integer('collisionTolerance|coltolerance')));
  const packing = packingOf(fields, { list: 'sprites', index }, true);
  const regions = pictures.map((picture) => context.atlas.add(picture, packing));
  const frames = once(() => regions.map((region) => region()));
  const frameIds = fields.list('frames').map((frame) => frame.text('name'));
  return {
    name,
    kind,
    ...bounds,
    originX: playing.integer('xorigin|xorig'),
    originY: playing.integer('yorigin|yorig'),
    bboxMode: fields.integer('bboxMode|bboxmode'),
    collisionKind:
      collision === rotatedRectangle ? 'rotatedRectangle' : shape === 'rectangle' ? 'rectangle' : 'precise',
    speed: playing.float('playbackSpeed', 1),
    speedType: speedTypeOf(playing.integer('playbackSpeedType', 1)),
    ...(fields.has('nineSlice') && { nineSlice: nineSliceOf(fields.child('nineSlice')) }),
    ...(fields.has('sequence') && { sequence: loadSequence(context, name, playing, frameIds) }),
    // Both need the pictures decoded, which a sprite that is never used is spared.
    get frames() {
      return frames();
    },
    get masks() {
      return masks();
    },
  };
}

/** Call once the atlas is packed. Names the assets whose pixels are not quite those of an official build. */
export function warnOfInexactSprites(context: Context): void {
  const shrunk = context.atlas.oversized('sprites');
  const warn = (topic: NoticeTopic, applies: (sprite: Resource, index: number) => boolean): void => {
    const [first, ...others] = context.all('sprite').filter(applies);
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    if (first) context.files.notice(topic, undefined, `sprite ${first.name}${more}`);
  };
  warn('halved-sprites', (_, index) => shrunk.has(index));
  warn('edge-filtering', ({ fields }) => fields.flag('edgeFiltering'));
  for (const [list, kind] of [
    ['fonts', 'font'],
    ['tilesets', 'background'],
  ] as const)
    for (const index of context.atlas.oversized(list))
      context.files.notice('oversized-picture', context.all(kind)[index]?.name);
}
