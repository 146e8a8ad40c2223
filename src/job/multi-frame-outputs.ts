import { type Canvas, createCanvas, GifEncoder, ImageData } from '@napi-rs/canvas';
import type { Bitmap } from '../game/images.ts';
import { encodePng } from '../media/png.ts';
import { letter } from './lettering.ts';
import type { Shot } from './patterns.ts';

/** One file made of many frames. */
export interface MultiFrameOutput {
  readonly file: string;
  add(shot: Shot, picture: Bitmap, gameSpeed: number): void;
  /** Call after at least one `add`. */
  encode(): Uint8Array;
}

function canvasOf({ width, height, data }: Bitmap): Canvas {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return canvas;
}

function bitmapOf(canvas: Canvas): Bitmap {
  const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** A picture scaled to fit a size, in the middle of it. */
function fitted(picture: Bitmap, width: number, height: number): Canvas {
  const scale = Math.min(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.fillRect(0, 0, width, height);
  context.drawImage(canvasOf(picture), (width - across) / 2, (height - down) / 2, across, down);
  return canvas;
}

/** In hundredths of a second. Browsers slow down anything quicker than the shortest. */
const shortestDelay = 2;
const longestDelay = 100;

/** A GIF at the game's speed, in the size of its first frame. */
export class Animation implements MultiFrameOutput {
  readonly file: string;
  private encoder: GifEncoder | undefined = undefined;
  /** A frame's delay is known only when the next one comes. */
  private held: { frame: number; picture: Bitmap } | undefined = undefined;
  private delay = longestDelay;
  /** What rounding has left over. */
  private owed = 0;

  constructor(file: string) {
    this.file = file;
  }

  add({ frame }: Shot, picture: Bitmap, gameSpeed: number): void {
    if (this.held) {
      const time = this.owed + Math.min(longestDelay, ((frame - this.held.frame) * 100) / gameSpeed);
      this.delay = Math.max(shortestDelay, Math.round(time));
      this.owed = Math.max(-1, time - this.delay);
      this.flush();
    }
    const { width, height } = this.held?.picture ?? picture;
    const fits = picture.width === width && picture.height === height;
    this.encoder ??= new GifEncoder(width, height);
    this.held = { frame, picture: fits ? picture : bitmapOf(fitted(picture, width, height)) };
  }

  encode(): Uint8Array {
    this.flush();
    return this.encoder?.finish() ?? new Uint8Array();
  }

  private flush(): void {
    const picture = this.held?.picture;
    if (picture) this.encoder?.addFrame(picture.data, picture.width, picture.height, { delay: this.delay * 10 });
  }
}

const widestCell = 320;
const gap = 8;
const captionHeight = 20;

/** Small pictures in a grid, each over its frame number and name. */
export class ContactSheet implements MultiFrameOutput {
  readonly file: string;
  private readonly cells: { picture: Canvas; caption: string }[] = [];

  constructor(file: string) {
    this.file = file;
  }

  add({ frame, name }: Shot, picture: Bitmap): void {
    const scale = Math.min(1, widestCell / Math.max(picture.width, picture.height));
    const own = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
    const { width, height } = this.cells.at(0)?.picture ?? own;
    this.cells.push({ picture: fitted(picture, width, height), caption: `${frame} ${name ?? ''}` });
  }

  encode(): Uint8Array {
    const { cells } = this;
    const columns = Math.ceil(Math.sqrt(cells.length));
    const { width, height } = cells[0].picture;
    const [across, down] = [width + gap, height + captionHeight + gap];
    const sheet = createCanvas(columns * across + gap, Math.ceil(cells.length / columns) * down + gap);
    const context = sheet.getContext('2d');
    context.fillStyle = '#202028';
    context.fillRect(0, 0, sheet.width, sheet.height);
    cells.forEach(({ picture, caption }, index) => {
      const [x, y] = [gap + (index % columns) * across, gap + Math.floor(index / columns) * down];
      context.drawImage(picture, x, y);
      context.drawImage(canvasOf(letter(caption, width, captionHeight)), x, y + height);
    });
    return encodePng(bitmapOf(sheet));
  }
}
