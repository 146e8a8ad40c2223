/** Asset and code indices here are -1 for none. Colours are 0xBBGGRR, with alpha apart, from 0 to 1. */
export interface RoomAsset {
  readonly name: string;
  readonly caption: string;
  readonly width: number;
  readonly height: number;
  readonly speed: number;
  readonly persistent: boolean;
  readonly colour: number;
  readonly drawColour: boolean;
  readonly creationCode: number;
  readonly viewsEnabled: boolean;
  readonly clearViewBackground: boolean;
  readonly clearDisplayBuffer: boolean;
  readonly backgrounds: readonly RoomBackground[];
  readonly views: readonly RoomView[];
  /** In creation order. */
  readonly instances: readonly RoomInstance[];
  /** The ids of `instances` with those of the UI layers among them, in the first room of a game that has such. */
  readonly creationOrder?: readonly number[];
  readonly tiles: readonly RoomTile[];
  readonly layers: readonly RoomLayer[];
  /** Present when the room has a physics world. */
  readonly physics?: { readonly gravityX: number; readonly gravityY: number; readonly metresPerPixel: number };
}

export interface RoomBackground {
  readonly visible: boolean;
  readonly foreground: boolean;
  readonly background: number;
  readonly x: number;
  readonly y: number;
  readonly tileX: boolean;
  readonly tileY: boolean;
  readonly speedX: number;
  readonly speedY: number;
  readonly stretch: boolean;
}

export interface RoomView {
  readonly visible: boolean;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly portX: number;
  readonly portY: number;
  readonly portWidth: number;
  readonly portHeight: number;
  readonly borderX: number;
  readonly borderY: number;
  readonly speedX: number;
  readonly speedY: number;
  readonly target: number;
}

export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly colour: number;
  readonly alpha: number;
}

export interface RoomInstance extends Placement {
  readonly id: number;
  readonly object: number;
  readonly angle: number;
  readonly imageSpeed: number;
  readonly imageIndex: number;
  readonly creationCode: number;
  readonly preCreateCode: number;
}

export interface RoomTile extends Placement {
  readonly id: number;
  /** A background in 1.4, and a sprite on an asset layer. */
  readonly source: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

export interface PlacedAsset extends Placement {
  readonly name: string;
  readonly asset: number;
  readonly angle: number;
}

/** A sprite or a sequence on an asset layer. */
export interface PlacedAnimation extends PlacedAsset {
  readonly speed: number;
  readonly speedType: 'framesPerSecond' | 'framesPerGameFrame';
  readonly frame: number;
}

/** `asset` is the font. */
export interface PlacedText extends PlacedAsset {
  readonly text: string;
  readonly originX: number;
  readonly originY: number;
  readonly alignment: number;
  readonly characterSpacing: number;
  readonly lineSpacing: number;
  readonly frameWidth: number;
  readonly frameHeight: number;
  readonly wrap: boolean;
  /** These three are 0 before 2024.14. */
  readonly origin: number;
  readonly paragraphSpacing: number;
  readonly wrapMode: number;
}

export interface LayerEffect {
  readonly type: string;
  readonly enabled: boolean;
  readonly properties: readonly {
    readonly kind: 'real' | 'colour' | 'sampler';
    readonly name: string;
    readonly value: string;
  }[];
}

export type LayerContent =
  | { readonly kind: 'instances'; readonly instanceIds: readonly number[] }
  | {
      readonly kind: 'background';
      readonly visible: boolean;
      readonly foreground: boolean;
      readonly sprite: number;
      readonly tileX: boolean;
      readonly tileY: boolean;
      readonly stretch: boolean;
      readonly colour: number;
      readonly alpha: number;
      readonly frame: number;
      readonly speed: number;
      readonly speedType: 'framesPerSecond' | 'framesPerGameFrame';
    }
  | {
      readonly kind: 'tiles';
      readonly tileset: number;
      readonly columns: number;
      readonly rows: number;
      readonly cells: Uint32Array;
    }
  | {
      readonly kind: 'assets';
      readonly tiles: readonly RoomTile[];
      readonly sprites: readonly PlacedAnimation[];
      readonly sequences: readonly PlacedAnimation[];
      readonly particleSystems: readonly PlacedAsset[];
      readonly texts: readonly PlacedText[];
    }
  /** Effect layers and path layers. */
  | { readonly kind: 'empty' };

export interface RoomLayer {
  readonly name: string;
  readonly id: number;
  readonly depth: number;
  readonly x: number;
  readonly y: number;
  readonly speedX: number;
  readonly speedY: number;
  readonly visible: boolean;
  readonly effect?: LayerEffect;
  readonly content: LayerContent;
}
