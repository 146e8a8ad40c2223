import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { execute, root, walker, workspace } from '../support/workspace.ts';

async function runLine(space, line) {
  if (line === 'npx vitest run') {
    mkdirSync(space.path('node_modules'));
    cpSync(join(root, 'package.json'), space.path('package.json'));
    for (const [name, place] of Object.entries({ dist: 'dist', 'node_modules/vitest': 'node_modules/vitest' })) {
      symlinkSync(join(root, place), space.path(name));
    }
    return execute(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], space.path());
  }
  expect(line).toMatch(/^gmrun /);
  if (!line.startsWith('gmrun record ')) return space.gmrun(line.slice('gmrun '.length));
  const { address, exited } = await space.record(line.slice('gmrun record '.length));
  await (await fetch(`${address}game`, { method: 'POST', body: '{"action":"finish"}' })).arrayBuffer();
  return { code: await exited };
}

// A block marked `file=NAME` is saved under that name, and each line of an `sh` block must succeed.
it.each(['first-test', 'commands', 'recordings', 'testing', 'api', 'butterscotch'])(
  'runs the commands of %s.md',
  async (page) => {
    const space = workspace({ 'data.win': walker() });
    const blocks = [
      ...readFileSync(join(root, `docs/${page}.md`), 'utf8').matchAll(/^```(\w+)(?: file=(.+))?\n([^`]*)```$/gm),
    ];
    expect(blocks.map(([, language]) => language)).toContain('sh');
    for (const [, language, file, text] of blocks) {
      if (file) space.write(file, text);
      for (const line of language === 'sh' ? text.trim().split('\n') : []) {
        const { code, stdout, stderr } = await runLine(space, line);
        expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
      }
    }
  },
);
