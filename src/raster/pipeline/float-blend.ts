import { BlendEquation, BlendFactor, type GpuState } from '../../graphics/gpu.ts';
import { clampUnit, type Planes } from '../../graphics/planes.ts';
import { Output, spanArray } from './memory.ts';

function factorOf(factor: number, channel: number, source: Float32Array, old: Float32Array): number {
  if (factor <= BlendFactor.one) return factor === BlendFactor.one ? 1 : 0;
  if (factor === BlendFactor.sourceAlphaSaturated) return channel === 3 ? 1 : Math.min(source[3], 1 - old[3]);
  // The rest come in pairs: a value, then its inverse.
  const isAlpha = factor >= BlendFactor.sourceAlpha && factor <= BlendFactor.inverseDestinationAlpha;
  const value = (factor < BlendFactor.destinationAlpha ? source : old)[isAlpha ? 3 : channel];
  return factor % 2 === 1 ? value : 1 - value;
}

function blendChannel(gpu: GpuState, channel: number, source: Float32Array, old: Float32Array): number {
  const equation = channel === 3 ? gpu.equationAlpha : gpu.equation;
  if (equation === BlendEquation.min) return Math.min(source[channel], old[channel]);
  if (equation === BlendEquation.max) return Math.max(source[channel], old[channel]);
  const added = source[channel] * factorOf(channel === 3 ? gpu.sourceAlpha : gpu.source, channel, source, old);
  const kept = old[channel] * factorOf(channel === 3 ? gpu.destinationAlpha : gpu.destination, channel, source, old);
  if (equation === BlendEquation.subtract) return added - kept;
  return equation === BlendEquation.reverseSubtract ? kept - added : added + kept;
}

/** Blends into a surface of any format but the standard one. */
export class FloatBlender {
  private readonly source = new Float32Array(4);
  private readonly old = new Float32Array(4);

  /** Takes `count` pixels from the index `from` of a kernel's outputs, and writes from the pixel `to`. */
  blend(
    outputs: Float32Array,
    from: number,
    count: number,
    planes: Planes,
    data: Uint8Array,
    to: number,
    gpu: GpuState,
  ): void {
    const { source, old } = this;
    for (let index = 0, at = to * 4; index < count; index++, at += 4) {
      for (let channel = 0; channel < 4; channel++) {
        const value = outputs[spanArray(Output.colour + channel) + from + index];
        source[channel] = planes.format.bits < 16 ? clampUnit(value) : value;
        old[channel] = planes.colour?.[at + channel] ?? 0;
      }
      for (let channel = 0; channel < 4; channel++) {
        if (!((gpu.colourMask >> (channel * 8)) & 1)) continue;
        planes.put(data, at + channel, gpu.blend ? blendChannel(gpu, channel, source, old) : source[channel]);
      }
    }
  }
}
