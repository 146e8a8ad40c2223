import { chmodSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { encodePng } from '../../src/media/png.ts';
import { walker, workspace } from '../support/workspace.ts';

const picture = (red) => encodePng({ width: 1, height: 1, data: Uint8Array.of(red, 10, 13, 0) });

/** Stand-ins for the display and for a Butterscotch that plays two frames, the second of which changes room. */
function standIns(last = 'echo "Exiting at frame 2 (--exit-at-frame)"') {
  const space = workspace({
    'game/data.win': walker(),
    'in.txt': '1 tap left',
    '1.png': picture(1),
    '2.png': picture(2),
    'bin/Xvfb': '#!/bin/sh\necho 99 >&3\nexec sleep 600',
    peer: `#!/bin/sh
      here=$(dirname "$0")
      printf 'Loading\\nGame: two\\nlines\\nGL: Loaded\\nFrame 0 (Start)\\n'
      echo "Game: $(cat input.json)"
      cat "$here/1.png" >/dev/stdout
      printf 'Frame 1 (End, 1 ms)\\nFrame 1 (Start)\\n'
      cat "$here/2.png" >/dev/stdout
      printf 'Frame 2 (End, 1 ms)\\nRoom changed: a -> b\\n'
      ${last}`,
  });
  for (const name of ['bin/Xvfb', 'peer']) chmodSync(space.path(name), 0o755);
  const env = { PATH: `${space.path('bin')}:${process.env.PATH}` };
  const command = 'render game --frame 1,2 --recording in.txt --runner butterscotch=peer --json';
  return { space, render: async () => JSON.parse((await space.gmrun(command, env)).stdout) };
}

describe.skipIf(process.platform !== 'linux')('--runner butterscotch=', () => {
  it('gives it its own recording, and reads lines and pictures from its log', async () => {
    const { space, render } = standIns();
    const { exitCode, output } = await render();
    const entries = { 0: { keysPressed: [37], keysReleased: [] }, 1: { keysPressed: [], keysReleased: [37] } };
    expect([exitCode, output]).toEqual([0, ['two', 'lines', JSON.stringify(entries)]]);
    for (const name of ['frame-1.png', 'frame-2.png']) expect(space.pixel(name, 0, 0)).toEqual([1, 10, 13, 255]);
  });

  it('reports a crash, and refuses input that its recordings cannot hold', async () => {
    const { space, render } = standIns('echo "Error: bad opcode" >&2; exit 1');
    expect(await render()).toMatchObject({ exitCode: 3, error: expect.stringMatching(/frame 2.*\nError: bad opcode/) });
    space.write('in.txt', '1 click 3 4');
    expect(await render()).toMatchObject({ exitCode: 2, error: expect.stringContaining('cannot take "move 3 4"') });
  });
});
