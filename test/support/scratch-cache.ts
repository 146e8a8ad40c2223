import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps the tests out of the user's cache. It cannot lie in this repository, which holds the demo. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'gmrun-test-cache-'));
  process.env.GMRUN_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
