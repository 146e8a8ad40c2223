import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { dataFile, walker, workspace } from '../../test/support/workspace.ts';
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
  await page.locator('img.diff').scrollIntoViewIfNeeded();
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

const dotted = (colour) =>
  dataFile({
    objects: {
      obj_dots: {
        draw: `draw_set_colour(${colour}); draw_point(1500, 300); if (current_time > 20) draw_point(40, 1000);`,
      },
    },
    rooms: { rm: { size: [1920, 1080], colour: '#336699', instances: ['obj_dots'] } },
  });

it.each([1280, 400])('shows single wrong pixels of a large frame, %i pixels wide', async (width) => {
  const tests = [{ name: "it's (1)", golden: 'g/%d.png', frames: width > 400 ? '3-11' : [3] }];
  const space = workspace({
    'data.win': dotted('c_red'),
    'gmrun.config.json': { defaults: { game: 'data.win' }, tests },
  });
  await space.gmrun('test --update');
  space.write('data.win', dotted('c_lime'));
  await space.gmrun('test --reporter html');
  const page = await openPage();
  await page.setViewportSize({ width, height: 900 });
  await page.goto(pathToFileURL(space.path('gmrun-results/report.html')).href);
  const failure = page.locator('.failure').first();
  const zoomed = () => failure.locator('.zoom figcaption').nth(1).innerText();
  expect(await zoomed()).toMatch(/^actual 1[45]\d\d,[23]\d\d: 0 255 0 255$/);
  expect((await failure.locator('.mark').first().boundingBox()).width).toBeGreaterThan(12);
  expect(await page.locator('img.diff').count()).toBe(width > 400 ? 9 : 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/report-${width}.png` });

  await failure.getByRole('button', { name: 'Next region' }).press('Enter');
  const second = await zoomed();
  expect(second).toMatch(/^actual \d\d,\d+: 0 255 0 255$/);
  await failure.getByRole('button', { name: 'Pin the zoom' }).click();
  await failure.locator('img.diff').hover();
  expect(await zoomed()).toBe(second);
  await failure.locator('.zoom').press('ArrowLeft');
  expect(await zoomed()).toContain('51 102 153');
  await failure.getByRole('button', { name: 'Full size' }).click();
  expect((await failure.locator('img.diff').boundingBox()).width).toBe(1920);

  await page.getByRole('button', { name: 'Copy the accept command' }).click();
  expect(await page.evaluate(() => String(getSelection()))).toBe(`gmrun accept --grep '^it'\\''s \\(1\\)$'`);
  const scrolled = await page.evaluate(() => scrollY);
  const filter = (text) =>
    page.getByLabel('Filter by name').evaluate((field, value) => {
      Object.assign(field, { value }).dispatchEvent(new Event('input', { bubbles: true }));
    }, text);
  await filter('none');
  expect(await page.locator('#shown').innerText()).toBe('No test matches the filter');
  await filter('');
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});
