import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../game/errors.ts';
import { readText, statOf } from '../io/read-files.ts';
import { parseJson } from '../media/json.ts';
import type { Includer } from '../recording/expand.ts';
import { readJsonRecording } from '../recording/json-format.ts';
import { type Action, type Recording, RecordingError } from '../recording/recording.ts';
import { parseAction, parseTextRecording } from '../recording/text-format.ts';

function includer(onRead: ((path: string) => void) | undefined): Includer {
  return (path, from) => {
    const written = path.replaceAll('\\', '/');
    const file = isAbsolute(written) ? written : join(dirname(from.file ?? '.'), written);
    if (!statOf(file)?.isFile()) throw new RecordingError(`there is no file ${file} to include`, from);
    onRead?.(file);
    return { file, text: readText(file) };
  };
}

/** Reads either format, told apart by how the file starts. `onRead` is told of each file that it includes. */
export function loadRecording(path: string, onRead?: (path: string) => void): Recording {
  const text = readText(path);
  const isJson = /^\s*[{[/]/.test(text) || (/\.json$/i.test(path) && text.trim() === '');
  try {
    return isJson ? readJsonRecording(parseJson(text, path)) : parseTextRecording(text, path, includer(onRead));
  } catch (error) {
    throw error instanceof RecordingError ? new InputError(`${error.file ?? path}, ${error.message}`) : error;
  }
}

/** A line of a recording, without its time. */
export function actionOf(line: string): Action {
  try {
    return parseAction(line);
  } catch (error) {
    throw error instanceof RecordingError ? new InputError(error.message.replace('line 1', `"${line}"`)) : error;
  }
}

export function inputOf(line: string): Extract<Action, { kind: 'input' }> {
  const action = actionOf(line);
  if (action.kind === 'input') return action;
  throw new InputError(`"${line}" is not input`);
}
