import type { ShaderAsset } from '../../game/images.ts';
import type { Shading } from '../backend.ts';
import type { DisplayList } from '../list/display-list.ts';
import type { OcclusionPass } from '../list/occlusion-pass.ts';
import { replay } from '../list/replay.ts';
import { SurfaceVersion } from '../list/surface-version.ts';
import type { Pixels } from '../planes.ts';
import type { Texture } from '../textures.ts';
import type { SerializedFrame, SerializedShading, SerializedVersion } from './frame.ts';
import { Transcript } from './transcript.ts';

/** A receiver holds every version of a frame until it has painted the last. */
const mostVersions = 8;
/** A longer transcript is not worth sending, and a game could make it fill the memory. */
const mostWords = 1 << 22;
/** What a receiver keeps of the textures that its last frame did not use. */
const mostIdleBytes = 128 * 1024 * 1024;

interface Sent {
  readonly id: number;
  /** What keeping it idle counts for. A surface's pixels seldom come back, so they are not kept. */
  readonly bytes: number;
}

/** Serializes pictures for one receiver, and knows what that one holds. */
export class FrameSerializer {
  private readonly serializedBefore: WeakSet<SurfaceVersion>;
  private readonly sent = new WeakMap<Pixels, Sent>();
  /** Those that the receiver holds, the longest unused first. */
  private readonly held = new Set<Sent>();
  private readonly shaders = new Map<ShaderAsset, number>();
  private lastId = 0;
  private frame: SerializedFrame = emptyFrame();
  private readonly ids = new Map<Texture, number>();
  private readonly used = new Set<Sent>();
  private versionsLeft = 0;

  /** The serializers of one run share `serializedBefore`. */
  constructor(serializedBefore: WeakSet<SurfaceVersion>) {
    this.serializedBefore = serializedBefore;
  }

  /** Commands alone, with all that they sample painted first. Undefined if they need too much at once. */
  static ofCommands(target: Pixels, list: DisplayList, pass: OcclusionPass): SerializedFrame | undefined {
    const { width, height, planes } = target;
    const serializer = new FrameSerializer(new WeakSet());
    const commands = transcribe(list, pass);
    if (!commands || !planes || surfacesOf(commands).size > 2 * mostVersions) return undefined;
    serializer.add({ width, height, kind: planes.kind, isCovered: pass.coversTarget, base: undefined }, commands);
    return serializer.frame;
  }

  serialize(picture: SurfaceVersion): SerializedFrame {
    const frame = emptyFrame();
    this.frame = frame;
    this.versionsLeft = mostVersions;
    frame.picture = this.idOf(picture);
    this.spendIdlePixels();
    this.frame = emptyFrame();
    this.ids.clear();
    this.used.clear();
    return frame;
  }

  private idOf(texture: Texture): number {
    let id = this.ids.get(texture);
    id ??=
      texture instanceof SurfaceVersion && this.isWorthSerializing(texture)
        ? this.serializeVersion(texture)
        : undefined;
    id ??= this.serializePixels(texture.pixels());
    this.ids.set(texture, id);
    return id;
  }

  /** One that outlasts a picture is painted here instead, once. Depth and stencil do not travel. */
  private isWorthSerializing(version: SurfaceVersion): boolean {
    const inheritsDepth = version.usesDepth && version.base !== undefined;
    return this.versionsLeft > 0 && !version.hasPixels && !inheritsDepth && !this.serializedBefore.has(version);
  }

  /** Undefined if it is too long. */
  private serializeVersion(version: SurfaceVersion): number | undefined {
    const { width, height, kind, base, list } = version;
    this.versionsLeft--;
    this.serializedBefore.add(version);
    const pass = version.occlusionPass();
    const commands = transcribe(list, pass);
    if (!commands) return undefined;
    const under = base && !pass.coversTarget ? this.idOf(base) : undefined;
    return this.add({ width, height, kind, isCovered: pass.coversTarget, base: under }, commands);
  }

  private add(
    target: Pick<SerializedVersion, 'width' | 'height' | 'kind' | 'isCovered' | 'base'>,
    { ints, length, gpuStates, transforms, shadings, geometries, textures }: DisplayList,
  ): number {
    const serialized: SerializedVersion = {
      ...target,
      id: ++this.lastId,
      words: ints.slice(0, length),
      gpuStates: gpuStates.all(),
      transforms: transforms.all().map((transform) => transform.toPlain()),
      shadings: shadings.all().map((shading) => shading && this.serializeShading(shading)),
      geometries: geometries.all(),
      textures: textures.all().map((texture) => texture && this.idOf(texture)),
    };
    this.frame.versions.push(serialized);
    return serialized.id;
  }

  private serializeShading({ source, uniforms, output, textures }: Shading): SerializedShading {
    const shader = this.shaders.get(source) ?? ++this.lastId;
    if (!this.shaders.has(source)) this.frame.shaders.push([shader, source]);
    this.shaders.set(source, shader);
    return { shader, uniforms, output, textures: textures.map((texture) => texture && this.idOf(texture)) };
  }

  private serializePixels(pixels: Pixels): number {
    let sent = this.sent.get(pixels);
    if (!sent || !this.held.delete(sent)) {
      const { width, height, data, planes } = pixels.planes ? pixels : share(pixels);
      sent = { id: ++this.lastId, bytes: planes ? Infinity : data.length };
      // A surface's pixels may be painted over before the frame is whole.
      const copy = planes && {
        data: sharedCopy(data),
        planes: { kind: planes.kind, colour: sharedFloats(planes.colour) },
      };
      this.frame.pixels.push({ id: sent.id, width, height, data, planes: undefined, ...copy });
      this.sent.set(pixels, sent);
    }
    this.held.add(sent);
    this.used.add(sent);
    return sent.id;
  }

  private spendIdlePixels(): void {
    let room = mostIdleBytes;
    for (const sent of [...this.held].reverse()) {
      if (this.used.has(sent)) continue;
      if (sent.bytes <= room) room -= sent.bytes;
      else {
        this.held.delete(sent);
        this.frame.spent.push(sent.id);
      }
    }
  }
}

/** Undefined if it is too long. */
function transcribe(list: DisplayList, pass: OcclusionPass): DisplayList | undefined {
  const transcript = new Transcript(mostWords);
  replay(list, pass.start, pass.filter(transcript));
  return transcript.isCutShort ? undefined : transcript.list;
}

function surfacesOf({ textures, shadings }: DisplayList): Set<Texture | undefined> {
  const all = [...textures.all(), ...shadings.all().flatMap((shading) => shading?.textures ?? [])];
  return new Set(all.filter((texture) => texture instanceof SurfaceVersion));
}

function sharedCopy(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

function sharedFloats(floats: Float32Array | undefined): Float32Array | undefined {
  return (
    floats && new Float32Array(sharedCopy(new Uint8Array(floats.buffer, floats.byteOffset, floats.byteLength)).buffer)
  );
}

/** Moves a texture, which never changes, to where every thread can read it. */
function share(pixels: Pixels): Pixels {
  return pixels.data.buffer instanceof SharedArrayBuffer
    ? pixels
    : Object.assign(pixels, { data: sharedCopy(pixels.data) });
}

function emptyFrame(): SerializedFrame {
  return { pixels: [], shaders: [], versions: [], picture: 0, spent: [] };
}
