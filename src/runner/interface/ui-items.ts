// How the items of a UI layer are measured and fitted to their panels. The rules were measured on 2024.14.1.

import type { Point } from '../../game/point.ts';
import type { Fit, UiItem } from '../../game/ui-layers.ts';
import { type Area, areaAt, type Size } from '../../graphics/area.ts';
import { Instance } from '../instance.ts';
import { SpriteElement } from '../layers/elements.ts';
import type { LayerElement } from '../layers/layer.ts';
import { TextElement } from '../layers/text-element.ts';
import type { Runner } from '../runner.ts';

const { abs, fround } = Math;

export type Thing = Instance | (LayerElement & { x: number; y: number; scaleX: number; scaleY: number; angle: number });

/** An item of a UI layer, and what it has become in the run. */
export class LiveItem {
  readonly item: UiItem;
  readonly thing: Thing;
  /** Its panel, as last laid out. */
  area: Area = areaAt(0, 0, 0, 0);
  private measuredWith: readonly unknown[] = [];

  constructor(item: UiItem, thing: Thing) {
    this.item = item;
    this.thing = thing;
  }

  /** The point of its panel that its offset counts from. The right and bottom ones are the last pixels inside. */
  get anchor(): Point {
    const { left, top, right, bottom } = this.area;
    const { anchor } = this.item.fit;
    const along = (from: number, to: number, at: number): number => (at === 2 ? to - 1 : from + ((to - from) * at) / 2);
    return { x: along(left, right, anchor % 3), y: along(top, bottom, Math.floor(anchor / 3)) };
  }

  /** Whether anything that bears on its size has changed since the last call. */
  isResized(): boolean {
    const { thing, measuredWith } = this;
    const { stretchesWidth, stretchesHeight } = this.item.fit;
    const now =
      thing instanceof TextElement
        ? [...thing.layoutInputs(), stretchesWidth || thing.scaleX, stretchesHeight || thing.scaleY]
        : ['sprite' in thing && thing.sprite];
    this.measuredWith = now;
    return now.some((value, at) => value !== measuredWith[at]);
  }

  /** What it asks of a panel of automatic size. `room` is the width on offer. */
  measure(run: Runner, room: number): Size {
    const { fit, placed } = this.item;
    const { thing } = this;
    const isStretched = fit.stretchesWidth || fit.stretchesHeight;
    const { scaleX, scaleY } = thing instanceof TextElement && !isStretched ? thing : placed;
    const own = this.unscaledSize(run, room);
    const [width, height] = [own.width * abs(scaleX), own.height * abs(scaleY)];
    if (isStretched || placed.angle === 0) return { width, height };
    const [cos, sin] = [Math.cos, Math.sin].map((of) => abs(of((placed.angle * Math.PI) / 180)));
    return { width: width * cos + height * sin, height: width * sin + height * cos };
  }

  fitInto(run: Runner, area: Area): void {
    this.area = area;
    const { thing, anchor } = this;
    const { fit, placed } = this.item;
    const room = { width: area.right - area.left, height: area.bottom - area.top };
    if (thing instanceof TextElement) {
      this.fitText(run, thing, room);
      return;
    }
    let [x, y] = [anchor.x + placed.x, anchor.y + placed.y];
    if (fit.stretchesWidth || fit.stretchesHeight) {
      const own = this.unscaledSize(run, room.width);
      // An instance keeps the shape of its sprite, and is then centred; a sprite keeps that which the editor gave it.
      const isCentred = fit.keepsAspect && thing instanceof Instance;
      const [baseX, baseY] = isCentred ? [1, 1] : [abs(placed.scaleX), abs(placed.scaleY)];
      const [across, down] = stretchOf(fit, own.width * baseX, own.height * baseY, room);
      thing.scaleX = fround(across === undefined ? placed.scaleX : across * baseX);
      thing.scaleY = fround(down === undefined ? placed.scaleY : down * baseY);
      thing.angle = 0;
      if (isCentred) x += (room.width - own.width * thing.scaleX) / 2;
      if (isCentred) y += (room.height - own.height * thing.scaleY) / 2;
    }
    thing.x = fround(x);
    thing.y = fround(y);
  }

