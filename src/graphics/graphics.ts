import type { GameData } from '../game/game-data.ts';
import type { BackgroundAsset, SpriteAsset } from '../game/images.ts';
import { loosenFields } from '../game/loose-fields.ts';
import type { Report } from '../game/notices.ts';
import type { Quirks } from '../game/quirks/index.ts';
import type { RunnerAssets } from '../game/runner-assets.ts';
import { type Area, isEmpty } from './area.ts';
import type { Backend } from './backend.ts';
import { Bank } from './bank.ts';
import { white } from './colour.ts';
import { CommandEncoder } from './command-encoder.ts';
import { DrawState } from './draw-state.ts';
import { type Explanation, explain } from './explain.ts';
import type { Geometry } from './geometry.ts';
import { copyingGpuState, type Gpu } from './gpu.ts';
import { Images } from './images.ts';
import type { Group } from './list/group.ts';
import { defaultPendingBytes, Store } from './list/store.ts';
import { identity } from './matrix.ts';
import { PrimitiveBuilder } from './primitives.ts';
import { Shaders } from './shaders.ts';
import { Shapes } from './shapes.ts';
import { allowsShortcuts } from './shortcuts.ts';
import type { Surface } from './surface.ts';
import { Surfaces } from './surfaces.ts';
import { Targets } from './targets.ts';
import { bakedFont, type Font } from './text/font.ts';
import { Text } from './text/text.ts';
import { type Texture, TextureBank } from './textures.ts';
import { type Transform, withinSight } from './transform.ts';

export interface GraphicsOptions {
  readonly game: Pick<GameData, 'general' | 'options' | 'texturePages' | 'sprites' | 'backgrounds' | 'fonts'> &
    Partial<Pick<GameData, 'shaders'>>;
  readonly quirks: Quirks;
  readonly backend: Backend;
  /** Paint at the end of every frame, rather than when pixels are read. */
  readonly eager: boolean;
  /** False selects the plain twins: see docs/drawing.md. The backend has its own. */
  readonly shortcuts: boolean;
  readonly report: Report;
  readonly runnerAssets?: RunnerAssets;
  /** How much memory unpainted commands may hold. */
  readonly pendingBytes?: number;
}

/** Everything that one run draws with, and on. */
export class Graphics {
  readonly state = loosenFields(new DrawState());
  readonly gpu: Gpu;
  readonly textures: TextureBank;
  readonly sprites: Bank<SpriteAsset>;
  /** Backgrounds in 1.4, and tile sets from 2.0. */
  readonly backgrounds: Bank<BackgroundAsset>;
  readonly fonts: Bank<Font>;
  readonly surfaces: Surfaces;
  readonly targets: Targets;
  readonly shaders: Shaders;
  readonly images: Images;
  readonly shapes: Shapes;
  readonly primitive: PrimitiveBuilder;
  readonly text: Text;
  readonly report: Report;
  private readonly quirks: Quirks;
  private readonly encoder: CommandEncoder;
  private readonly eager: boolean;
  private readonly mayCull: boolean;

  constructor({
    game,
    quirks,
    backend,
    eager,
    shortcuts,
    report,
    runnerAssets,
    pendingBytes = defaultPendingBytes,
  }: GraphicsOptions) {
    const device = { isDirect3d9: quirks.drawsWithDirect3d9, is32Bit: runnerAssets?.is32Bit ?? quirks.runnerIs32Bit };
    const store = new Store(backend, report, pendingBytes, device);
    const textures = new TextureBank(game.texturePages, report, (bytes) => {
      store.retiredBytes += bytes;
    });
    const fonts = game.fonts.map(
      (font) => font && bakedFont(font, () => font.region && textures.get(font.region.page)),
    );
    const firstColour = game.options.constants.get('@@DrawColour') ?? (quirks.startsDrawingInBlack ? 0 : white);
    this.state.colour = Number(firstColour) & white;
    this.eager = eager;
    // A backend with an auditor must hear of every draw.
    this.mayCull = shortcuts && !backend.auditor;
    this.report = report;
    this.textures = textures;
    this.sprites = new Bank('sprite', game.sprites);
    this.backgrounds = new Bank('background', game.backgrounds);
    this.fonts = new Bank('font', fonts);
    this.surfaces = new Surfaces(store, { width: game.general.windowWidth, height: game.general.windowHeight });
    this.shaders = new Shaders(game.shaders ?? [], backend, report);
    this.encoder = loosenFields(new CommandEncoder(store, this.surfaces, this.shaders, shortcuts));
    this.gpu = this.encoder.gpu;
    this.gpu.set('filter', game.options.interpolatePixels);
    this.targets = new Targets(this.encoder);
    this.quirks = quirks;
    this.images = new Images(this.encoder, textures, quirks, report);
    this.shapes = new Shapes(this.encoder, this.state, quirks);
    this.primitive = new PrimitiveBuilder(this.encoder);
    this.text = new Text(this.encoder, this.state, this.fonts, quirks, report, runnerAssets);
  }

