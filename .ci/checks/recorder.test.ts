import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { dataFile, scripted, walker, workspace } from '../../test/support/workspace.ts';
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

/** A recorder, and its page once that shows the game. */
async function start(game, flags = '', options = {}) {
  const space = workspace({ 'data.win': game });
  const recorder = await space.record(`--out play.txt ${flags}`);
  const page = await openPage(options);
  await visit(page, recorder.address);
  const finish = async (tab = page) => {
    await press(tab, 'Finish');
    return recorder.exited;
  };
  return { ...recorder, space, page, finish };
}

async function visit(page, address) {
  await page.goto(address);
  await page.locator('#status', { hasText: 'frame' }).waitFor();
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const reaches = (page, frame) => page.locator('#status', { hasText: new RegExp(`^frame ${frame}\\b`) }).waitFor();

async function stepTo(page, frame) {
  const now = Number(/\d+/.exec(await page.locator('#status').innerText()));
  for (let at = now; at < frame; at++) await page.keyboard.press('F9');
  await reaches(page, frame);
}

it('replays a recording made with two rewinds to the pictures that were on screen', async () => {
  // Each picture holds the whole past: the random stream, a lasting surface, and a sprite that the game changes.
  const game = dataFile({
    sprites: { spr: { size: 4, colour: '#ff0000' } },
    objects: {
      obj: {
        create: 'trail = surface_create(64, 48)',
        step: `x += 3 * keyboard_check(vk_right); y += 3 * keyboard_check(vk_down);
          sprite_set_offset(spr, sprite_get_xoffset(spr) - 1, 0);`,
        draw: `surface_set_target(trail); draw_sprite(spr, 0, x, y); draw_point_colour(random(64), random(48), c_lime);
          surface_reset_target(); draw_surface(trail, 0, 0);`,
      },
    },
  });
  const { space, page, finish } = await start(game, '--seed 5');
  await page.keyboard.down('ArrowRight');
  await stepTo(page, 3);
  const shown = [await markShown(page, 'first')];
  await stepTo(page, 8);
  await markShown(page, 'abandoned');
  await page.getByLabel('Frame to rewind to').fill('6');
  await press(page, 'Rewind');
  await reaches(page, 6);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowDown');
  await stepTo(page, 9);
  shown.push(await markShown(page, 'second'));
  await markShown(page, 'removed');
  await press(page, 'Remove removed');
  await stepTo(page, 15);
  await page.getByLabel('Timeline').fill('12');
  await reaches(page, 12);
  // Otherwise the arrow key would move the timeline.
  await page.keyboard.press('F6');
  await page.keyboard.down('ArrowRight');
  await stepTo(page, 14);
  shown.push(await markShown(page, 'third'));
  expect(await finish()).toBe(0);

  const { captures } = await space.json('render --seed 5 --recording play.txt --out %s.png');
  expect(captures.map(({ sha256 }) => sha256)).toEqual(shown);
  expect(new Set(shown).size).toBe(3);
  expect(space.list('golden/play')).toEqual(['first.png', 'second.png', 'third.png']);
  expect((await space.gmrun('test')).code).toBe(0);
});

it('lets go of keys after a reload, and after a closed tab', async () => {
  const { space, page, address, finish } = await start(walker());
  await page.keyboard.down('a');
  await stepTo(page, 2);
  await visit(page, address);
  await page.keyboard.down('b');
  await stepTo(page, 3);
  const tab = await page.context().newPage();
  await page.close();
  await visit(tab, address);
  await stepTo(tab, 4);
  await finish(tab);
  expect(space.text('play.txt')).toBe('2 press a\n+1 release a\n+0 press b\n+1 release b\n+0 capture end\n');
});

it('shows loss of focus, waits, and does not record the click that restores it', async () => {
  const { space, page, finish } = await start(walker());
  await page.keyboard.down('a');
  await stepTo(page, 2);
  // A browser with no window never loses focus by itself. This is what it sends when it does, and on coming back.
  await page.evaluate(() => {
    document.querySelector('#play').click();
    for (const type of ['blur', 'focus']) dispatchEvent(new Event(type));
  });
  await page.getByText('does not have the keyboard').waitFor();
  await page.waitForTimeout(300);
  expect(await page.locator('#status').innerText()).toContain('frame 2,');
  await page.locator('#cover').click();
  await page.locator('#status', { hasNotText: 'frame 2,' }).waitFor();
  expect(await page.locator('#cover').isHidden()).toBe(true);
  await finish();
  expect(space.text('play.txt')).toContain('2 press a\n+1 release a\n');
  expect(space.text('play.txt')).not.toContain('mouse_left');
});

it('takes input from one tab at a time', async () => {
  const { space, page, address, finish } = await start(walker());
  const tab = await page.context().newPage();
  await visit(tab, address);
  await page.keyboard.press('a');
  await page.keyboard.press('F9');
  await page.getByText('Another tab has the controls').waitFor();
  await tab.keyboard.down('b');
  await stepTo(tab, 2);
  await press(page, 'Take the controls');
  await reaches(page, 2);
  await stepTo(page, 3);
  await finish();
  expect(space.text('play.txt')).toBe('2 press b\n+1 release b\n+0 capture end\n');
});

it("asks the player a game's dialogs, and shows its messages", async () => {
  const step = `if (keyboard_check_pressed(vk_space)) {
    var sure = show_question("Sure?"), age = get_integer("Age?", 3);
    show_debug_message(name + " " + string(sure ? 1 : 0) + " " + string(age)); show_message("<b>Bye</b>"); }`;
  const { space, page, finish } = await start(scripted({ create: 'name = get_string("Name?", "Bo")', step }));
  expect(await page.getByLabel('Name?').inputValue()).toBe('Bo');
  await page.getByLabel('Name?').fill('Ada "A"');
  await page.keyboard.press('Enter');
  await reaches(page, 1);
  await page.keyboard.down('Space');
  await page.keyboard.press('F8');
  await press(page, 'No');
  await page.getByLabel('Age?').fill('36');
  await press(page, 'OK');
  await page.getByText('The game says: <b>Bye</b>').waitFor();
  await reaches(page, 2);
  expect(await finish()).toBe(0);
  expect((await space.gmrun('run --recording play.txt')).stdout).toBe('Ada "A" 0 36\n');
});

it('gives Tab to the game, and lets the keyboard leave with F6', async () => {
  const { space, page, exited } = await start(walker());
  await page.keyboard.press('Tab');
  await stepTo(page, 2);
  for (const key of ['F6', 'Tab', 'Enter']) await page.keyboard.press(key);
  await reaches(page, 3);
  for (const key of ['F6', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await exited).toBe(0);
  expect(space.text('play.txt')).toBe('2 press tab\n+0 release tab\n+1 capture end\n');
});

it('saves the last input when its terminal closes', async () => {
  const { space, page, child, exited } = await start(walker());
  await page.keyboard.down('a');
  await stepTo(page, 2);
  child.kill('SIGHUP');
  expect(await exited).toBe(0);
  expect(space.text('play.txt')).toBe('2 press a\n+0 capture end\n');
});

it('adds no test after a game error, unless the player rewinds', async () => {
  const game = scripted({ step: 'if (keyboard_check(vk_space)) show_error("boom", true);' });
  for (const rewinds of [false, true]) {
    const { space, page, finish, told } = await start(game);
    await markShown(page, 'fine');
    await page.keyboard.down('Space');
    await page.keyboard.press('F9');
    await page.getByText('boom').waitFor();
    if (rewinds) await press(page, 'Go to fine');
    expect([await finish(), space.has('gmrun.config.json')]).toEqual(rewinds ? [0, true] : [3, false]);
    await page.getByText(rewinds ? 'added the test play' : 'no test was added').waitFor();
    expect(told().includes('added the test')).toBe(rewinds);
    expect((await space.gmrun('run --recording play.txt')).code).toBe(rewinds ? 0 : 3);
  }
});

it('says that an invalid suite got no test, and adds it once the suite is mended', async () => {
  const { space, page, finish, told } = await start(walker());
  space.write('gmrun.config.json', '{ "tests": [');
  await press(page, 'Finish');
  await page.getByText(/no test was added: .*gmrun.config.json/).waitFor();
  expect(told()).not.toContain('added');
  space.write('gmrun.config.json', {});
  expect(await finish()).toBe(0);
  expect((await space.gmrun('test')).code).toBe(0);
});

it('presses a held gamepad anew after a rewind, and lets go when it is unplugged', async () => {
  const { space, page, finish } = await start(walker(), '--gamepad');
  await page.evaluate(`navigator.getGamepads = () => [
    { mapping: '', buttons: [], axes: [1] }, { mapping: 'standard', buttons: [{ pressed: true }], axes: [0.52] }]`);
  await stepTo(page, 4);
  await page.getByLabel('Timeline').fill('1');
  await reaches(page, 1);
  await stepTo(page, 2);
  await page.evaluate('navigator.getGamepads = () => [null]');
  await stepTo(page, 3);
  await finish();
  expect(space.text('play.txt')).toBe(
    '2 press gp_face1\n+0 axis gp_axislh 0.5\n+1 release gp_face1\n+0 axis gp_axislh 0\n+0 capture end\n',
  );
});

it.each([
  [1.5, '64x48', 128],
  [2, '1920x1080', 1920],
  [3, '64x48', 192],
])('at a density of %d, shows %s in whole pixels and records the one clicked', async (density, size, shownWidth) => {
  const options = { deviceScaleFactor: density, viewport: { width: 1280, height: 800 } };
  const { space, page, finish } = await start(walker(), `--window-size ${size}`, options);
  const { x, y, width } = await page.locator('canvas').boundingBox();
  expect(width * density).toBeCloseTo(shownWidth, 1);
  const scale = width / Number.parseInt(size, 10);
  await page.mouse.click(x + 41.5 * scale, y + 33.5 * scale);
  await stepTo(page, 2);
  await finish();
  expect(space.text('play.txt')).toContain('2 move 41 33\n+0 press mouse_left\n');
});
