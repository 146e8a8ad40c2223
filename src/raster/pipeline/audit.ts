import type { Report } from '../../game/notices.ts';
import type { Shader } from '../../graphics/backend.ts';
import type { VertexFormat } from '../../graphics/geometry.ts';
import { MipFilter, MipUse, type PipelineState } from '../../graphics/pipeline.ts';
import type { Program } from '../../simd/program.ts';
import { bind, plainFormat } from './vertices.ts';

/** Reports what the shaded pipeline only approximates, from a draw's state alone. */
export class PipelineAudit {
  private readonly bound = new WeakMap<Shader, WeakSet<VertexFormat>>();

  check({ mips }: PipelineState, shader: Shader | undefined, given: VertexFormat | undefined, report: Report): void {
    for (let stage = 0; stage < (shader?.samplers.length ?? 1); stage++) {
      const { use, filter } = mips[stage];
      if (use === MipUse.on && filter === MipFilter.anisotropic) report('anisotropic-filtering');
    }
    const format = given ?? plainFormat;
    if (!shader || this.bound.get(shader)?.has(format)) return;
    this.bound.set(shader, (this.bound.get(shader) ?? new WeakSet<VertexFormat>()).add(format));
    const unbound = bind(shader as Program, format).find(({ element }) => !element);
    if (unbound) report('shader-attribute', shader.name, unbound.name);
  }
}
