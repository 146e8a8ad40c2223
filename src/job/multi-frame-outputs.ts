// Files made of many frames. Neither holds on to the frames: a GIF is written as they come, and a sheet shrinks them.
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { blankBitmap } from '../graphics/bitmap.ts';
import { DraftFile } from '../io/draft-file.ts';
import { encodePng } from '../media/png.ts';
import { fitPicture } from './fit-picture.ts';
import { letter, textWidth } from './lettering.ts';
import type { Shot } from './patterns.ts';

export interface MultiFrameOutput {
  readonly file: string;
  add(shot: Shot, picture: Bitmap, gameSpeed: number): Promise<void> | void;
  /** Replaces the file with the frames so far. With none, it removes the file and gives false. */
  finish(): boolean;
  /** Leaves the file as it was, unless it is finished. */
  discard(): void;
}

/** In hundredths of a second. Browsers slow down anything quicker than the shortest. */
const shortestDelay = 2;
const longestDelay = 100;

/** The block that holds a frame's delay, and comes before its palette and pixels. */
const frameStart = Uint8Array.of(0x21, 0xf9, 0x04);
const gifTrailer = Uint8Array.of(0x3b);

/** A GIF at the game's speed, in the size of its first frame. */
export class Animation implements MultiFrameOutput {
  readonly file: string;
  private readonly draft: DraftFile;
  private hasHeader = false;
  /** A frame's delay is known only when the next one comes. */
  private held: { frame: number; picture: Bitmap } | undefined = undefined;
  private delay = longestDelay;
  /** What rounding has left over. */
  private owed = 0;

  constructor(file: string) {
    this.file = file;
    this.draft = new DraftFile(file);
  }

  async add({ frame }: Shot, picture: Bitmap, gameSpeed: number): Promise<void> {
    if (this.held) {
      const time = this.owed + Math.min(longestDelay, ((frame - this.held.frame) * 100) / gameSpeed);
      this.delay = Math.max(shortestDelay, Math.round(time));
      this.owed = Math.max(-1, time - this.delay);
      this.writeFrame(this.held.picture);
    }
    const { width, height } = this.held?.picture ?? picture;
    const fits = picture.width === width && picture.height === height;
    this.held = { frame, picture: fits ? picture : fitPicture(picture, width, height) };
    // The encoder's buffers are freed only when the event loop turns.
    await setImmediate();
  }

  finish(): boolean {
    if (this.held) {
      this.writeFrame(this.held.picture);
      this.draft.append(gifTrailer);
    }
    return this.draft.commit();
  }

  discard(): void {
    this.draft.discard();
  }

  /** The encoder keeps every frame until the end. But each has its own palette, so GIFs of one frame can be joined. */
  private writeFrame({ width, height, data }: Bitmap): void {
    const { GifEncoder }: typeof import('@napi-rs/canvas') = createRequire(import.meta.url)('@napi-rs/canvas');
    const encoder = new GifEncoder(width, height);
    encoder.addFrame(data, width, height, { delay: this.delay * 10 });
    const gif = encoder.finish();
    // The search starts past the picture's size, whose bytes could be any.
    this.draft.append(gif.subarray(this.hasHeader ? gif.indexOf(frameStart, 13) : 0, -gifTrailer.length));
    this.hasHeader = true;
  }
}

const widestCell = 320;
const gap = 8;
const captionHeight = 20;
/** Under a narrower cell, a caption is cut at this many characters. */
const longestCaption = 16;
const backdrop = Uint8Array.of(0x20, 0x20, 0x28, 0xff);
/** The cells are halved whenever they hold more pixels than this together. */
const mostCellPixels = 6_000_000;
/** With more, the captions alone would outgrow that. */
const mostCells = 4096;

export function checkSheetLength(file: string, frames: number): void {
  if (frames <= mostCells) return;
  throw new InputError(`${file} cannot hold more than ${mostCells} frames; list fewer, with a step as in 1-9000:10`);
}

/** Draws a picture over an opaque one. */
function paste(sheet: Bitmap, { width, height, data }: Bitmap, left: number, top: number): void {
  const to = sheet.data;
  for (let y = 0; y < height; y++) {
    const shift = ((top + y) * sheet.width + left - y * width) * 4;
    for (let at = y * width * 4; at < (y + 1) * width * 4; at += 4) {
      const alpha = data[at + 3] / 255;
      for (let own = at; own < at + 3; own++) to[own + shift] += Math.round((data[own] - to[own + shift]) * alpha);
    }
  }
}

/** Small pictures in a grid, each over its frame number and name. */
export class ContactSheet implements MultiFrameOutput {
  readonly file: string;
  private readonly draft: DraftFile;
  private readonly cells: { picture: Bitmap; caption: string }[] = [];

  constructor(file: string) {
    this.file = file;
    this.draft = new DraftFile(file);
  }

  add({ frame, name }: Shot, picture: Bitmap): void {
    const { cells } = this;
    checkSheetLength(this.file, cells.length + 1);
    const scale = Math.min(1, widestCell / Math.max(picture.width, picture.height));
    const own = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
    const { width, height } = cells.at(0)?.picture ?? own;
    cells.push({ picture: fitPicture(picture, width, height), caption: name ? `${frame} ${name}` : `${frame}` });
    if (cells.length * width * height <= mostCellPixels) return;
    for (const cell of cells) cell.picture = fitPicture(cell.picture, Math.ceil(width / 2), Math.ceil(height / 2));
  }

  finish(): boolean {
    if (this.cells.length > 0) this.draft.append(encodePng(this.layOut()));
    return this.draft.commit();
  }

  discard(): void {
    this.draft.discard();
  }

  private layOut(): Bitmap {
    const { cells } = this;
    const columns = Math.ceil(Math.sqrt(cells.length));
    const { height } = cells[0].picture;
    const characters = Math.min(longestCaption, Math.max(...cells.map(({ caption }) => caption.length)));
    const width = Math.max(cells[0].picture.width, textWidth(characters));
    const [across, down] = [width + gap, height + captionHeight + gap];
    const sheet = blankBitmap(columns * across + gap, Math.ceil(cells.length / columns) * down + gap);
    Buffer.from(sheet.data.buffer, sheet.data.byteOffset, sheet.data.length).fill(backdrop);
    cells.forEach(({ picture, caption }, index) => {
      const [x, y] = [gap + (index % columns) * across, gap + Math.floor(index / columns) * down];
      paste(sheet, picture, x, y);
      paste(sheet, letter(caption, width, captionHeight), x, y + height);
    });
    return sheet;
  }
}
