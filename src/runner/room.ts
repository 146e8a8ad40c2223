import type { RoomAsset } from '../game/rooms.ts';
import { viewCount } from './drawing/cameras.ts';
import { View } from './drawing/views.ts';
import type { Instance } from './instance.ts';
import { buildLayers } from './layers/build-layers.ts';
import type { LayerStack } from './layers/layer-stack.ts';
import { LegacyBackground } from './layers/legacy-background.ts';
import { RoomPhysics } from './physics.ts';
import type { Runner } from './runner.ts';

const backgroundCount = 8;

/** A room being played, or kept because it is persistent. */
export class Room {
  readonly index: number;
  readonly asset: RoomAsset;
  width: number;
  height: number;
  speed: number;
  caption: string;
  persistent: boolean;
  colour: number;
  drawColour: boolean;
  viewsEnabled: boolean;
  readonly views: readonly View[];
  readonly backgrounds: readonly LegacyBackground[];
  readonly layers: LayerStack;
  physics: RoomPhysics | undefined;
  /** Undefined until it has been left. */
  keptInstances: Instance[] | undefined = undefined;

  constructor(run: Runner, index: number, asset: RoomAsset) {
    const { physics } = asset;
    this.index = index;
    this.asset = asset;
    this.width = asset.width;
    this.height = asset.height;
    this.speed = asset.speed;
    this.caption = asset.caption;
    this.persistent = asset.persistent;
    this.colour = asset.colour;
    this.drawColour = asset.drawColour;
    this.viewsEnabled = asset.viewsEnabled;
    this.views = Array.from(
      { length: viewCount },
      (_, at) => new View(run.cameras.createForView(index, at, asset.views[at]), asset.views[at]),
    );
    const length = run.quirks.layers ? 0 : backgroundCount;
    this.backgrounds = Array.from(
      { length },
      (_, at) => new LegacyBackground(run, asset.backgrounds[at], asset.width, asset.height),
    );
    this.physics =
      physics && new RoomPhysics(run, physics.metresPerPixel, { x: physics.gravityX, y: physics.gravityY });
    this.layers = buildLayers(run, asset);
  }

  dispose(run: Runner): void {
    this.layers.clear();
    this.physics?.world.dispose();
    this.physics = undefined;
    // The game may have destroyed one, and another camera taken its id.
    for (const { roomCamera } of this.views)
      if (run.cameras.get(roomCamera.id) === roomCamera) run.cameras.destroy(roomCamera.id);
  }
}
