import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileShader } from '../src/glsl/index.ts';
import { type Batch, Topology, Vertex } from '../src/graphics/backend.ts';
import { blankBitmap, wordsOf } from '../src/graphics/bitmap.ts';
import { defaultGpuState } from '../src/graphics/gpu.ts';
import { Transform } from '../src/graphics/transform.ts';
import { ExactBackend } from '../src/raster/exact/backend.ts';

const [width, height] = [1280, 720];

const vertexSource = `uniform mat4 gm_Matrices[5];
attribute vec3 in_Position; attribute vec4 in_Colour; attribute vec2 in_TextureCoord;
varying vec2 uv; varying vec4 tint;
void main() { uv = in_TextureCoord; tint = in_Colour; gl_Position = gm_Matrices[4] * vec4(in_Position, 1.0); }`;

const passes = [
  { name: 'pass-through', filter: false, body: 'gl_FragColor = tint * texture2D(picture, uv);' },
  {
    name: 'ripple and gamma',
    filter: true,
    body: `vec4 seen = tint * texture2D(picture, uv + vec2(sin(uv.y * 40.0), cos(uv.x * 30.0)) * 0.01);
      gl_FragColor = vec4(pow(seen.rgb, vec3(0.8)), seen.a);`,
  },
  {
    name: 'blur of 9 taps',
    filter: true,
    body: `vec4 sum = vec4(0.0);
      for (int tap = -4; tap <= 4; tap++) sum += texture2D(picture, uv + vec2(float(tap) * 0.001, 0.0));
      gl_FragColor = tint * sum / 9.0;`,
  },
];

function wholeScreen(): Pick<Batch, 'topology' | 'ints' | 'floats' | 'start' | 'end'> {
  const ints = new Int32Array(4 * Vertex.size).fill(-1);
  const floats = new Float32Array(ints.buffer);
  for (const [corner, [x, y]] of [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].entries()) {
    floats.set([x, y, 0, x, y], corner * Vertex.size);
  }
  return { topology: Topology.quads, ints, floats, start: 0, end: ints.length };
}

function ours(fragmentSource: string, filter: boolean): number {
  const shader = compileShader({ name: 'pass', vertexSource, fragmentSource });
  if (typeof shader === 'string') throw new Error(shader);
  const [target, picture] = [blankBitmap(width, height), blankBitmap(width, height)];
  wordsOf(picture).set(wordsOf(picture).map((_, at) => Math.imul(at, 2654435761) | 0xff000000));
  const shading = { shader, uniforms: new Float32Array(shader.uniformCount), textures: [undefined], output: 0 };
  const gpu = { ...defaultGpuState, filter };
  const batch = { ...wholeScreen(), gpu, transform: Transform.over(target), shading, geometry: undefined };
  const painter = new ExactBackend().open(target, () => {});
  const times = Array.from({ length: 20 }, () => {
    const start = performance.now();
    // A new object, so that the picture is copied in each time, as a surface that has changed would be.
    painter.draw(batch, { ...picture });
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** Undefined without a C compiler, EGL and Mesa. */
function llvmpipe(source: string, filter: boolean): number | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'gmrun-bench-'));
  const program = join(folder, 'reference');
  try {
    execFileSync('cc', ['-O2', 'bench/shader-reference.c', '-o', program, '-lEGL', '-lGLESv2'], { stdio: 'ignore' });
    const env = { ...process.env, EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1', LP_NUM_THREADS: '0' };
    const printed = execFileSync(program, [source, String(Number(filter))], { env, encoding: 'utf8' });
    return printed.includes('llvmpipe') ? Number.parseFloat(printed) : undefined;
  } catch {
    return undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function measure(): Promise<{ name: string; ours: number; reference?: number; unit: string }[]> {
  return passes.map(({ name, filter, body }) => {
    const source = `precision highp float; varying vec2 uv; varying vec4 tint; uniform sampler2D picture; void main() { ${body} }`;
    return {
      name: `1280x720 shader pass, ${name}, beside llvmpipe on one thread`,
      ours: ours(source, filter),
      reference: llvmpipe(source, filter),
      unit: 'ms',
    };
  });
}
