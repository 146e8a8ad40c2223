import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or the UTF-16 that a byte order mark names. A byte that fits neither becomes U+FFFD and harms no other. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
