import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** A page in the Chromium that is on the PATH. An error in the page fails the test. */
export async function openPage(options = {}) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = ['chromium', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const page = await (await browser.newContext(options)).newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    // The recorder refuses a request with one of these, and its page says why.
    if (message.type() === 'error' && !/status of (400|409)/.test(message.text())) errors.push(message.text());
  });
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return page;
}
