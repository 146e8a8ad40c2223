import { highestKey } from './controls.ts';
import type { InputEvent } from './input.ts';
import { type Cue, lastPossibleFrame, type Recording, RecordingError } from './recording.ts';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fail(entry: string, problem: string): never {
  throw new RecordingError(`entry "${entry.slice(0, 60)}": ${problem}`);
}

function addKeys(events: InputEvent[], entry: string, keys: unknown, down: boolean): void {
  if (keys === undefined) return;
  const field = down ? 'keysPressed' : 'keysReleased';
  if (!Array.isArray(keys)) fail(entry, `${field} must be a list of key codes`);
  for (const key of keys) {
    if (!Number.isInteger(key) || key < 0 || key > highestKey) {
      fail(entry, `${field} holds ${JSON.stringify(key)}, which is not a key code from 0 to ${highestKey}`);
    }
    events.push({ kind: 'key', key, down });
  }
}

/** Reads Butterscotch's format, already parsed as JSON. The step of frame k + 1 sees entry k. */
export function readJsonRecording(root: unknown): Recording {
  if (!isObject(root)) throw new RecordingError('top level: expected an object with an entry for each frame');
  const cues: Cue[] = [];
  for (const entry of Object.keys(root)) {
    const fields = root[entry];
    if (!/^\d+$/.test(entry) || Number(entry) >= lastPossibleFrame) fail(entry, 'its name must be a frame number');
    if (!isObject(fields)) fail(entry, 'expected an object with keysPressed and keysReleased');
    for (const field in fields) {
      if (field !== 'keysPressed' && field !== 'keysReleased') fail(entry, `unknown field "${field.slice(0, 60)}"`);
    }
    const events: InputEvent[] = [];
    addKeys(events, entry, fields.keysPressed, true);
    addKeys(events, entry, fields.keysReleased, false);
    if (events.length === 0) continue;
    cues.push({ line: 0, time: Number(entry) + 1, isRelative: false, action: { kind: 'input', events } });
  }
  return cues;
}
