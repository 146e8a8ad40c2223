import { InputError } from '../game/errors.ts';
import { readText } from '../io/read-files.ts';
import { parseJson } from '../media/json.ts';
import type { InputEvent } from '../recording/input.ts';
import { readJsonRecording } from '../recording/json-format.ts';
import { type Recording, RecordingError } from '../recording/recording.ts';
import { parseAction, parseTextRecording } from '../recording/text-format.ts';

/** Reads either format, told apart by how the file starts. */
export function loadRecording(path: string): Recording {
  const text = readText(path);
  const isJson = /^\s*[{[/]/.test(text) || (/\.json$/i.test(path) && text.trim() === '');
  try {
    return isJson ? readJsonRecording(parseJson(text, path)) : parseTextRecording(text);
  } catch (error) {
    throw error instanceof RecordingError ? new InputError(`${path}, ${error.message}`) : error;
  }
}

/** The input that a line of a recording stands for, without its time. */
export function inputOf(line: string): { events: readonly InputEvent[]; releases?: readonly InputEvent[] } {
  try {
    const action = parseAction(line);
    if (action.kind === 'input') return action;
    throw new InputError(`"${line}" is not input`);
  } catch (error) {
    throw error instanceof RecordingError ? new InputError(error.message.replace('line 1', `"${line}"`)) : error;
  }
}
