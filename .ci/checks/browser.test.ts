import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { walker, workspace } from '../../test/support/workspace.ts';
import { openPage } from './open-page.ts';

it('shows a failure in the report, with a slider, a zoom and a filter', async () => {
  const tests = [{ name: 'moves <b>', golden: 'a.png' }, { name: 'stays' }];
  const space = workspace({
    'data.win': walker(),
    'gmrun.config.json': { defaults: { game: 'data.win', frames: [1] }, tests },
  });
  await space.gmrun('test --update');
  space.write('data.win', walker({ x: 11 }));
  await space.gmrun('test --reporter html');
  const page = await openPage();
  await page.goto(pathToFileURL(space.path('gmrun-results/report.html')).href);
  expect(await page.locator('.failure').innerText()).toContain('obj_hero');

  await page.getByRole('slider').fill('25');
  expect(await page.locator('.slider img[alt=actual]').getAttribute('style')).toContain('25%');
  const { width } = await page.locator('img.diff').boundingBox();
  await page.locator('img.diff').hover({ position: { x: (18.5 * width) / 64, y: (12.5 * width) / 64 } });
  expect(await page.locator('.zoom figcaption').allInnerTexts()).toEqual([
    'expected 18,12: 128 128 128 255',
    'actual 18,12: 255 0 0 255',
    'diff 18,12: 255 0 0 255',
  ]);

  const shown = () => page.locator('.test:visible .name').allInnerTexts();
  await page.getByLabel('Filter by name').fill('STA');
  expect(await shown()).toEqual(['stays']);
  await page.getByLabel('Filter by name').fill('');
  await page.getByLabel('Filter by status').selectOption('failed');
  expect(await shown()).toEqual(['moves <b>']);
});
