import { posix } from 'node:path';
import { BuiltinLibrary } from '../builtins/library.ts';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import type { Notice, NoticeLog } from '../game/notices.ts';
import type { SourceText } from '../game/source.ts';
import { makeOpaque } from '../graphics/bitmap.ts';
import type { Surface } from '../graphics/surface.ts';
import type { InputEvent } from '../recording/input.ts';
import type { Files } from '../runner/files.ts';
import { Runner } from '../runner/runner.ts';
import type { HostServices, Settings } from '../runner/settings.ts';
import { isTruthy } from '../vm/convert.ts';
import type { Value } from '../vm/values.ts';
import { Allowances, castsDoubt } from './allowances.ts';
import { checkRoom, goToRoom } from './first-room.ts';
import { expandFrames } from './frame-list.ts';
import { asGameError } from './game-error.ts';
import type { Loader } from './game-shelf.ts';
import { type LoadedGame, type LoadListener, loadSibling } from './load-game.ts';
import { limitsOf, splitArguments } from './options.ts';
import { backendFor, type PlaybackOptions, type Prepared, prepare } from './prepare.ts';
import { GameError, type RunOptions } from './public.ts';
import { RecordingPlayer } from './recording-player.ts';
import { withBandCrew } from './render-workers/band-crew.ts';
import { evalsOf, type Snippets } from './snippets.ts';
import { strictCalls } from './strict.ts';
import { Watchdog } from './watchdog.ts';

export interface Listener {
  /** One `show_debug_message`, which may hold line breaks. */
  print?(text: string): void;
  /** Called once for each distinct notice. */
  notice?(notice: Notice): void;
  onRead?(path: string, isReal?: boolean): void;
  /** Called before a game runs any code, also after `game_change`. */
  launching?(playback: Playback): void;
  /** Stands in for `loadGame`, to spare loading a game again. */
  readonly load?: Loader;
}

/** Steers the loop that plays frames. */
export interface Director {
  /** Asked before each frame. */
  wantsMore(): boolean;
  /** What the next step sees after the recording's input. */
  input?(): readonly InputEvent[];
  /** The next frame waits for a promise that it returns. */
  afterFrame?(): Promise<void> | undefined;
}

/** One run: a game, its recording and its options, wired together. */
export class Playback {
  /** The last frame played. It counts on across `game_change`. */
  frame = 0;
  /** All that its step saw. */
  input: readonly InputEvent[] = [];
  /** The recording's GML that ran before that step. */
  statements: readonly SourceText[] = [];
  readonly notices: NoticeLog;
  readonly recording: RecordingPlayer;
  private current: { run: Runner; library: BuiltinLibrary; snippets?: Snippets } | undefined = undefined;
  private readonly prepared: Prepared;
  private readonly options: RunOptions;
  private devices: Prepared['devices'];
  private readonly listener: Listener;
  private readonly allowances: Allowances;
  private readonly surfaceLosses: ReadonlySet<number>;
  /** The playing game's folder, within the first game's. */
  private workingFolder = '.';

  /** Loads all that the run needs. No game code runs until `start`. */
  static async open(path: string, options: PlaybackOptions, listener: Listener = {}): Promise<Playback> {
    return new Playback(await prepare(path, options, listener), options, listener);
  }

  private constructor(prepared: Prepared, options: RunOptions, listener: Listener) {
    this.prepared = prepared;
    this.notices = prepared.notices;
    this.devices = prepared.devices;
    this.options = options;
    this.listener = listener;
    const judge = (source: SourceText): boolean => this.guarded(() => isTruthy(this.evaluate(source)));
    this.recording = new RecordingPlayer(prepared.recording, judge);
    this.allowances = new Allowances(options);
    this.surfaceLosses = new Set(expandFrames(options.loseSurfacesAt));
  }

  /** Another run of what was loaded, not yet started. It reads no file again, and adds to the same notices. */
  again(): Playback {
    return new Playback(this.prepared, this.options, this.listener);
  }

  /** Undefined until the game has started. */
  get inside(): Playback | undefined {
    return this.current && this;
  }

  /** The first game, whatever `game_change` has loaded since. */
  get game(): LoadedGame {
    return this.prepared.game;
  }

  get gameSpeed(): number {
    return this.run.gameSpeed;
  }

  get presented(): boolean {
    return this.run.drawnFrame === this.run.frame;
  }

  /** The notices so far that keep a picture from passing a comparison. */
  get doubts(): Notice[] {
    return this.notices.all.filter((notice) => castsDoubt(notice) && !this.allowances.covers(notice));
  }

  get run(): Runner {
    return this.started().run;
  }

  get library(): BuiltinLibrary {
    return this.started().library;
  }

  /** The code given to `game_end`, once the game has ended itself. */
  get exitCode(): number | undefined {
    const ending = this.current?.run.ending;
    return ending?.kind === 'end' ? ending.code : undefined;
  }

  /** True from a `game_change` until `followChange` has loaded the other game. */
  get isChanging(): boolean {
    return this.current?.run.ending?.kind === 'change';
  }

  /** Starts the game if need be, and plays on across `game_change`. Throws a `GameError` when the game fails. */
  async play(director: Director): Promise<void> {
    try {
      if (!this.current) this.start();
      while (this.exitCode === undefined && director.wantsMore()) {
        await this.followChange();
        await this.playNow(director);
      }
    } finally {
      this.game.translations?.save();
    }
  }

