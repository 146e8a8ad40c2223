// A runner for `--runner command=PATH`, which docs/other-runners.md describes. It plays on gmrun's own library.
import { createInterface } from 'node:readline';
import { openGame, writePicture } from 'gmrun';

const say = (message) => console.log(JSON.stringify(message));

let game;
let linesSaid = 0;

async function play({ frame, game: file, saveFolder, options, input, picture }) {
  if (frame === 0) game = await openGame(file, { saveFolder, ...options });
  else {
    game.input(...input.map(({ words }) => words));
    game.step();
  }
  if (game.ended) return { end: 0 };
  if (picture) writePicture(picture, game.capture());
  return { frame };
}

say({
  protocol: 1,
  name: 'the example runner',
  input: ['key', 'mouseButton', 'mouseMove', 'wheel'],
  options: ['seed', 'room', 'language'],
});
for await (const line of createInterface({ input: process.stdin })) {
  const answer = await play(JSON.parse(line)).catch((error) => ({ error: error.message }));
  for (const text of game?.output.slice(linesSaid) ?? []) say({ print: text });
  linesSaid = game?.output.length ?? 0;
  say(answer);
}
