import type { PlacedAnimation, PlacedText, RoomInstance } from './rooms.ts';

/** How an item lies in its panel. */
export interface Fit {
  /** One of nine points, row by row from the top left. */
  readonly anchor: number;
  readonly stretchesWidth: boolean;
  readonly stretchesHeight: boolean;
  readonly tilesAcross: boolean;
  readonly tilesDown: boolean;
  readonly keepsAspect: boolean;
}

/** Its position is an offset from its anchor. */
export type UiItem = { readonly fit: Fit } & (
  | { readonly kind: 'instance'; readonly placed: RoomInstance }
  | { readonly kind: 'sprite' | 'sequence'; readonly placed: PlacedAnimation }
  | { readonly kind: 'text'; readonly placed: PlacedText }
);

/** A length has one of Yoga's units. A choice is one of Yoga's numbers. */
export type StyleValue = number | { readonly unit: number; readonly value: number };

export interface UiPanel {
  readonly kind: 'panel';
  readonly name: string;
  readonly visible: boolean;
  /** By the names of a flex panel's struct. */
  readonly style: Readonly<Record<string, StyleValue>>;
  /** The first is drawn on top. */
  readonly children: readonly (UiPanel | UiItem)[];
}

export interface UiLayerAsset {
  readonly space: 'display' | 'viewports';
  readonly root: UiPanel;
}

export function instancesIn({ children }: UiPanel): RoomInstance[] {
  return children.flatMap((child) =>
    child.kind === 'panel' ? instancesIn(child) : child.kind === 'instance' ? child.placed : [],
  );
}
