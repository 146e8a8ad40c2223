import { createRequire } from 'node:module';

/** Loaded on first use, as few games need it and it is slow to load. */
export function digest(algorithm: 'md5' | 'sha1', bytes: Uint8Array): string {
  return createRequire(import.meta.url)('node:crypto')
    .createHash(algorithm)
    .update(bytes)
    .digest('hex');
}
