import { type Codec, pointerList, record, text, versioned } from '../codec.ts';

/** FEDS: each kind of filter or effect, described in JSON. */
export const storedEffects: Codec<readonly { name: string; json: string }[]> = versioned(
  pointerList(record({ name: text, json: text })),
);
