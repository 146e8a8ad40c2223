import type { AssetList } from '../game/game-data.ts';
import type { ShaderAsset } from '../game/images.ts';
import type { Report } from '../game/notices.ts';
import type { Backend, Shader, Shading } from './backend.ts';
import type { Texture } from './textures.ts';

type Slot = NonNullable<ReturnType<Shader['uniforms']['get']>>;

/** A compiled shader, and the values that its uniforms have now. */
export class LoadedShader {
  readonly shader: Shader;
  readonly source: ShaderAsset;
  /** A uniform's handle is its place here. */
  readonly names: string[];
  private readonly slots: Slot[];
  values: Float32Array;
  /** Whether a command holds `values`, so that they must be copied before they change. */
  isRecorded = false;

  constructor(shader: Shader, source: ShaderAsset) {
    this.shader = shader;
    this.source = source;
    this.names = [...shader.uniformOrder];
    this.slots = this.names.flatMap((name) => shader.uniforms.get(name) ?? []);
    this.values = new Float32Array(shader.uniformCount);
  }

  /** -1 if there is none. `k[2]` is that element and those after it. */
  handleOf(name: string): number {
    const known = this.names.indexOf(name);
    const [, array, index] = /^(.*)\[(\d+)\]$/.exec(name) ?? [];
    const whole = known < 0 ? this.shader.uniforms.get(array) : undefined;
    if (!whole) return known;
    if (index === '0') return this.names.indexOf(array);
    const skipped = Number(index) * (whole.elementSize ?? whole.size);
    if (skipped >= whole.size) return -1;
    this.slots.push({ offset: whole.offset + skipped, size: whole.size - skipped });
    return this.names.push(name) - 1;
  }

  /** What does not fit the uniform is dropped. */
  set(handle: number, values: ArrayLike<number>): void {
    const slot = this.slots[handle];
    if (!slot) return;
    for (let at = 0; at < Math.min(slot.size, values.length); at++) {
      if (this.values[slot.offset + at] === Math.fround(values[at])) continue;
      if (this.isRecorded) this.values = this.values.slice();
      this.isRecorded = false;
      this.values[slot.offset + at] = values[at];
    }
  }
}

/** Why a shader cannot be used, in words that follow its name. */
export function faultOf({ language }: ShaderAsset, compiled: string | undefined): string {
  if (compiled !== undefined) return `which does not compile: ${compiled}`;
  return `which is written only in ${language.startsWith('hlsl') ? 'HLSL' : 'a language other than GLSL'}`;
}

export function hasSource({ vertexSource }: ShaderAsset): boolean {
  return vertexSource !== '';
}

/** The game's shaders, each compiled when it is first asked for, and the one in use. */
export class Shaders {
  /** -1 for none. */
  index = -1;
  current: LoadedShader | undefined = undefined;
  /** Each gives its stage's texture as it is at the moment. */
  readonly stages: ((() => Texture | undefined) | undefined)[] = [];
  private readonly assets: AssetList<ShaderAsset>;
  private readonly backend: Backend;
  private readonly report: Report;
  private readonly loaded = new Map<number, LoadedShader | undefined>();
  private readonly faults = new Map<number, string>();
  private last: Shading | undefined = undefined;

  constructor(assets: AssetList<ShaderAsset>, backend: Backend, report: Report) {
    this.assets = assets;
    this.backend = backend;
    this.report = report;
  }

  /** Undefined if there is no such shader, or it cannot be compiled, which is reported. */
  get(index: number): LoadedShader | undefined {
    const asset = this.assets[index];
    if (!asset || this.loaded.has(index)) return this.loaded.get(index);
    const compiled = hasSource(asset) ? this.backend.compile(asset) : undefined;
    if (typeof compiled === 'object') this.loaded.set(index, new LoadedShader(compiled, asset));
    else {
      this.loaded.set(index, undefined);
      this.faults.set(index, faultOf(asset, compiled));
      this.report('shader', asset.name, faultOf(asset, compiled));
    }
    return this.loaded.get(index);
  }

  /** Why `get` gives nothing for a shader that exists. */
  fault(index: number): string | undefined {
    return this.get(index) ? undefined : this.faults.get(index);
  }

  use(index: number): void {
    // Later draws bind their own textures there.
    if (index < 0) this.stages[0] = undefined;
    this.index = index;
    this.current = this.get(index);
  }

  /** What a command must keep to be shaded later. It is the same object while nothing changes. */
  snapshot(loaded: LoadedShader, output: number): Shading {
    const { last, stages } = this;
    const { shader, source, values } = loaded;
    const isSame =
      last?.uniforms === values &&
      last.output === output &&
      last.textures.every((texture, stage) => texture === stages[stage]?.());
    if (isSame) return last;
    loaded.isRecorded = true;
    this.last = {
      shader,
      source,
      uniforms: values,
      textures: shader.samplers.map((_, stage) => stages[stage]?.()),
      output,
    };
    return this.last;
  }
}
