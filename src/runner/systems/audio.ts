import { GameFault } from '../../game/errors.ts';
import { soundDuration } from '../../media/sound.ts';
import { Event } from '../event-keys.ts';
import type { Runner } from '../runner.ts';
import { AsyncEvents } from './async-events.ts';

/** A gain on its way to another. */
export class Gain {
  value: number;
  private target: number;
  private secondsLeft = 0;

  constructor(value: number = 1) {
    this.value = this.target = value;
  }

  fadeTo(target: number, milliseconds: number): void {
    this.target = Math.max(0, target);
    this.secondsLeft = Math.max(0, milliseconds / 1000);
    if (this.secondsLeft === 0) this.value = this.target;
  }

  advance(seconds: number): void {
    if (this.secondsLeft === 0) return;
    this.value += (this.target - this.value) * Math.min(1, seconds / this.secondsLeft);
    this.secondsLeft = Math.max(0, this.secondsLeft - seconds);
  }
}

/** What both a sound and one playing of it have. */
export class Playable {
  readonly gain = new Gain();
  pitch = 1;
  /** In seconds: where a sound starts, or how far a voice has come. */
  position = 0;
  loopStart = 0;
  /** 0 for the end of the sound. */
  loopEnd = 0;
  listenerMask = 1;
}

export class Sound extends Playable {
  readonly name: string;
  readonly group: number;
  private readonly measure: () => number;
  private seconds: number | undefined = undefined;

  constructor(name: string, group: number, measure: () => number) {
    super();
    this.name = name;
    this.group = group;
    this.measure = measure;
  }

  /** For a sound that has grown. */
  remeasure(): void {
    this.seconds = undefined;
  }

  get length(): number {
    this.seconds ??= this.measure();
    return this.seconds;
  }
}

export class Voice extends Playable {
  readonly id: number;
  readonly soundId: number;
  readonly sound: Sound;
  loops = false;
  paused = false;
  priority = 0;
  emitter = -1;

  constructor(id: number, soundId: number, sound: Sound) {
    super();
    this.id = id;
    this.soundId = soundId;
    this.sound = sound;
    Object.assign(this, { position: sound.position, loopStart: sound.loopStart, loopEnd: sound.loopEnd });
  }
}

const voiceIds = 100000;
/** Sounds made from buffers, and streamed from files, are numbered from these. */
export const firstSoundId = { buffer: 200000, stream: 300000 } as const;

/** Sounds play silently, for their true length. */
export class Audio {
  readonly sounds = new Map<number, Sound>();
  readonly voices = new Map<number, Voice>();
  readonly groupGains = new Map<number, Gain>();
  readonly loadedGroups = new Set<number>([0]);
  channels = 128;
  private readonly run: Runner;
  private played = 0;
  /** Whether a sound, emitter or listener that does not exist is an error. */
  raisesErrors: boolean;

  constructor(run: Runner) {
    this.run = run;
    this.raisesErrors = run.quirks.audioRaisesErrors;
    run.game.sounds.forEach((asset, id) => {
      if (!asset) return;
      const sound = new Sound(
        asset.name,
        asset.audioGroup,
        () => asset.duration ?? this.measure(asset.name, asset.bytes()),
      );
      sound.gain.fadeTo(asset.volume, 0);
      this.sounds.set(id, sound);
    });
  }

  private get firstVoice(): number {
    return this.run.quirks.voicesFollowSounds ? 400000 : 100000;
  }

  /** A voice that has ended is no error to name. */
  isVoiceId(id: number): boolean {
    return id >= this.firstVoice && id < this.firstVoice + voiceIds;
  }

  /** Raises the error, where errors are raised. */
  missing(what: string, id: number | string): undefined {
    if (this.raisesErrors) throw new GameFault(`${what} ${id} does not exist`);
    return undefined;
  }

  measure(name: string, bytes: Uint8Array | undefined): number {
    if (!bytes) this.run.notice('missing-sound', name);
    return bytes ? soundDuration(bytes) : 0;
  }

  add(firstId: number, sound: Sound): number {
    let id = firstId;
    while (this.sounds.has(id)) id++;
    this.sounds.set(id, sound);
    return id;
  }

  /** Undefined if there is no such sound, its group is not loaded, or every channel holds something more important. */
  play(soundId: number, priority: number, loops: boolean): Voice | undefined {
    const sound = this.sounds.get(soundId);
    if (!sound || !(sound.group <= 0 || this.loadedGroups.has(sound.group))) return undefined;
    if (this.voices.size >= this.channels) {
      const least = [...this.voices.values()].reduce((a, b) => (b.priority < a.priority ? b : a));
      if (least.priority >= priority) return undefined;
      this.end(least, true);
    }
    const id = this.firstVoice + (++this.played % voiceIds);
    const voice = Object.assign(new Voice(id, soundId, sound), { priority, loops });
    this.voices.set(voice.id, voice);
    return voice;
  }

  /** One voice by its id, or all those of a sound. */
  voicesOf(id: number): Voice[] {
    return [...this.voices.values()].filter((voice) => voice.id === id || voice.soundId === id);
  }

  end(voice: Voice, stopped: boolean): void {
    const { run } = this;
    this.voices.delete(voice.id);
    if (run.objects.listeners(Event.audioPlaybackEnded).length === 0) return;
    const fields = { sound_id: voice.id, asset_id: run.vm.handle('sound', voice.soundId), was_stopped: stopped };
    run.service(AsyncEvents).post(Event.audioPlaybackEnded, fields);
  }

  gameRestarted(): void {
    this.voices.clear();
  }

  step(): void {
    const seconds = 1 / this.run.gameSpeed;
    for (const gain of this.groupGains.values()) gain.advance(seconds);
    for (const { gain } of this.sounds.values()) gain.advance(seconds);
    for (const voice of this.voices.values()) this.advance(voice, seconds);
  }

  private advance(voice: Voice, seconds: number): void {
    voice.gain.advance(seconds);
    if (voice.paused) return;
    const { sound, loopStart } = voice;
    const end = voice.loops && voice.loopEnd > 0 && voice.position <= voice.loopEnd ? voice.loopEnd : sound.length;
    voice.position += seconds * voice.pitch * sound.pitch;
    if (voice.position < end) return;
    if (voice.loops) voice.position = loopStart + ((voice.position - end) % (end - loopStart) || 0);
    else this.end(voice, false);
  }
}

export const audioOf = (run: Runner): Audio => run.service(Audio);