  /** Plays until the director is content or has to be waited for, or the game ends or changes. */
  playNow(director: Director): Promise<void> | undefined {
    const { run } = this;
    while (!run.ending && director.wantsMore()) {
      this.step(run, director.input?.());
      const pending = director.afterFrame?.();
      if (pending) return pending;
    }
    return undefined;
  }

  start(): void {
    this.launch(this.prepared.game, this.prepared.settings, this.options.room);
    for (const source of evalsOf(this.options)) this.evaluate(source);
    this.finishFrame(this.run);
  }

  /** Runs GML between two frames. Throws an `InputError` if it does not compile, and a `GameError` if it fails. */
  evaluate(source: SourceText): Value {
    const { run, snippets } = this.started();
    if (!snippets) throw new Error('the run was not opened for GML');
    return this.guarded(() => snippets.run(run, source));
  }

  async followChange(): Promise<void> {
    for (let changes = 0; this.run.ending?.kind === 'change'; changes++) {
      if (changes > 100) throw new GameError('games keep calling game_change before their first frame', this.frame);
      const { ending, files } = this.run;
      const gameArguments = splitArguments(ending.parameters);
      const file = gameArguments.includes('-game') ? gameArguments[gameArguments.indexOf('-game') + 1] : undefined;
      const path = posix.join(this.workingFolder, `${ending.folder}/${file ?? 'data.win'}`.replaceAll('\\', '/'));
      if (this.prepared.game.folder.kind(path) !== 'file') {
        throw new GameError(`game_change asks for ${path}, which is not in the game's folder`, this.frame);
      }
      const listener: LoadListener = { notice: this.notices.report, onRead: this.listener.onRead };
      const game = await loadSibling(this.prepared.game, path, this.options, listener);
      this.workingFolder = posix.dirname(path);
      files.gameFolder = game.folder;
      this.devices = { ...this.devices, backend: await backendFor(game, this.options) };
      this.launch(
        game,
        { ...this.prepared.settings, machine: { ...this.prepared.settings.machine, gameArguments } },
        undefined,
        files,
      );
      this.recording.checkEnd(this.run);
    }
  }

  /** The window, or the surface with an id. */
  surface(id?: number): Surface {
    const { screen, graphics } = this.run;
    const surface = id === undefined ? screen.window : id === 0 ? screen.applicationSurface : graphics.surfaces.get(id);
    if (!surface) throw new GameError(`there is no surface ${id} to capture`, this.frame);
    return surface;
  }

  /** The window, opaque, or a surface with its alpha. */
  picture(surfaceId?: number): Bitmap {
    const picture = this.guarded(() => this.surface(surfaceId).read());
    if (surfaceId === undefined) makeOpaque(picture);
    return picture;
  }

  /** Throws a `GameError` for whatever is the game's fault. */
  guarded<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw asGameError(error, this.current?.run, this.frame);
    }
  }

  private started(): NonNullable<Playback['current']> {
    if (!this.current) throw new Error('the game has not started');
    return this.current;
  }

  private launch(
    { name, data, folder, translations, cache }: LoadedGame,
    settings: Settings,
    room?: string,
    files?: Files,
  ): void {
    if (!data.rooms[data.general.roomOrder[0]]) throw new InputError(`${name} has no room to start in`);
    const watchdog = new Watchdog(limitsOf(this.options));
    const texturePages = data.texturePages.map((page) => watchdog.unbudgeted(page));
    const backend = watchdog.guarding(this.devices.backend);
    const host: HostServices = {
      ...this.devices,
      gameFolder: folder,
      translations,
      cache,
      backend: settings.shortcuts && data.shaders.length > 0 ? withBandCrew(backend) : backend,
      watch: watchdog.watch,
      notice: this.notices.report,
      print: (text) => {
        this.recording.hear(text);
        this.listener.print?.(text);
      },
    };
    // A sprite is reported if it is drawn. Nothing would report the others.
    for (const notice of data.unsupported) if (notice.topic !== 'sprite') this.notices.add(notice);
    this.guarded(() => {
      const library = new BuiltinLibrary(data);
      const run = new Runner({ ...data, texturePages }, library, settings, host, files);
      const snippets = this.prepared.snippetsFor?.(data);
      for (const source of this.prepared.givenGml) snippets?.prepare(source);
      if (!this.current) run.input.answers.push(...this.recording.earlyAnswers);
      this.current = { run, library, snippets };
      if (settings.strict) run.vm.instruments.namedCall = strictCalls(data);
      this.listener.launching?.(this);
      if (this.prepared.stubs) snippets?.standIn(run, this.prepared.stubs);
      run.start();
      if (room !== undefined) goToRoom(run, room);
    });
  }

  private step(run: Runner, extraInput: readonly InputEvent[] | undefined): void {
    const recorded = this.recording.beginFrame(++this.frame);
    if (this.surfaceLosses.has(this.frame)) loseSurfaces(run);
    this.input = extraInput ? [...recorded, ...extraInput] : recorded;
    if (this.prepared.snippetsFor) this.statements = this.recording.statements();
    for (const source of this.statements) this.evaluate(source);
    try {
      if (!run.ending) run.advance(this.input);
    } catch (error) {
      throw asGameError(error, run, this.frame);
    }
    this.finishFrame(run);
  }

  private finishFrame(run: Runner): void {
    const { room } = this.options;
    if (room !== undefined && this.frame <= 1) checkRoom(run, room, this.frame);
    this.recording.endFrame(run);
  }
}

function loseSurfaces({ graphics, screen }: Runner): void {
  for (const surface of graphics.surfaces.all()) {
    if (surface === screen.applicationSurface) surface.discard();
    else graphics.surfaces.free(surface.id);
  }
}
