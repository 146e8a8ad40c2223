import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { show, topics } from '../../src/game/notices.ts';

it('lists every topic in the docs', async () => {
  const [introduction] = /^.*-->\n/s.exec(readFileSync(new URL('../../docs/notices.md', import.meta.url), 'utf8'));
  const rows = Object.keys(topics).map((topic) => {
    const { kind, what } = show({ topic, subject: 'NAME', detail: '…' });
    return `| \`${topic}\` | ${kind} | ${what} |\n`;
  });
  const page = `${introduction}\n| Topic | Kind | Says |\n| --- | --- | --- |\n${rows.join('')}`;
  await expect(page).toMatchFileSnapshot('../../docs/notices.md');
});
