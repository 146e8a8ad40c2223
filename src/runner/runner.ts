import { InputError } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import type { Report } from '../game/notices.ts';
import type { ObjectAsset } from '../game/objects.ts';
import { type Quirks, quirksOf } from '../game/quirks/index.ts';
import { Bank } from '../graphics/bank.ts';
import { Graphics } from '../graphics/graphics.ts';
import type { InputEvent } from '../recording/input.ts';
import type { GmlFunction, Value } from '../vm/values.ts';
import { Vm } from '../vm/vm.ts';
import { Clock } from './clock.ts';
import { Collisions } from './collision/collisions.ts';
import { Cameras } from './drawing/cameras.ts';
import { DrawOrder } from './drawing/draw-order.ts';
import { Screen } from './drawing/screen.ts';
import { StaticBatcher } from './drawing/static-batcher.ts';
import { Events } from './events.ts';
import { Files } from './files.ts';
import { Geometry } from './geometry.ts';
import { Input } from './input/input.ts';
import { Instance } from './instance.ts';
import { Instances } from './instances.ts';
import { LayerIds } from './layers/layer-stack.ts';
import { GameObject, Objects } from './objects.ts';
import { Path } from './paths.ts';
import { ButterscotchRandom, Random } from './random.ts';
import type { Room } from './room.ts';
import { Rooms } from './rooms.ts';
import type { HostServices, Library, Settings } from './settings.ts';
import { Step } from './step.ts';
import { gameRestarted, playFrame, startSystems } from './systems/order.ts';
import type { Timeline } from './timelines.ts';
import { hostOf } from './vm-host.ts';

export type Ending =
  | { readonly kind: 'end'; readonly code: number }
  /** `game_change`: another data file takes over. */
  | { readonly kind: 'change'; readonly folder: string; readonly parameters: string };

/** What the game has asked for once the running event is over. */
export type Request = Ending | { readonly kind: 'room'; readonly index: number } | { readonly kind: 'restart' };

/** In steps. */
const roomChangeCost = 5000;

const noObject: ObjectAsset = {
  name: 'room',
  sprite: -1,
  mask: -1,
  parent: -1,
  depth: 0,
  visible: false,
  solid: false,
  persistent: false,
  events: [],
};

/** One run of one game: all of its state, and its frame loop. */
export class Runner {
  readonly game: GameData;
  readonly quirks: Quirks;
  readonly geometry: Geometry;
  readonly library: Library;
  readonly settings: Settings;
  readonly host: HostServices;
  /** Tells the user something, once. */
  readonly notice: Report;
  readonly vm: Vm;
  readonly graphics: Graphics;
  readonly objects: Objects;
  readonly instances: Instances;
  readonly events = new Events(this);
  readonly collisions: Collisions;
  readonly drawOrder: DrawOrder;
  readonly staticBatcher = new StaticBatcher(this);
  readonly cameras: Cameras;
  readonly layerIds: LayerIds;
  readonly rooms: Rooms;
  readonly screen: Screen;
  readonly paths: Bank<Path>;
  readonly timelines: Bank<Timeline>;
  readonly input = new Input();
  readonly clock = new Clock();
  readonly random: Random;
  readonly files: Files;

  room: Room;
  /** The number of the frame being played; 0 while the game starts. */
  frame = 0;
  /** True from a request until it is carried out. The step's remaining events are skipped meanwhile. */
  isInterrupted = false;
  ending: Ending | undefined = undefined;
  /** The value of `view_current`. */
  viewIndex = 0;
  cursorSprite = -1;
  /** The bits of every tile map's cells that count for drawing. */
  tileMask = 0x7fffffff;
  usesTimelines = false;
  /** Called with an uncaught error, which still ends the game. */
  unhandledExceptionHandler: Value = undefined;
  /** The z of all drawing, in place of the depth of each layer or instance. */
  forcedDepth: number | undefined = undefined;
  /** While false, no draw event runs and the picture stays. */
  drawsFrames = true;
  /** The last frame whose step drew. */
  drawnFrame = -1;

  private speed: number;
  private pending: Request | undefined = undefined;
  private readonly step: Step;
  private readonly services = new Map<unknown, object>();
  private lastServiceType: unknown = undefined;
  private lastService: object | undefined = undefined;
  private readonly scratchObject = new GameObject(-1, noObject);

  constructor(game: GameData, library: Library, settings: Settings, host: HostServices, files?: Files) {
    const quirks = quirksOf(game.version, game.options);
    this.game = game;
    this.quirks = quirks;
    this.geometry = new Geometry(quirks);
    this.library = library;
    this.settings = settings;
    this.host = host;
    this.notice = host.notice;
    this.speed = game.general.gameSpeed || 30;
    this.files = files ?? new Files(host.gameFolder, host.saveFolder, settings.limits.bufferBytes);
    this.random = new (settings.rng === 'official' ? Random : ButterscotchRandom)(quirks, settings.seed);
    this.vm = new Vm(game, quirks, hostOf(this, library), settings.limits);
    this.graphics = new Graphics({
      game,
      quirks,
      backend: host.backend,
      eager: settings.eager,
      shortcuts: settings.shortcuts,
      report: this.notice,
      runnerAssets: host.runnerAssets,
    });
    this.objects = new Objects(this.vm);
    this.drawOrder = new DrawOrder(this.quirks, settings.shortcuts);
    this.instances = new Instances(this);
    this.collisions = new Collisions(this);
    this.cameras = new Cameras(this);
    this.layerIds = new LayerIds(this);
    this.screen = new Screen(this);
    this.paths = new Bank(
      'path',
      game.paths.map((path) => path && new Path(path)),
    );
    this.timelines = new Bank('timeline', this.loadTimelines());
    this.rooms = new Rooms(this);
    this.step = new Step(this);
    if (!this.rooms.assets.get(game.general.roomOrder[0] ?? -1))
      throw new InputError('the game has no room to start in');
    this.room = this.rooms.stateOf(game.general.roomOrder[0]);
    for (const object of this.objects.list) if (object) object.hidden = settings.hide.includes(object.asset.name);
  }

