import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { scripted, walker, workspace } from '../../test/support/workspace.ts';

/** A page in the Chromium that is on the PATH. An error in the page fails the test. */
async function openPage() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = ['chromium', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return page;
}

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

/** Pauses, marks the frame, and gives the hash of the pixels that the page shows. */
async function markShown(page, name) {
  await page.keyboard.press('F9');
  await page.getByLabel('Name of the golden').fill(name);
  await page.getByRole('button', { name: 'Mark' }).click();
  await page.getByText(`is the golden ${name}`).waitFor();
  const pixels = await page
    .locator('canvas')
    .evaluate((it) => [...it.getContext('2d').getImageData(0, 0, it.width, it.height).data]);
  return createHash('sha256').update(Uint8Array.from(pixels)).digest('hex');
}

it('replays a play-through as the page showed it', async () => {
  const space = workspace({ 'data.win': walker() });
  const { address, exited } = await space.record('--out play.txt');
  const page = await openPage();
  await page.goto(address);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.press('ArrowRight', { delay: 300 });
  const shown = [await markShown(page, 'walked')];
  await page.keyboard.press('F8');
  await page.keyboard.press('Enter');
  await page.locator('#status', { hasText: 'rm_level' }).waitFor();
  await page.locator('canvas').click({ position: { x: 40, y: 30 }, delay: 100 });
  shown.push(await markShown(page, 'clicked'));
  await page.getByRole('button', { name: 'Finish' }).click();
  expect(await exited).toBe(0);

  const { captures } = await space.json('render --recording play.txt --out %s.png');
  expect(captures.map(({ sha256 }) => sha256)).toEqual(shown);
  expect([space.pixel('walked.png', 10, 10)[0], space.pixel('clicked.png', 44, 34)[0]]).toEqual([128, 255]);
  expect((await space.gmrun('test')).code).toBe(0);
});

it('records a gamepad', async () => {
  const step = 'if (gamepad_button_check_pressed(0, gp_face2)) show_debug_message(gamepad_axis_value(0, gp_axislv));';
  const space = workspace({ 'data.win': scripted({ step }) });
  const { address, exited } = await space.record('--out play.txt --gamepad');
  const page = await openPage();
  await page.addInitScript(
    'navigator.getGamepads = () => [null, { buttons: [{}, { pressed: true }], axes: [0.01, -1] }]',
  );
  await page.goto(address);
  await page.getByRole('button', { name: 'Step' }).click();
  await page.getByRole('button', { name: 'Finish' }).click();
  await exited;
  expect((await space.gmrun('run --recording play.txt --frames 5')).stdout).toBe('-1\n');
});
