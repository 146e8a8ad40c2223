import type { Notice } from '../../game/notices.ts';
import type { SerializedFrame } from '../../graphics/serialized/frame.ts';

export interface Order {
  readonly serialized: SerializedFrame;
  /** Whether alpha is dropped, as it is from the window. */
  readonly isOpaque: boolean;
}

export interface Painted {
  readonly png: Uint8Array;
  readonly sha256: string;
  /** What the rasteriser reported of it. */
  readonly notices: readonly Notice[];
}

/** `fault` is the game's, and `bug` is gmrun's. */
export type Answer = Painted | { readonly fault: string } | { readonly bug: string };
