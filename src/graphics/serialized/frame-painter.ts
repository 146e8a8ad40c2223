import type { ShaderAsset } from '../../game/images.ts';
import type { Report } from '../../game/notices.ts';
import type { Backend, Bitmap, Shading } from '../backend.ts';
import { DisplayList } from '../list/display-list.ts';
import { replay } from '../list/replay.ts';
import { Store } from '../list/store.ts';
import { type Pixels, Planes } from '../planes.ts';
import type { Texture } from '../textures.ts';
import { Transform } from '../transform.ts';
import type { SerializedFrame, SerializedPixels, SerializedShading, SerializedVersion } from './frame.ts';

/** Paints the frames of one `FrameSerializer`, in the order in which they were serialized. */
export class FramePainter {
  private readonly store: Store;
  private readonly textures = new Map<number, Texture>();
  private readonly shaders = new Map<number, Pick<Shading, 'shader' | 'source'>>();

  constructor(backend: Backend, report: Report) {
    this.store = new Store(backend, report, Infinity);
  }

  /** The picture is on loan to `use`. */
  paint<Result>(
    { pixels, shaders, versions, picture, spent }: SerializedFrame,
    use: (picture: Bitmap) => Result,
  ): Result {
    for (const serialized of pixels) this.keep(serialized.id, pixelsOf(serialized));
    for (const [id, source] of shaders) this.compile(id, source);
    for (const id of spent) this.textures.delete(id);
    for (const version of versions) this.keep(version.id, this.paintVersion(version));
    const result = use(known(this.textures, picture).pixels());
    for (const { id } of versions) {
      this.store.returnBitmap(known(this.textures, id).pixels());
      this.textures.delete(id);
    }
    return result;
  }

  private keep(id: number, pixels: Pixels): void {
    this.textures.set(id, { width: pixels.width, height: pixels.height, pixels: () => pixels });
  }

  private compile(id: number, source: ShaderAsset): void {
    const shader = this.store.backend.compile(source);
    if (typeof shader === 'string') throw new Error(`shader ${source.name} compiles on one thread only: ${shader}`);
    this.shaders.set(id, { shader, source });
  }

  private paintVersion(version: SerializedVersion): Pixels {
    const { store } = this;
    const { width, height, kind, base, isCovered } = version;
    const { data, planes = Planes.over(kind, data) } = isCovered
      ? store.takeUnclearedBitmap(width, height)
      : store.takeBitmap(width, height, this.textureOf(base)?.pixels());
    const target = { width, height, data, planes };
    const painter = store.backend.open(target, store.report);
    if (isCovered) painter.discard?.();
    try {
      replay(this.listOf(version), 0, {
        clear: (area, colour) => painter.clear(area, colour),
        clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
        draw: (batch, texture) => painter.draw(batch, texture?.pixels()),
      });
    } finally {
      painter.close();
    }
    return target;
  }

  private listOf({ words, gpuStates, transforms, shadings, geometries, textures }: SerializedVersion): DisplayList {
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
