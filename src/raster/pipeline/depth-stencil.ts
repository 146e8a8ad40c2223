import { type Area, coversAll, isEmpty } from '../../graphics/area.ts';
import { Comparison, type PipelineState, StencilAction } from '../../graphics/pipeline.ts';
import { depthOf, type Pixels } from '../../graphics/planes.ts';

function passes(comparison: number, value: number, stored: number): boolean {
  return ((comparison - 1) & (value < stored ? 1 : value === stored ? 2 : 4)) !== 0;
}

function act(action: number, stored: number, reference: number): number {
  switch (action) {
    case StencilAction.zero:
      return 0;
    case StencilAction.replace:
      return reference;
    case StencilAction.raiseWrapping:
      return stored + 1;
    case StencilAction.lowerWrapping:
      return stored - 1;
    case StencilAction.invert:
      return ~stored;
    case StencilAction.raise:
      return Math.min(255, stored + 1);
    case StencilAction.lower:
      return Math.max(0, stored - 1);
    default:
      return stored;
  }
}

function fillArea(plane: Float32Array | Uint8Array, width: number, area: Area, value: number): void {
  for (let row = area.top * width; row < area.bottom * width; row += width)
    plane.fill(value, row + area.left, row + area.right);
}

const mostPatches = 10_000;

/** Whether a rectangle is sure to pass the depth test with no plane made. If so, its depth has been noted. */
export function passesAsPatch({ planes }: Pixels, state: PipelineState, area: Area, depth: number): boolean {
  if (!planes?.kind.hasDepth || isEmpty(area)) return true;
  const earlier = planes.patches;
  const count = (earlier?.count ?? 0) + 1;
  if (planes.depth || state.depthFunction !== Comparison.lessOrEqual || count > mostPatches) return false;
  if (depth > (earlier?.depth ?? 1)) return false;
  if (state.depthWrite) planes.patches = { area, depth, earlier, count };
  return true;
}

function stencilOf({ planes, width, height }: Pixels): Uint8Array | undefined {
  if (planes?.kind.hasDepth) planes.stencil ??= new Uint8Array(width * height);
  return planes?.stencil;
}

/** A value of undefined leaves that plane alone. */
export function clearPlanes(target: Pixels, area: Area, depth: number | undefined, stencil: number | undefined): void {
  const { planes, width } = target;
  if (planes && depth !== undefined && coversAll(area, target)) planes.patches = undefined;
  const depths = depth === 1 && !planes?.patches ? planes?.depth : depth !== undefined && depthOf(target);
  const stencils = stencil === 0 ? planes?.stencil : stencil !== undefined && stencilOf(target);
  if (depths) fillArea(depths, width, area, depth ?? 1);
  if (stencils) fillArea(stencils, width, area, stencil ?? 0);
}

/** The two tests of one draw. */
export class DepthStencil {
  private readonly state: PipelineState;
  private readonly depths: Float32Array | undefined;
  private readonly stencils: Uint8Array | undefined;

  constructor(target: Pixels, state: PipelineState) {
    this.state = state;
    this.depths = state.depthTest ? depthOf(target) : undefined;
    this.stencils = state.stencil ? stencilOf(target) : undefined;
  }

  get isOn(): boolean {
    return this.depths !== undefined || this.stencils !== undefined;
  }

  /** Tests a pixel, and updates the planes. */
  admits(pixel: number, unclamped: number): boolean {
    const { state, depths, stencils } = this;
    const depth = Math.fround(unclamped > 0 ? Math.min(1, unclamped) : 0);
    let passed = !depths || passes(state.depthFunction, depth, depths[pixel]);
    if (stencils) {
      const { stencilReference: reference, stencilReadMask: read, stencilWriteMask: write } = state;
      const stored = stencils[pixel];
      const matches = passes(state.stencilFunction, reference & read & 255, stored & read);
      const action = !matches ? state.stencilFail : passed ? state.stencilPass : state.stencilDepthFail;
      stencils[pixel] = (act(action, stored, reference) & write) | (stored & ~write);
      passed &&= matches;
    }
    if (passed && depths && state.depthWrite) depths[pixel] = depth;
    return passed;
  }
}
