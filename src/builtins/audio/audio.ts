import { Event } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import { AsyncEvents } from '../../runner/systems/async-events.ts';
import { audioOf, firstSoundId, Gain, type Playable, Sound, Voice } from '../../runner/systems/audio.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { buffer } from '../buffers/buffer.ts';
import { numberTypes } from '../buffers/data-types.ts';
import { type Builtin, builtin, inert, nothing, type Param } from '../kit/declare.ts';
import { fieldAccessors } from '../kit/fields.ts';
import { anything, bool, float, int, maybeIndex, optional, parameter, real, text, within } from '../kit/parameters.ts';
import { askedId, idOfKind } from '../kit/pool.ts';
import { spaceOf, stop } from './audio-space.ts';

const soundId = parameter((value, run) => idOfKind(run, value, 'sound'));
const find = (run: Runner, id: number): Sound | Voice | undefined =>
  audioOf(run).voices.get(id) ?? audioOf(run).sounds.get(id);
const soundOf = (it: Sound | Voice | undefined): Sound | undefined => (it instanceof Voice ? it.sound : it);

const maybePlayable = parameter((value, run) => find(run, int.convert(value, run)));
const playable = parameter((value, run) => {
  const id = int.convert(value, run);
  return find(run, id) ?? (audioOf(run).isVoiceId(id) ? undefined : audioOf(run).missing('sound', id));
});
const maybeSound = parameter((value, run) => soundOf(maybePlayable.convert(value, run)));
const sound = parameter((value, run) => soundOf(playable.convert(value, run)));
const voices = parameter((value, run) => audioOf(run).voicesOf(int.convert(value, run)));
const tuning = [optional(real, 1), optional(real), optional(real, 1), optional(int, 1)] as const;

function play(
  run: Runner,
  id: number,
  priority: number,
  loops: boolean,
  gain = 1,
  offset?: number,
  pitch = 1,
  listenerMask = 1,
  emitter = -1,
): number {
  const voice = audioOf(run).play(id, priority, loops);
  if (!audioOf(run).sounds.has(id)) audioOf(run).missing('sound', id);
  if (!voice) return run.quirks.failedPlayGivesZero ? 0 : -1;
  voice.gain.fadeTo(gain, 0);
  return Object.assign(voice, {
    position: Math.max(0, offset ?? voice.position),
    pitch: clampPitch(run, pitch),
    listenerMask,
    emitter,
  }).id;
}

const clampPitch = ({ quirks }: Runner, pitch: number): number =>
  Math.fround(quirks.pitchIsUnbounded ? Math.max(0, pitch) : Math.max(0.0039, Math.min(256, pitch)));

function playFromStruct(run: Runner, settings: Value): number {
  const read = <T>(name: string, type: Param<T>): T =>
    type.convert(settings instanceof Struct ? run.vm.variables.get(settings, name) : undefined, run);
  const [gain, offset, pitch, mask] = ['gain', 'offset', 'pitch', 'listener_mask'].map((name) =>
    read(name, optional(real)),
  );
  const [priority, loops, emitter] = [
    read('priority', optional(real, 0)),
    read('loop', bool),
    read('emitter', maybeIndex),
  ];
  return play(run, read('sound', maybeIndex), priority, loops, gain, offset, pitch, mask, emitter);
}

function pause(chosen: Iterable<Voice>, paused: boolean): void {
  for (const voice of chosen) voice.paused = paused;
}

