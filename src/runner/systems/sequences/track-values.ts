import { identity, type Matrix, multiply } from '../../../graphics/matrix.ts';
import { numericValue } from '../../../vm/convert.ts';
import type { Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';
import { Curves, evaluateChannel } from './curves.ts';
import { fieldsOf } from './struct-fields.ts';

/** The key of an asset track that the head is in. At the `end` of the sequence, it is still in a key that ends there. */
export function keyAt(run: Runner, track: Value, head: number, end: number): Value {
  const fields = fieldsOf(run);
  return fields.list(track, 'keyframes').findLast((key) => {
    const start = fields.number(key, 'frame');
    const stop = start + fields.number(key, 'length', 1);
    const isInside = head >= start && (head < stop || stop >= end || fields.number(key, 'stretch') > 0);
    return isInside && fields.number(key, 'disabled') === 0;
  });
}

/** One number of a parameter track: a channel of a real track, or a part of a colour. Undefined if it has none. */
function parameterAt(run: Runner, track: Value, head: number, channel: number): number | undefined {
  const fields = fieldsOf(run);
  const dataOf = (key: Value): Value =>
    fields
      .list(key, 'channels')
      .find(
        (data) =>
          Math.max(0, fields.number(data, 'channel')) === channel ||
          fields.list(data, 'colour').length > 0 ||
          curveOf(data),
      );
  const curveOf = (data: Value): Value => run.service(Curves).find(fields.get(data, 'curve'));
  const valueIn = (key: Value): number => {
    const data = dataOf(key);
    const channels = fields.list(curveOf(data), 'channels');
    if (channels.length === 0)
      return numericValue(fields.list(data, 'colour')[channel]) ?? fields.number(data, 'value');
    return evaluateChannel(
      run,
      channels[channel] ?? channels[0],
      (head - fields.number(key, 'frame')) / fields.number(key, 'length', 1),
    );
  };
  const keys = fields.list(track, 'keyframes').filter((key) => fields.number(key, 'disabled') === 0 && dataOf(key));
  const [before, after] = [
    keys.findLast((key) => fields.number(key, 'frame') <= head),
    keys.find((key) => fields.number(key, 'frame') > head),
  ];
  if (!before || !after || fields.number(track, 'interpolation') === 0)
    return keys.length > 0 ? valueIn(before ?? after) : undefined;
  const start =
    fields.number(before, 'frame') + (fields.number(before, 'length') > 1 ? fields.number(before, 'length') : 0);
  const amount = Math.max(0, (head - start) / (fields.number(after, 'frame') - start)) || 0;
  return valueIn(before) + (valueIn(after) - valueIn(before)) * amount;
}

/** Where and how a track shows its asset at one moment. */
export interface Look {
  readonly x: number;
  readonly y: number;
  readonly originX: number;
  readonly originY: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly angle: number;
  /** Alpha, red, green and blue, from 0 to 1. */
  readonly colour: readonly number[];
  readonly imageIndex: number | undefined;
  readonly imageSpeed: number;
  readonly text: Readonly<
    Record<`frame${'Width' | 'Height'}` | `${'character' | 'line' | 'paragraph'}Spacing`, number>
  >;
}

export function lookAt(run: Runner, track: Value, head: number): Look {
  const fields = fieldsOf(run);
  const parameters = fields.list(track, 'tracks').filter((parameter) => fields.number(parameter, 'enabled', 1) > 0);
  const read = (names: string, channel: number = 0): number | undefined =>
    parameterAt(
      run,
      parameters.find((parameter) => names.split(' ').includes(String(fields.get(parameter, 'name')))),
      head,
      channel,
    );
  return {
    x: read('position') ?? 0,
    y: read('position', 1) ?? 0,
    originX: read('origin') ?? 0,
    originY: read('origin', 1) ?? 0,
    scaleX: read('scale') ?? 1,
    scaleY: read('scale', 1) ?? 1,
    angle: read('rotation image_angle') ?? 0,
    colour: [0, 1, 2, 3].map((part) => read('blend_multiply image_blend', part) ?? 1),
    imageIndex: read('image_index'),
    imageSpeed: read('image_speed') ?? 1,
    text: {
      frameWidth: read('frameSize') ?? -1,
      frameHeight: read('frameSize', 1) ?? -1,
      characterSpacing: read('characterSpacing') ?? 0,
      lineSpacing: read('lineSpacing') ?? 0,
      paragraphSpacing: read('paragraphSpacing') ?? 0,
    },
  };
}

export function matrixOf({
  x,
  y,
  originX,
  originY,
  scaleX,
  scaleY,
  angle,
}: Omit<Look, 'colour' | 'imageIndex' | 'imageSpeed' | 'text'>): Matrix {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const placed = [cos * scaleX, -sin * scaleX, 0, 0, sin * scaleY, cos * scaleY, 0, 0, 0, 0, 1, 0, x, y, 0, 1];
  return multiply(identity.with(12, -originX).with(13, -originY), placed);
}
