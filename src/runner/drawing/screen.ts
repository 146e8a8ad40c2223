import { type Area, areaAt } from '../../graphics/area.ts';
import type { Surface } from '../../graphics/surface.ts';
import type { Runner } from '../runner.ts';
import type { Size } from '../settings.ts';

/** `display_set_gui_maximise`: the GUI is measured in window pixels, scaled and shifted. */
export interface GuiMaximise {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly x: number;
  readonly y: number;
}

/** The window, the application surface, and where that and the GUI lie in the window. */
export class Screen {
  /** The size of the window when it is not full screen. */
  windowedSize: Size;
  fullscreen: boolean;
  colour: number;
  usesApplicationSurface = true;
  drawsApplicationSurface = true;
  /** A side of -1 follows the application surface. */
  guiSize: Size = { width: -1, height: -1 };
  guiMaximise: GuiMaximise | undefined = undefined;
  applicationSurface: Surface;
  /** The surface that is number 0 on the official runner, which makes the application surface only as it first draws. */
  oldestSurfaceId = 1;
  private pendingSurfaceSize: Size | undefined = undefined;
  private readonly run: Runner;

  constructor(run: Runner) {
    const { general, options } = run.game;
    this.run = run;
    this.windowedSize = { width: Math.max(1, general.windowWidth), height: Math.max(1, general.windowHeight) };
    this.fullscreen = options.fullscreen;
    this.colour = options.windowColour;
    this.applicationSurface = run.graphics.surfaces.create(this.windowedSize.width, this.windowedSize.height);
    this.applySizes();
  }

  get window(): Surface {
    return this.run.graphics.surfaces.window;
  }

  /** The size that the window will have when the next frame is drawn. */
  get wantedSize(): Size {
    const { machine } = this.run.settings;
    return machine.windowSize ?? (this.fullscreen ? machine.displaySize : this.windowedSize);
  }

  /** What the room is drawn on. */
  get stage(): Surface {
    return this.usesApplicationSurface ? this.applicationSurface : this.window;
  }

  /** `surface_resize` of the application surface waits for the next frame's drawing. */
  resizeApplicationSurface(size: Size): void {
    this.pendingSurfaceSize = size;
  }

  /** Gives the window and the application surface the sizes asked for. Returns whether the window changed. */
  applySizes(): boolean {
    const { surfaces } = this.run.graphics;

    const surfaceSize = this.pendingSurfaceSize ?? this.applicationSurface;
    const windowSize = this.wantedSize;
    this.pendingSurfaceSize = undefined;
    if (this.applicationSurface.isFreed)
      this.applicationSurface = surfaces.create(surfaceSize.width, surfaceSize.height);
    if (differs(this.applicationSurface, surfaceSize)) {
      surfaces.resize(this.applicationSurface, surfaceSize.width, surfaceSize.height);
    }
    if (!differs(this.window, windowSize)) return false;
    surfaces.resize(this.window, windowSize.width, windowSize.height);
    return true;
  }

  /** Where the stage is drawn in the window, which may be between pixels. */
  get stageArea(): Area {
    const { window, stage } = this;
    if (!this.run.game.options.keepAspectRatio) return areaAt(0, 0, window.width, window.height);
    const scale = Math.min(window.width / stage.width, window.height / stage.height);
    const width = Math.fround(stage.width * scale);
    const height = Math.fround(stage.height * scale);
    return areaAt((window.width - width) / 2, (window.height - height) / 2, width, height);
  }

  /** The size that `display_get_gui_width` and `display_get_gui_height` give. */
  get toldGuiSize(): Size {
    const { quirks, game } = this.run;
    if (!quirks.guiSizeIgnoresScale) return this.gui;
    const first = { width: game.general.windowWidth, height: game.general.windowHeight };
    return this.guiSizeOr(quirks.guiSizeStaysAsAtStart ? first : this.stage);
  }

  /** The size of the GUI as it is drawn. */
  get gui(): Size {
    const { guiMaximise, window, stage } = this;
    if (guiMaximise) return { width: window.width / guiMaximise.scaleX, height: window.height / guiMaximise.scaleY };
    return this.guiSizeOr(stage);
  }

  private guiSizeOr(usual: Size): Size {
    const { width, height } = this.guiSize;
    return { width: width > 0 ? width : usual.width, height: height > 0 ? height : usual.height };
  }

  /** The whole window in GUI units. */
  get guiView(): Area {
    const { guiMaximise, window, gui } = this;
    const area = guiMaximise ? areaAt(guiMaximise.x, guiMaximise.y, window.width, window.height) : this.stageArea;
    const unitX = gui.width / (area.right - area.left);
    const unitY = gui.height / (area.bottom - area.top);
    return areaAt(0 - area.left * unitX, 0 - area.top * unitY, window.width * unitX, window.height * unitY);
  }

  /** `guiView`, as it is drawn through. For that the runner makes the stage's size whole, and centres it again. */
  get guiLens(): Area {
    const { window, stageArea, gui } = this;
    const view = this.guiMaximise && this.guiView;
    const across = this.lensAxis(window.width, stageArea.right - stageArea.left, gui.width, view?.left);
    const down = this.lensAxis(window.height, stageArea.bottom - stageArea.top, gui.height, view?.top);
    return areaAt(across.start, down.start, across.size, down.size);
  }

  /** Only a maximised GUI has a `start`. */
  private lensAxis(pixels: number, stage: number, units: number, start?: number): { start: number; size: number } {
    const shown = start === undefined ? Math.max(1, this.wholePixels(stage)) : pixels;
    const slip = this.run.quirks.guiCentreIsWhole ? (shown % 2) / 2 : 0;
    return { start: (start ?? 0) - ((pixels - shown) / 2 + slip) * (units / shown), size: pixels * (units / shown) };
  }

  wholePixels(length: number): number {
    return this.run.quirks.stageAreaRounds ? Math.round(length) : Math.trunc(length + 0.0001);
  }
}

function differs(a: Size, b: Size): boolean {
  return a.width !== b.width || a.height !== b.height;
}