  /** Says who issues the following commands. */
  setIssuer(object: number, instance: number, event: number): void {
    const { encoder } = this;
    encoder.object = object;
    encoder.instance = instance;
    encoder.event = event;
  }

  /** While set, draws are dropped. */
  get hidden(): boolean {
    return this.encoder.hidden;
  }

  set hidden(hidden: boolean) {
    this.encoder.hidden = hidden;
  }

  /** The z of flat drawing. It is kept within the default camera's range. */
  get depth(): number {
    return this.encoder.depth;
  }

  set depth(depth: number) {
    this.encoder.depth = withinSight(depth);
  }

  /** The matrices and the viewport. It may be saved and assigned back. */
  get transform(): Transform {
    return this.encoder.transform;
  }

  set transform(transform: Transform) {
    this.encoder.transform = transform;
  }

  /** A flat draw that lies wholly outside this changes nothing. Undefined where that is not certain. */
  get cullingArea(): Area | undefined {
    const view = this.transform.uprightArea;
    const mayCull = this.mayCull && !this.shaders.current && allowsShortcuts(this.gpu.state);
    return mayCull && view && !isEmpty(view) ? view : undefined;
  }

  /** Shows a rectangle of the room, turned by `angle` degrees, in a port of whole pixels on the target. */
  setView(view: Area, angle: number, port?: Area): void {
    this.encoder.transform = this.encoder.transform.withView(view, angle, port);
  }

  /** Sets the pixels of the target, or of an area of it, whatever the blend mode. Depth and stencil start afresh. */
  clear(colour: number, alpha: number, area?: Area): void {
    this.encoder.clearDepth(1, 0, area);
    this.encoder.clear(colour, alpha, area);
  }

  clearColour(colour: number, alpha: number): void {
    this.encoder.clear(colour, alpha, undefined);
  }

  /** A value of undefined leaves that plane alone. */
  clearDepth(depth: number | undefined, stencil: number | undefined, area?: Area): void {
    this.encoder.clearDepth(depth, stencil, area);
  }

  submit(geometry: Geometry, texture: Texture | undefined, label: string): void {
    this.encoder.addGeometry(geometry, texture, label);
  }

  watchCommands(watcher: CommandEncoder['watcher']): void {
    this.encoder.watcher = watcher;
  }

  addGroup(group: Group): void {
    this.encoder.addGroup(group);
  }

  /** Copies part of a surface to x, y on another. Unless it `blends`, alpha is copied too. */
  copySurface(destination: Surface, x: number, y: number, source: Surface, part: Area, blends: boolean): void {
    const { encoder, gpu, shaders } = this;
    const { index } = shaders;
    const { target, transform } = encoder;
    const { state } = gpu;
    encoder.target = destination;
    const isDraw = this.quirks.surfaceCopiesAreDraws;
    const isMoved = isDraw && transform.world !== identity;
    encoder.transform = isMoved ? destination.transform.withWorld(transform.world) : destination.transform;
    gpu.state = isDraw ? { ...state, blend: blends, pipeline: copyingGpuState.pipeline } : copyingGpuState;
    shaders.use(-1);
    this.images.surface(source).part(part, { x, y, scaleX: 1, scaleY: 1, angle: 0 }, white, 1);
    encoder.target = target;
    encoder.transform = transform;
    gpu.state = state;
    shaders.use(index);
  }

  /** Call when a frame has been drawn. */
  endFrame(): void {
    if (this.eager) for (const surface of this.surfaces.all()) surface.peek();
  }

  /** Lists the draw calls behind some pixels of a surface, each given as y × width + x. */
  explain(surface: Surface, pixels: Iterable<number>, backend?: Backend): Explanation {
    return explain(surface.version, new Set(pixels), backend);
  }
}
