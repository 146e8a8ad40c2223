import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Report } from '../../game/notices.ts';
import { allChannels, BlendMode, blendModeOf, type GpuState, replacesPixels } from '../../graphics/gpu.ts';
import { MipUse } from '../../graphics/pipeline.ts';

/** `replace` clears the shape before drawing it, since Skia's own `copy` clears all round it too. */
export type Compositing = SKRSContext2D['globalCompositeOperation'] | 'replace';

export function reportGap(report: Report, feature: string, words: string = feature.replaceAll('-', ' ')): void {
  report('canvas', feature, words);
}

/** The nearest thing that Skia has to a GPU state. What it lacks is reported. */
export function compositingFor(gpu: GpuState, report: Report): Compositing {
  if (gpu.colourMask !== allChannels) reportGap(report, 'colour-masks');
  if (gpu.pipeline.depthTest) reportGap(report, 'depth-test', 'the depth test');
  if (gpu.pipeline.stencil) reportGap(report, 'stencil-test', 'the stencil test');
  if (gpu.pipeline.cull) reportGap(report, 'culling');
  if (gpu.pipeline.mips[0].use === MipUse.on) reportGap(report, 'mip-maps', 'mip-maps');
  if (gpu.fog) reportGap(report, 'fog');
  if (gpu.distanceSpread > 0) reportGap(report, 'sdf-fonts', 'SDF fonts');
  const mode = blendModeOf(gpu);
  const replaces = replacesPixels(gpu);
  if (gpu.alphaTest && (gpu.alphaReference > 0 || replaces)) reportGap(report, 'alpha-test', 'the alpha test');
  if (replaces) return 'replace';
  if (mode === BlendMode.add) return 'lighter';
  if (mode !== BlendMode.normal) {
    const factors = `blend factors ${gpu.source}, ${gpu.destination}, ${gpu.sourceAlpha}, ${gpu.destinationAlpha}`;
    reportGap(
      report,
      'blend-mode',
      mode === BlendMode.max ? 'bm_max' : mode === BlendMode.subtract ? 'bm_subtract' : factors,
    );
  }
  return mode === BlendMode.max ? 'screen' : 'source-over';
}
