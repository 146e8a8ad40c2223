import { blankBitmap } from '../../graphics/bitmap.ts';
import { type FormatInfo, Planes, SurfaceFormat } from '../../graphics/planes.ts';
import type { Surface } from '../../graphics/surface.ts';
import type { Runner } from '../../runner/runner.ts';
import { buffer } from '../buffers/buffer.ts';
import { fromHalf, toHalf } from '../buffers/data-types.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, optional } from '../kit/parameters.ts';
import { surface } from './parameters.ts';

/** Turns RGBA into the runner's own order, or back, in place. */
function reorder(run: Runner, pixels: Uint8Array): Uint8Array {
  if (!run.quirks.surfaceBuffersAreBgra) return pixels;
  for (let at = 0; at < pixels.length; at += 4) [pixels[at], pixels[at + 2]] = [pixels[at + 2], pixels[at]];
  return pixels;
}

function byteLength({ width, height }: Surface, { channels, bits }: FormatInfo): number {
  return (width * height * channels * bits) / 8;
}

/** Visits the channels that a format stores, each with its place among four a pixel and its place in a buffer. */
function forEachChannel(
  surface: Surface,
  { channels, bits }: FormatInfo,
  visit: (at: number, byte: number) => void,
): void {
  for (let index = 0; index < surface.width * surface.height * channels; index++) {
    visit(Math.floor(index / channels) * 4 + (index % channels), (index * bits) / 8);
  }
}

function bytesOf(run: Runner, source: Surface): Uint8Array {
  const { planes, data } = source.peek();
  if (!planes?.colour) return reorder(run, data.slice());
  const { colour, format } = planes;
  const bytes = new Uint8Array(byteLength(source, format));
  const view = new DataView(bytes.buffer);
  forEachChannel(source, format, (at, byte) => {
    if (format.bits === 32) view.setFloat32(byte, colour[at], true);
    else if (format.bits === 16) view.setUint16(byte, toHalf(colour[at]), true);
    else bytes[Math.floor(byte)] |= (data[at] >> (8 - format.bits)) << ((byte % 1) * 8);
  });
  return bytes;
}

function writeInFormat(target: Surface, bytes: Uint8Array): void {
  const bitmap = blankBitmap(target.width, target.height);
  const planes = Planes.over(target.kind, bitmap.data);
  const view = new DataView(bytes.buffer);
  const { bits } = planes.format;
  const read = (byte: number): number => {
    if (bits >= 16) return bits === 32 ? view.getFloat32(byte, true) : fromHalf(view.getUint16(byte, true));
    const most = (1 << bits) - 1;
    return ((bytes[Math.floor(byte)] >> ((byte % 1) * 8)) & most) / most;
  };
  forEachChannel(target, planes.format, (at, byte) => planes.put(bitmap.data, at, read(byte)));
  target.write({ ...bitmap, planes });
}

const outcome = (run: Runner, succeeded: boolean): boolean | undefined =>
  run.quirks.argumentsAreChecked ? undefined : succeeded;

/** The offset is the third argument, or the fourth in the older form, which has a mode before it. */
const parameters = [buffer, surface, optional(int, 0), optional(int)] as const;

export const surfaceBufferBuiltins: readonly Builtin[] = [
  builtin('buffer_get_surface', parameters, (run, bytes, source, third, fourth) => {
    const pixels = bytesOf(run, source);
    bytes.put(fourth ?? third, pixels);
    bytes.position = Math.min(bytes.size, (fourth ?? third) + pixels.length);
    return outcome(run, true);
  }),
  builtin('buffer_set_surface', parameters, (run, bytes, target, third, fourth) => {
    const { width, height } = target;
    const length = byteLength(target, new Planes(target.kind).format);
    const data = bytes.slice(fourth ?? third, length);
    if (data.length < length) return outcome(run, false);
    if (target.kind.format === SurfaceFormat.rgba8) target.write({ width, height, data: reorder(run, data) });
    else writeInFormat(target, data);
    return outcome(run, true);
  }),
];