const playback: Builtin[] = [
  builtin('audio_play_sound', [soundId, real, bool, ...tuning], (run, ...how) => play(run, ...how)),
  builtin('audio_play_sound_on', [int, soundId, bool, real, ...tuning], (run, emitter, id, loops, priority, ...how) =>
    spaceOf(run).emitters.get(emitter) ? play(run, id, priority, loops, ...how, emitter) : -1,
  ),
  builtin(
    'audio_play_sound_at',
    [soundId, real, real, real, real, real, real, bool, real, ...tuning],
    (run, id, _x, _y, _z, _near, _far, _factor, loops, priority, ...how) => play(run, id, priority, loops, ...how),
  ),
  builtin('audio_play_sound_ext', [anything], playFromStruct),
  builtin('audio_play_music', [maybeIndex, bool], (run, id, loops) => play(run, id, 0, loops)),
  builtin('sound_play', [maybeIndex], (run, id) => play(run, id, 0, false)),
  builtin('sound_loop', [maybeIndex], (run, id) => play(run, id, 0, true)),
  builtin.moderate('action_sound', [maybeIndex, bool], (run, id, loops) => play(run, id, 0, loops)),
  builtin('audio_stop_sound sound_stop action_end_sound', [voices], stop),
  builtin('audio_stop_all sound_stop_all', [], (run) => stop(run, audioOf(run).voices.values())),
  builtin('audio_pause_sound', [voices], (_, chosen) => pause(chosen, true)),
  builtin('audio_resume_sound', [voices], (_, chosen) => pause(chosen, false)),
  builtin('audio_pause_all', [], (run) => pause(audioOf(run).voices.values(), true)),
  builtin('audio_resume_all', [], (run) => pause(audioOf(run).voices.values(), false)),
  builtin('audio_is_playing sound_isplaying action_if_sound', [voices], (_, chosen) => chosen.length > 0),
  builtin('audio_is_paused', [voices], (_, chosen) => chosen.some((voice) => voice.paused)),
  builtin('audio_channel_num', [int], (run, channels) => {
    stop(run, audioOf(run).voices.values());
    audioOf(run).channels = Math.max(1, channels);
  }),
];

const properties: Builtin[] = [
  builtin('audio_exists sound_exists', [anything], (run, id) => find(run, askedId(run, id, 'sound')) !== undefined),
  builtin(
    'audio_sound_is_playable',
    [maybeSound],
    (run, it) => it !== undefined && (it.group <= 0 || audioOf(run).loadedGroups.has(it.group)),
  ),
  builtin('audio_get_name sound_get_name', [maybeSound], (_, it) => it?.name ?? '<undefined>'),
  builtin('audio_get_type', [maybeIndex], (run, id) =>
    audioOf(run).sounds.has(id) ? Number(id >= firstSoundId.stream) : (audioOf(run).missing('sound', id) ?? -1),
  ),
  builtin('audio_sound_length', [sound], (_, it) => (it ? Math.fround(it.length) : -1)),
  builtin('audio_sound_get_audio_group', [sound], (_, it) => it?.group ?? -1),
  builtin('audio_sound_get_asset', [maybePlayable], (run, it) =>
    it instanceof Voice ? run.vm.handle('sound', it.soundId) : undefined,
  ),
  builtin(
    'audio_sound_gain sound_fade sound_volume',
    [playable, real, optional(real, 0)],
    (_, it, gain, milliseconds) => it?.gain.fadeTo(gain, milliseconds),
  ),
  builtin('audio_sound_get_gain', [playable], (_, it) => Math.fround(it?.gain.value ?? 0)),
  ...fieldAccessors<Playable>(playable, 1)(
    'audio_sound_get_pitch',
    'audio_sound_pitch',
    'pitch',
    parameter((value, run) => clampPitch(run, real.convert(value, run))),
  ),
  ...fieldAccessors<Playable>(maybePlayable, 0)(
    'audio_sound_get_listener_mask',
    'audio_sound_set_listener_mask',
    'listenerMask',
    int,
  ),
  builtin('audio_sound_get_track_position', [int], (run, id) =>
    Math.fround((id < 0 ? undefined : playable.convert(id, run))?.position ?? 0),
  ),
  builtin('audio_sound_set_track_position', [maybeIndex, float], (run, id, seconds) => {
    const [it, length] = [playable.convert(id, run), sound.convert(id, run)?.length ?? 0];
    if (it && seconds > length) audioOf(run).missing('the position', seconds);
    if (it && seconds < length) it.position = Math.max(0, seconds);
  }),
  builtin('audio_sound_get_loop', [maybePlayable], (_, it) => it instanceof Voice && it.loops),
  builtin(
    'audio_sound_loop',
    [maybePlayable, bool],
    (_, it, loops) => void (it instanceof Voice && Object.assign(it, { loops })),
  ),
  builtin('audio_sound_get_loop_start', [playable], (_, it) => it?.loopStart ?? 0),
  builtin('audio_sound_get_loop_end', [playable], (_, it) => it?.loopEnd ?? 0),
  builtin('audio_sound_loop_start', [maybeIndex, float], (run, id, seconds) => {
    const it = playable.convert(id, run);
    if (it) it.loopStart = Math.max(0, Math.min(seconds, it.loopEnd || (sound.convert(id, run)?.length ?? 0)));
  }),
  builtin('audio_sound_loop_end', [maybeIndex, float], (run, id, seconds) => {
    const it = playable.convert(id, run);
    if (it)
      it.loopEnd = seconds <= 0 ? 0 : Math.max(it.loopStart, Math.min(seconds, sound.convert(id, run)?.length ?? 0));
  }),
];