  /** For all but instances. A text's position counts from its anchor; that of the others includes it. */
  draw(run: Runner, element: LayerElement): void {
    const { tilesAcross, tilesDown } = this.item.fit;
    if (element instanceof SpriteElement && (tilesAcross || tilesDown)) this.drawTiled(run, element);
    else if (element.layer)
      element.draw(run, { ...element.layer, ...(element instanceof TextElement ? this.anchor : { x: 0, y: 0 }) });
  }

  /** Text that wraps has its frame stretched, and other text its letters. */
  private fitText(run: Runner, text: TextElement, room: Size): void {
    const { item } = this;
    if (item.kind !== 'text') return;
    const { fit, placed } = item;
    if (!text.wrap && (fit.stretchesWidth || fit.stretchesHeight)) {
      const { width, height } = this.measure(run, room.width);
      const [across, down] = stretchOf(fit, width, height, room);
      text.scaleX = fround(across ?? placed.scaleX);
      text.scaleY = fround(down ?? placed.scaleY);
    }
    text.frameWidth = fit.stretchesWidth ? fround(room.width / abs(text.scaleX)) : placed.frameWidth;
    text.frameHeight = fit.stretchesHeight ? fround(room.height / abs(text.scaleY)) : placed.frameHeight;
  }

  private unscaledSize(run: Runner, room: number): Size {
    const { thing, item } = this;
    if (thing instanceof TextElement && item.kind === 'text')
      return thing.sizeWithin(run, item.fit.stretchesWidth ? room / abs(item.placed.scaleX) : item.placed.frameWidth);
    const hasSprite = thing instanceof Instance || thing instanceof SpriteElement;
    return (hasSprite && run.graphics.sprites.get(thing.sprite)) || { width: 0, height: 0 };
  }

  /** Unturned, and cut off at the panel's edges. The sprite's origin is not used. */
  private drawTiled({ graphics, vm }: Runner, element: SpriteElement): void {
    const sprite = graphics.sprites.get(element.sprite);
    const { area } = this;
    const { tilesAcross, tilesDown } = this.item.fit;
    const [scaleX, scaleY] = [abs(element.scaleX), abs(element.scaleY)];
    if (!sprite || !(sprite.width * scaleX > 0 && sprite.height * scaleY > 0)) return;
    const { x, y } = element;
    const [left, right] = tilesAcross ? [area.left, area.right] : [x, x + sprite.width * scaleX];
    const [top, bottom] = tilesDown ? [area.top, area.bottom] : [y, y + sprite.height * scaleY];
    for (const row of cover(top, bottom, y, scaleY, sprite.height)) {
      for (const column of cover(left, right, x, scaleX, sprite.width)) {
        vm.spend(20);
        const part = { left: column.from, top: row.from, right: column.to, bottom: row.to };
        const pose = { x: column.at, y: row.at, scaleX, scaleY, angle: 0 };
        graphics.images.sprite(sprite, element.frame).part(part, pose, element.colour, element.alpha);
      }
    }
  }
}

/** Undefined for an axis that is left as it is. */
function stretchOf(fit: Fit, width: number, height: number, room: Size): (number | undefined)[] {
  const across = fit.stretchesWidth && width > 0 ? room.width / width : undefined;
  const down = fit.stretchesHeight && height > 0 ? room.height / height : undefined;
  const both = across === undefined || down === undefined ? (across ?? down) : Math.min(across, down);
  return fit.keepsAspect ? [both, both] : [across, down];
}

/** The copies along one axis, of which one starts at `phase`: where each is drawn, and which texels of it. */
function* cover(
  start: number,
  end: number,
  phase: number,
  scale: number,
  size: number,
): Generator<{ at: number; from: number; to: number }> {
  const step = size * scale;
  for (let copy = Math.floor((start - phase) / step); phase + copy * step < end; copy++) {
    const corner = phase + copy * step;
    const at = Math.max(corner, start);
    yield { at, from: (at - corner) / scale, to: Math.min(size, (end - corner) / scale) };
  }
}
