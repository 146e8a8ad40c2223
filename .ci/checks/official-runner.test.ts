import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dataFile, workspace } from '../../test/support/workspace.ts';

const corpus = process.env.GMRUN_CORPUS;
const tools = ['wine', 'Xvfb', 'xdotool', 'i686-w64-mingw32-gcc', 'x86_64-w64-mingw32-gcc'];
const hasTools = tools.every((tool) => process.env.PATH.split(delimiter).some((it) => existsSync(join(it, tool))));

function game(version, last) {
  const step = `n += 1; show_debug_message("step " + string(n));
    if (keyboard_check(vk_right)) x += 3;
    if (n == 4 && room == first) room_goto_next();
    if (n == 5) { ${last} }`;
  return dataFile({
    version,
    sprites: { square: { size: 8, colour: '#ff0000' } },
    objects: { hero: { sprite: 'square', create: 'n = 0;', step } },
    rooms: { first: { instances: ['hero'] }, second: { colour: '#0000ff', instances: ['hero'] } },
  });
}

describe.skipIf(!corpus || !hasTools)('the official runner', () => {
  const play = async (bytes, command) => {
    const space = workspace({ 'data.win': bytes, 'in.txt': '2 press right' });
    return space.json(`${command} --recording in.txt --frames 12 --runner "official=${corpus}"`);
  };

  it.each(['1.4.9999', '2024.13'])('of %s agrees with gmrun across a change of room, to the end', async (version) => {
    const result = await play(game(version, 'game_end();'), 'compare');
    expect(result).toMatchObject({ frames: 9, firstDifference: null, exitCode: 0 });
  });

  it("reports the game's error", async () => {
    const { exitCode, error } = await play(game('2.2.5', 'x = nowhere;'), 'run');
    expect([exitCode, error]).toEqual([3, expect.stringMatching(/frame 9.*nowhere/s)]);
  });
});
