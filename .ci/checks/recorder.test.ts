import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { scripted, walker, workspace } from '../../test/support/workspace.ts';
import { openPage } from './open-page.ts';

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