  /** Steps a second. */
  get gameSpeed(): number {
    return this.quirks.layers ? this.speed : this.room.speed || 30;
  }

  set gameSpeed(speed: number) {
    const steps = this.quirks.layers ? speed : Math.trunc(speed);
    if (steps > 0) this.speed = this.room.speed = steps;
  }

  /** Runs the global scripts and starts the first room. */
  start(): void {
    this.vm.withBudget(() => {
      this.clock.measure(this.gameSpeed);
      startSystems(this);
      this.runGlobalScripts();
      this.startGame();
      this.settleRequests();
    });
  }

  /** Plays one frame. */
  advance(input: readonly InputEvent[]): void {
    this.frame++;
    this.vm.withBudget(() => {
      this.input.beginStep(this, input);
      playFrame(this, this.step);
      this.settleRequests();
      this.instances.sweep();
      this.instances.index.reindexDirty();
    });
    this.clock.tick(this.gameSpeed);
  }

  /** Runs code from outside the game, between two frames, and carries out what it asks for. */
  evaluate(fn: GmlFunction): Value {
    const { vm } = this;
    let result: Value;
    vm.withBudget(() => {
      // What the game itself has asked for keeps its frame.
      const { pending, isInterrupted } = this;
      this.isInterrupted = false;
      try {
        result = vm.nested(() => fn.invoke(vm.globals, vm.globals));
      } finally {
        this.isInterrupted ||= isInterrupted;
      }
      if (this.pending !== pending) this.settleRequests();
      this.instances.sweep();
    });
    return result;
  }

  /** A later request replaces an earlier one, but nothing replaces the end of the game. */
  request(request: Request): void {
    if (this.pending?.kind !== 'end') this.pending = request;
    this.isInterrupted = true;
  }

  /** The run's one object of a class, made on first use. */
  service<Service extends object>(type: new (run: Runner) => Service): Service {
    if (type === this.lastServiceType) return this.lastService as Service;
    let service = this.services.get(type);
    if (!service) {
      service = new type(this);
      this.services.set(type, service);
    }
    this.lastServiceType = type;
    this.lastService = service;
    return service as Service;
  }

  /** That object, if it has been made. */
  started<Service extends object>(type: new (run: Runner) => Service): Service | undefined {
    return this.services.get(type) as Service | undefined;
  }

  /** The `self` of code that belongs to no instance. It is in no room. */
  scratchInstance(): Instance {
    const instance = new Instance(this.instances.host, 0, 0, this.scratchObject, 0, 0);
    instance.dying = true;
    return instance;
  }

  private loadTimelines(): (Timeline | undefined)[] {
    const { functions } = this.vm;
    return this.game.timelines.map((timeline) => {
      const moments = timeline?.moments.map(({ step, code }) => ({
        step,
        fn: code < 0 ? undefined : functions.ofCode(code),
      }));
      return timeline && moments && { name: timeline.name, moments: moments.sort((a, b) => a.step - b.step) };
    });
  }

  private runGlobalScripts(): void {
    const { game, vm, events } = this;
    const self = this.quirks.structs ? vm.globals : this.scratchInstance();
    for (const code of game.globalInit) events.runCode(code, self);
    for (const { initFunction } of game.extensions.flatMap((extension) => extension.files)) {
      const fn = vm.functions.script(initFunction);
      if (fn) events.runFunction(fn, self);
    }
  }

  private startGame(): void {
    // A request from a script's own code waits for the first room to start in full.
    this.isInterrupted = false;
    this.rooms.enter(this.game.general.roomOrder[0], [], true);
    this.isInterrupted = this.pending !== undefined;
  }

  private settleRequests(): void {
    // A room that leaves as it starts takes a frame of its own to do so, in which no event runs.
    for (
      let done = 0, request = this.pending;
      request && (done++ === 0 || request.kind === 'end');
      request = this.pending
    ) {
      this.vm.spend(roomChangeCost);
      this.isInterrupted = false;
      const travellers = this.rooms.leave(request.kind !== 'room');
      this.pending = undefined;
      this.isInterrupted = false;
      if (request.kind === 'room') this.rooms.enter(request.index, travellers, false);
      else if (request.kind === 'restart') {
        this.rooms.forgetAll();
        gameRestarted(this);
        this.startGame();
      } else {
        for (const code of this.game.gameEnd) this.events.runCode(code, this.vm.globals);
        this.ending = request;
        return;
      }
    }
  }
}
