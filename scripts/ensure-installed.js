// Lets `npm test` and `npm start` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const root = new URL('..', import.meta.url);
if (!existsSync(new URL('node_modules/esbuild', root))) execSync('npm ci', { cwd: root, stdio: 'inherit' });