function discard(run: Runner, id: number): number {
  stop(run, audioOf(run).voicesOf(id));
  return id >= firstSoundId.buffer && audioOf(run).sounds.delete(id) ? 1 : (audioOf(run).missing('sound', id) ?? -1);
}

/** By the values of `audio_mono`, `audio_stereo` and `audio_3d`. */
const channelCounts = [1, 2, 1];

export function bytesPerSecond(format: number, rate: number, channels: number): number {
  return (numberTypes[format]?.size ?? 1) * (channelCounts[channels] ?? 1) * Math.max(1000, Math.min(48000, rate));
}

const madeSounds: Builtin[] = [
  builtin.moderate('audio_create_stream', [text], (run, path) => {
    const bytes = run.files.read(path);
    if (!bytes) audioOf(run).missing('the file', path);
    return bytes
      ? audioOf(run).add(firstSoundId.stream, new Sound(path, 0, () => audioOf(run).measure(path, bytes)))
      : -1;
  }),
  builtin.moderate(
    'audio_create_buffer_sound',
    [buffer, int, int, int, int, int],
    (run, _, format, rate, _offset, size, channels) => {
      const seconds = size / bytesPerSecond(format, rate, channels);
      return audioOf(run).add(firstSoundId.buffer, new Sound('buffer sound', 0, () => seconds));
    },
  ),
  builtin('audio_destroy_stream audio_free_buffer_sound', [int], discard),
];

function groupGain(run: Runner, group: number): Gain {
  const { groupGains } = audioOf(run);
  const gain = groupGains.get(group) ?? new Gain();
  groupGains.set(group, gain);
  return gain;
}

const stopGroup = (run: Runner, group: number): void =>
  stop(
    run,
    [...audioOf(run).voices.values()].filter((voice) => voice.sound.group === group),
  );

const knownGroup = parameter((value, run) => {
  const id = int.convert(value, run);
  if (run.game.audioGroups[id] === undefined) audioOf(run).missing('audio group', id);
  return id;
});

const groups: Builtin[] = [
  builtin('audio_group_load', [int], (run, group) => {
    if (run.game.audioGroups[group] === undefined || audioOf(run).loadedGroups.has(group)) return false;
    audioOf(run).loadedGroups.add(group);
    run.service(AsyncEvents).post(Event.asyncSaveLoad, { type: 'audiogroup_load', group_id: group });
    return true;
  }),
  builtin('audio_group_unload', [knownGroup], (run, group) => {
    if (group > 0) stopGroup(run, group);
    return group > 0 && audioOf(run).loadedGroups.delete(group);
  }),
  builtin('audio_group_is_loaded', [knownGroup], (run, group) => audioOf(run).loadedGroups.has(group)),
  builtin('audio_group_load_progress', [int], (run, group) => (audioOf(run).loadedGroups.has(group) ? 100 : 0)),
  builtin('audio_group_name', [int], (run, group) => run.game.audioGroups[group] ?? '<undefined>'),
  builtin('audio_group_stop_all', [int], stopGroup),
  builtin('audio_group_set_gain', [knownGroup, real, optional(real, 0)], (run, group, gain, milliseconds) =>
    groupGain(run, group).fadeTo(gain, milliseconds),
  ),
  builtin('audio_group_get_gain', [knownGroup], (run, group) => groupGain(run, group).value),
  builtin('audio_group_get_assets', [knownGroup], (run, group) =>
    run.game.sounds.flatMap((asset, id) => (asset?.audioGroup === group ? [id] : [])),
  ),
];

export const audioBuiltins: readonly Builtin[] = [
  ...playback,
  ...properties,
  ...madeSounds,
  ...groups,
  inert('audio_system_is_available audio_system_is_initialised', true),
  builtin('audio_system', [], (run) => Number(run.game.options.newAudio)),
  builtin('audio_throw_on_error', [bool], (run, raises) => {
    audioOf(run).raisesErrors = raises;
  }),
  builtin('audio_falloff_set_model', [within('the falloff model', 0, 8)], nothing),
  inert('audio_debug audio_music_gain sound_global_volume sound_pan'),
  inert('audio_get_recorder_count', 0),
];
