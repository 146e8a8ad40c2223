import type { ShaderAsset } from '../../game/images.ts';
import type { Shading } from '../backend.ts';
import { Drawing } from '../list/drawing.ts';
import { replay } from '../list/replay.ts';
import type { Pixels } from '../planes.ts';
import type { Texture } from '../textures.ts';
import type { PackedDrawing, PackedShading, Parcel } from './parcel.ts';
import { Transcript } from './transcript.ts';

/** A receiver holds every drawing of a parcel until it has painted the last. */
const mostDrawings = 8;
/** A longer transcript is not worth sending, and a game could make it fill the memory. */
const mostWords = 1 << 22;
/** What a receiver keeps of the textures that its last parcel did not use. */
const mostIdleBytes = 128 * 1024 * 1024;

interface Sent {
  readonly id: number;
  /** What keeping it idle counts for. A surface's pixels seldom come back, so they are not kept. */
  readonly bytes: number;
}

/** Packs pictures for one receiver, and knows what that one holds. */
export class Packer {
  private readonly packedBefore: WeakSet<Drawing>;
  private readonly sent = new WeakMap<Pixels, Sent>();
  /** Those that the receiver holds, the longest unused first. */
  private readonly held = new Set<Sent>();
  private readonly shaders = new Map<ShaderAsset, number>();
  private lastId = 0;
  private parcel: Parcel = emptyParcel();
  private readonly ids = new Map<Texture, number>();
  private readonly used = new Set<Sent>();
  private drawingsLeft = 0;

  /** The packers of one run share `packedBefore`. */
  constructor(packedBefore: WeakSet<Drawing>) {
    this.packedBefore = packedBefore;
  }

  pack(picture: Drawing): Parcel {
    const parcel = emptyParcel();
    this.parcel = parcel;
    this.drawingsLeft = mostDrawings;
    parcel.picture = this.idOf(picture);
    this.spendIdlePixels();
    this.parcel = emptyParcel();
    this.ids.clear();
    this.used.clear();
    // Textures are copied last, so that no painting above is charged for the copies.
    return {
      ...parcel,
      pixels: parcel.pixels.map((one) => (one.planes ? one : { ...one, data: new Uint8Array(one.data) })),
    };
  }

  private idOf(texture: Texture): number {
    let id = this.ids.get(texture);
    id ??= texture instanceof Drawing && this.isWorthPacking(texture) ? this.packDrawing(texture) : undefined;
    id ??= this.packPixels(texture.pixels());
    this.ids.set(texture, id);
    return id;
  }

  /** One that outlasts a picture is painted here instead, once. Depth and stencil do not travel. */
  private isWorthPacking(drawing: Drawing): boolean {
    const inheritsDepth = drawing.usesDepth && drawing.base !== undefined;
    return this.drawingsLeft > 0 && !drawing.hasPixels && !inheritsDepth && !this.packedBefore.has(drawing);
  }

  /** Undefined if it is too long. */
  private packDrawing(drawing: Drawing): number | undefined {
    const { width, height, kind, base, list } = drawing;
    this.drawingsLeft--;
    this.packedBefore.add(drawing);
    const survey = drawing.survey();
    const transcript = new Transcript(mostWords);
    replay(list, survey.start, survey.filter(transcript));
    if (transcript.isCutShort) return undefined;
    const { ints, length, gpuStates, transforms, shadings, geometries, textures } = transcript.list;
    const packed: PackedDrawing = {
      id: ++this.lastId,
      width,
      height,
      kind,
      isCovered: survey.coversTarget,
      base: base && !survey.coversTarget ? this.idOf(base) : undefined,
      words: ints.slice(0, length),
      gpuStates: gpuStates.all(),
      transforms: transforms.all().map((transform) => transform.toPlain()),
      shadings: shadings.all().map((shading) => shading && this.packShading(shading)),
      geometries: geometries.all(),
      textures: textures.all().map((texture) => texture && this.idOf(texture)),
    };
    this.parcel.drawings.push(packed);
    return packed.id;
  }

  private packShading({ source, uniforms, output, textures }: Shading): PackedShading {
    const shader = this.shaders.get(source) ?? ++this.lastId;
    if (!this.shaders.has(source)) this.parcel.shaders.push([shader, source]);
    this.shaders.set(source, shader);
    return { shader, uniforms, output, textures: textures.map((texture) => texture && this.idOf(texture)) };
  }

  private packPixels(pixels: Pixels): number {
    let sent = this.sent.get(pixels);
    if (!sent || !this.held.delete(sent)) {
      const { width, height, data, planes } = pixels;
      sent = { id: ++this.lastId, bytes: planes ? Infinity : data.length };
      const packedPlanes = planes && { kind: planes.kind, colour: planes.colour?.slice() };
      // A surface's pixels may be painted over before the parcel is whole.
      this.parcel.pixels.push({
        id: sent.id,
        width,
        height,
        data: planes ? new Uint8Array(data) : data,
        planes: packedPlanes,
      });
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
        this.parcel.spent.push(sent.id);
      }
    }
  }
}

function emptyParcel(): Parcel {
  return { pixels: [], shaders: [], drawings: [], picture: 0, spent: [] };
}
