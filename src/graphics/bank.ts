import { GameFault } from '../game/errors.ts';
import type { AssetList } from '../game/game-data.ts';

/**
 * One kind of asset as a run sees it. An asset is never changed: `set` puts another in its place.
 * The exception is a sprite's nine-slice, which may follow a struct of the game's.
 */
export class Bank<Asset> {
  /** Grows whenever an asset is added, replaced or deleted, so that what was worked out from one can be renewed. */
  revision = 0;
  private readonly kind: string;
  private readonly assets: (Asset | undefined)[];

  constructor(kind: string, assets: AssetList<Asset>) {
    this.kind = kind;
    this.assets = [...assets];
  }

  /** One past the highest index. */
  get length(): number {
    return this.assets.length;
  }

  get(index: number): Asset | undefined {
    return index >= 0 ? this.assets[index] : undefined;
  }

  require(index: number): Asset {
    const asset = this.get(index);
    if (asset === undefined) throw new GameFault(`Trying to use non-existing ${this.kind} ${index}.`);
    return asset;
  }

  add(asset: Asset): number {
    this.revision++;
    return this.assets.push(asset) - 1;
  }

  set(index: number, asset: Asset | undefined): void {
    this.revision++;
    this.assets[index] = asset;
  }

  indexOf(asset: Asset | undefined): number {
    return asset === undefined ? -1 : this.assets.indexOf(asset);
  }

  findIndex(matches: (asset: Asset) => boolean): number {
    return this.assets.findIndex((asset) => asset !== undefined && matches(asset));
  }
}
