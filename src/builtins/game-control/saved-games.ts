import type { Runner } from '../../runner/runner.ts';
import { GameLoader, snapshot } from '../../runner/systems/saved-game.ts';
import { buffer } from '../buffers/buffer.ts';
import { readHex, writeHex } from '../data-structures/hex-format.ts';
import { approximate, type Builtin } from '../kit/declare.ts';
import { text } from '../kit/parameters.ts';
import { fromUtf8, toUtf8 } from '../strings/characters.ts';

/** Our own number for a saved game in the format of the data structures. The official runner's saves are not read. */
const magic = 9000;

const save = (run: Runner): Uint8Array => toUtf8(writeHex(run, magic, [], snapshot(run)));

function load(run: Runner, bytes: Uint8Array | undefined): boolean {
  if (!bytes) return false;
  let isOurs = false;
  readHex(run, fromUtf8(bytes), magic, (reader) => {
    Object.assign(run.service(GameLoader), { saved: reader.values(4) });
    isOurs = true;
  });
  run.notice(isOurs ? 'game-load' : 'official-save');
  return isOurs;
}

export const savedGameBuiltins: readonly Builtin[] = [
  approximate.verySlow('game-load', 'game_save action_save_game', [text], (run, path) =>
    run.files.write(path, save(run)),
  ),
  approximate.verySlow('game-load', 'game_load action_load_game', [text], (run, path) =>
    load(run, run.files.read(path)),
  ),
  approximate.verySlow('game-load', 'game_save_buffer', [buffer], (run, it) => it.put(it.position, save(run))),
  approximate.verySlow('game-load', 'game_load_buffer', [buffer], (run, it) => load(run, it.slice(it.position))),
];
