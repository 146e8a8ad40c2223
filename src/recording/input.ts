/** Something that the player does just before a step. Keys are virtual-key codes and buttons `mb_*` or `gp_*` values. */
export type InputEvent =
  /** `text` is what a press types, where that is not the key's own character. */
  | { readonly kind: 'key'; readonly key: number; readonly down: boolean; readonly text?: string }
  | { readonly kind: 'mouseButton'; readonly button: number; readonly down: boolean }
  /** In window pixels. */
  | { readonly kind: 'mouseMove'; readonly x: number; readonly y: number }
  | { readonly kind: 'wheel'; readonly up: boolean }
  | { readonly kind: 'gamepadButton'; readonly button: number; readonly down: boolean }
  | { readonly kind: 'gamepadAxis'; readonly axis: number; readonly value: number }
  | { readonly kind: 'seed'; readonly seed: number }
  /** The reply to the next dialog. */
  | { readonly kind: 'answer'; readonly text: string };
