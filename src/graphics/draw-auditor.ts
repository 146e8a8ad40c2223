import type { VertexFormat } from './geometry.ts';
import type { DrawContext } from './list/display-list.ts';
import { CommandReader } from './list/replay.ts';
import type { Store } from './list/store.ts';
import type { PipelineState } from './pipeline.ts';
import type { Surface } from './surface.ts';

/** Raises the backend's notices as each command is recorded, so that none depends on whether it is ever painted. */
export class DrawAuditor {
  private readonly store: Store;
  private lastPipeline: PipelineState | undefined = undefined;

  constructor(store: Store) {
    this.store = store;
  }

  /** Looks at the target's last command. `format` is that of a vertex buffer. */
  audit({ gpu, shading }: DrawContext, target: Surface, format: VertexFormat | undefined): void {
    const { backend, report } = this.store;
    const { pipeline } = gpu.state;
    if (shading || pipeline !== this.lastPipeline) backend.auditState?.(pipeline, shading?.shader, format, report);
    this.lastPipeline = pipeline;
    if (backend.auditor) {
      const { list } = target.version;
      new CommandReader(list, backend.auditor(target, report)).read(list.lastCommand);
    }
    // Only running it tells whether it fails.
    if (shading?.shader.mayFail) target.peek();
  }
}
