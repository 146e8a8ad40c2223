import type { RoomBackground } from '../../game/rooms.ts';
import { white } from '../../graphics/colour.ts';
import type { Runner } from '../runner.ts';

/** One of the eight backgrounds of a room in 1.4. */
export class LegacyBackground {
  visible = false;
  foreground = false;
  background = -1;
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  tileX = true;
  tileY = true;
  speedX = 0;
  speedY = 0;
  colour: number = white;
  alpha = 1;

  constructor(run: Runner, settings: RoomBackground | undefined, roomWidth: number, roomHeight: number) {
    Object.assign(this, settings);
    const region = run.graphics.backgrounds.get(this.background)?.region;
    if (!settings?.stretch || !region) return;
    this.scaleX = Math.fround(roomWidth / region.width);
    this.scaleY = Math.fround(roomHeight / region.height);
  }

  step(): void {
    this.x = Math.fround(this.x + this.speedX);
    this.y = Math.fround(this.y + this.speedY);
  }

  draw({ graphics }: Runner): void {
    const background = this.visible ? graphics.backgrounds.get(this.background) : undefined;
    if (!background) return;
    const { x, y, scaleX, scaleY } = this;
    graphics.images
      .background(background)
      .tiled({ x, y, scaleX, scaleY, angle: 0 }, this.tileX, this.tileY, this.colour, this.alpha);
  }
}
