import type { Report } from '../../game/notices.ts';
import type { Bitmap } from '../backend.ts';
import { blankBitmap } from '../bitmap.ts';
import type { Pixels } from '../planes.ts';
import { type Device, modernDevice } from '../transform.ts';
import { DisplayList } from './display-list.ts';
import type { ListBackend } from './list-backend.ts';

export const defaultPendingBytes = 32 * 1024 * 1024;
/** Beyond this, freed textures are worth the painting that lets them go. */
const mostRetiredBytes = 12 * 1024 * 1024;
const spareLists = 8;
const spareBitmaps = 2;
const largestSpareList = 2 * 1024 * 1024;
/** A rough figure for a list's tables and its version. */
const listOverhead = 1024;

/** Lends out the lists and pixels that versions are made of, and counts the bytes on loan. */
export class Store {
  readonly backend: ListBackend;
  readonly report: Report;
  readonly device: Device;
  bytes = 0;
  /** Bytes of freed textures that pending commands may still hold. */
  retiredBytes = 0;
  /** What pending commands may take up, plus one set of pixels for each surface. */
  limit: number;
  private readonly lists: DisplayList[] = [];
  private readonly bitmaps: Bitmap[] = [];

  constructor(backend: ListBackend, report: Report, pendingBytes: number, device: Device = modernDevice) {
    this.device = device;
    this.backend = backend;
    this.report = report;
    this.limit = pendingBytes;
  }

  get isFull(): boolean {
    return this.bytes + this.retiredBytes > this.limit || this.retiredBytes > mostRetiredBytes;
  }

  takeList(): DisplayList {
    const list = this.lists.pop() ?? new DisplayList(this);
    this.bytes += list.ints.byteLength + listOverhead;
    return list;
  }

  returnList(list: DisplayList): void {
    list.releaseHeld();
    this.bytes -= list.ints.byteLength + listOverhead;
    if (this.lists.length >= spareLists || list.ints.byteLength > largestSpareList || this.isFull) return;
    list.clear();
    this.lists.push(list);
  }

  /** A bitmap that holds a copy of `content`, or is transparent. */
  takeBitmap(width: number, height: number, content: Pixels | undefined): Pixels {
    const isNew = this.spareOf(width, height) < 0;
    const { data } = this.takeUnclearedBitmap(width, height);
    if (content) data.set(content.data);
    else if (!isNew) data.fill(0);
    return { width, height, data, planes: content?.planes?.copy() };
  }

  /** One that may hold anything. */
  takeUnclearedBitmap(width: number, height: number): Pixels {
    const spare = this.spareOf(width, height);
    const { data } = spare < 0 ? blankBitmap(width, height) : this.bitmaps.splice(spare, 1)[0];
    this.bytes += data.length;
    return { width, height, data, planes: undefined };
  }

  returnBitmap(bitmap: Bitmap): void {
    this.bytes -= bitmap.data.length;
    if (this.bitmaps.push(bitmap) > spareBitmaps) this.bitmaps.shift();
  }

  private spareOf(width: number, height: number): number {
    return this.bitmaps.findIndex((bitmap) => bitmap.width === width && bitmap.height === height);
  }
}
