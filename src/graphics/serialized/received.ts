import type { ShaderAsset } from '../../game/images.ts';
import type { Backend, Shading } from '../backend.ts';
import { DisplayList } from '../list/display-list.ts';
import { type Pixels, Planes } from '../planes.ts';
import type { Texture } from '../textures.ts';
import { Transform } from '../transform.ts';
import type { SerializedFrame, SerializedPixels, SerializedShading, SerializedVersion } from './frame.ts';

/** The pixels and shaders that a thread has been sent, by their ids. */
export class Received {
  private readonly backend: Pick<Backend, 'compile'>;
  private readonly textures = new Map<number, Texture>();
  private readonly shaders = new Map<number, Pick<Shading, 'shader' | 'source'>>();

  constructor(backend: Pick<Backend, 'compile'>) {
    this.backend = backend;
  }

  take({ pixels, shaders, spent }: SerializedFrame): void {
    for (const serialized of pixels) this.keep(serialized.id, pixelsOf(serialized));
    for (const [id, source] of shaders) this.compile(id, source);
    for (const id of spent) this.drop(id);
  }

  drop(id: number): void {
    this.textures.delete(id);
  }

  pixels(id: number): Pixels {
    return known(this.textures, id).pixels();
  }

  keep(id: number, pixels: Pixels): void {
    this.textures.set(id, { width: pixels.width, height: pixels.height, pixels: () => pixels });
  }

  private compile(id: number, source: ShaderAsset): void {
    const shader = this.backend.compile(source);
    if (typeof shader === 'string') throw new Error(`shader ${source.name} compiles on one thread only: ${shader}`);
    this.shaders.set(id, { shader, source });
  }

  listOf({ words, gpuStates, transforms, shadings, geometries, textures }: SerializedVersion): DisplayList {
    const list = new DisplayList({ bytes: 0 }, words);
    list.length = words.length;
    for (const state of gpuStates) list.gpuStates.add(state);
    for (const plain of transforms) list.transforms.add(Transform.fromPlain(plain));
    for (const shading of shadings) list.shadings.add(shading && this.shadingOf(shading));
    for (const geometry of geometries) list.geometries.add(geometry);
    for (const id of textures) list.textures.add(this.textureOf(id));
    return list;
  }

  private shadingOf({ shader, uniforms, output, textures }: SerializedShading): Shading {
    return { ...known(this.shaders, shader), uniforms, output, textures: textures.map((id) => this.textureOf(id)) };
  }

  private textureOf(id: number | undefined): Texture | undefined {
    return id === undefined ? undefined : known(this.textures, id);
  }
}

function pixelsOf({ width, height, data, planes }: SerializedPixels): Pixels {
  return { width, height, data, planes: planes && Object.assign(new Planes(planes.kind), { colour: planes.colour }) };
}

function known<Thing>(things: ReadonlyMap<number, Thing>, id: number): Thing {
  const thing = things.get(id);
  if (!thing) throw new Error(`a frame names ${id}, which has not been sent`);
  return thing;
}
