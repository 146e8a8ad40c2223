// Where the library keeps what no call of its own reaches, in 32-bit words from the start of each object. These offsets,
// and the edits of older-rules.ts, hold for one build of it only, which the hash names.

import { createHash } from 'node:crypto';

const version = '7.0.0';
const sha256 = '0fec184ff92c37cb644169bf0734a5feb90c07c8c9531b95f581e860c0593fce';

export function checkBuild(wasm: Uint8Array, file: string): void {
  if (createHash('sha256').update(wasm).digest('hex') !== sha256)
    throw new Error(`${file} is not that of liquidfun-wasm ${version}, which gmrun's physics needs; reinstall gmrun`);
}

export const BodyWord = {
  type: 0,
  position: 3,
  angle: 18,
  velocity: 20,
  spin: 22,
  force: 23,
  firstEdge: 32,
  inverseMass: 34,
  inverseInertia: 36,
  linearDamping: 37,
  angularDamping: 38,
  gravityScale: 39,
  sleepTime: 40,
} as const;

/** Each pair is for the first fixture and the second. */
export const ContactWord = { flags: 1, next: 3, edges: [4, 8], fixtures: [12, 13], children: [14, 15] } as const;
/** A bit of a contact's flags that the library leaves alone. */
export const spareContactFlag = 0x8000;
export const EdgeWord = { previous: 2 } as const;
export const FixtureWord = { body: 2, proxies: 7 } as const;
export const ProxyWord = { id: 6, size: 7 } as const;
export const ParticleSystemWord = { userData: 37 } as const;
export const GroupDefinitionWord = { shapes: 11 } as const;
