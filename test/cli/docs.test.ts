import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { instance, object, room, sprite, yyp } from '../project/projects.ts';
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

/** Two revisions of a project, of which the later tires its hero more. */
function revisions() {
  const files = (folder, effort) => {
    const step = `age++;\nif (age == 20) fatigue = max(0, ${effort});\nif (age == 50) y = fatigue;`;
    const events = { 'Create_0.gml': 'age = 0;', 'Step_0.gml': step };
    const eventList = [0, 3].map((eventType) => ({ eventType, eventNum: 0 }));
    const hero = object('', { eventList, files: events, spriteId: { name: 'spr_hero' } });
    const project = yyp({ spr_hero: sprite([['#']]), obj_hero: hero, rm: room([instance('i', 'obj_hero')]) });
    const moved = (text) => text.replaceAll('assets/obj_', 'objects/obj_');
    project['game.yyp'] = moved(JSON.stringify(project['game.yyp']));
    return Object.entries(project).map(([path, content]) => [`${folder}/${moved(path)}`, content]);
  };
  return Object.fromEntries([...files('old', 2), ...files('new', 3)]);
}

// A block marked `file=NAME` is saved under that name, and one marked `printed` is what the last command printed. Each
// line of an `sh` block must succeed, unless it ends in `# exit N`.
it.each(['first-test', 'commands', 'recordings', 'testing', 'api', 'butterscotch', 'finding-a-cause', 'exploring'])(
  'runs the commands of %s.md',
  async (page) => {
    const space = workspace(page === 'finding-a-cause' ? revisions() : { 'data.win': walker() });
    const markdown = readFileSync(join(root, `docs/${page}.md`), 'utf8');
    const blocks = [...markdown.matchAll(/^```(\w+)(?: file=(.+)|( printed))?\n([^`]*)```$/gm)];
    expect(blocks.map(([, language]) => language)).toContain('sh');
    let printed = '';
    for (const [, language, file, isPrinted, text] of blocks) {
      if (file) space.write(file, text);
      if (isPrinted) expect(printed).toContain(text);
      for (const line of language === 'sh' ? text.trim().split('\n') : []) {
        const [command, expected = 0] = line.split(' # exit ');
        const { code, stdout, stderr } = await runLine(space, command);
        printed = stdout + stderr;
        expect(code, `${line}\n${printed}`).toBe(Number(expected));
      }
    }
  },
);
