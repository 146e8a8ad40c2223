import { builtinConstants } from '../../game/names/constants.ts';
import { assetKinds, assetsOf } from '../../runner/assets.ts';
import type { Runner } from '../../runner/runner.ts';
import { scriptIndexOf } from '../../vm/script-index.ts';
import { Handle, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, demand, int, maybeIndex, optional, parameter, text } from '../kit/parameters.ts';

interface Asset {
  readonly kind: string;
  readonly index: number;
}

/** The `asset_*` constants whose names are not those of their kinds. */
const constantNames: Readonly<Record<string, string>> = { tileset: 'tiles', animcurve: 'animationcurve' };

class Catalogue {
  readonly types: ReadonlyMap<string, number>;
  readonly tags: Map<string, string[]>;
  private readonly run: Runner;
  private readonly known = new Map<string, Asset>();

  constructor(run: Runner) {
    const constants = builtinConstants(run.game.version);
    const nameOf = (kind: string): string =>
      kind === 'tileset' && !run.quirks.layers ? 'background' : (constantNames[kind] ?? kind);
    this.run = run;
    this.types = new Map(assetKinds.map((kind) => [kind, constants.get(`asset_${nameOf(kind)}`)?.value ?? -1]));
    this.tags = new Map([...run.game.tags].map(([name, tags]) => [name, [...tags]]));
    for (const kind of assetKinds.toReversed())
      for (const asset of this.list(kind)) this.known.set(this.nameOf(asset) ?? '', asset);
  }

  list(kind: string): Asset[] {
    const assets = assetsOf(this.run, kind);
    const indices = Array.from({ length: assets?.length ?? 0 }, (_, index) => index).filter(
      (index) => assets?.nameAt(index) !== undefined,
    );
    return indices.map((index) => ({
      kind,
      index: kind === 'script' ? scriptIndexOf(this.run.quirks, index) : index,
    }));
  }

  nameOf({ kind, index }: Asset): string | undefined {
    return this.run.vm.host.assetName(kind, index)?.replace(/^gml_GlobalScript_/, '');
  }

  /** A function comes before a script file of the same name. */
  find(name: string): Asset | undefined {
    const fn = this.run.vm.functions.script(name);
    const asset = fn ? { kind: 'script', index: fn.index } : this.known.get(name);
    if (asset && (fn || this.nameOf(asset) === name)) return asset;
    return name.startsWith('__new')
      ? assetKinds.flatMap((kind) => this.list(kind)).find((made) => this.nameOf(made) === name)
      : undefined;
  }

  kindOf(type: number): string {
    return [...this.types].find(([, known]) => known === type)?.[0] ?? '';
  }
}

const catalogueOf = (run: Runner): Catalogue => run.service(Catalogue);
const handleOf = (run: Runner, asset: Asset | undefined): Value =>
  asset ? run.vm.handle(asset.kind, asset.index) : -1;
const tagList = parameter((value) =>
  (Array.isArray(value) ? value : [value]).flatMap((tag): string[] => (typeof tag === 'string' ? [tag] : [])),
);

/** The tags of an asset given by name, by handle, or by index and type. They may be edited. */
function tagsOf(run: Runner, asset: Value, type: number | undefined): string[] | undefined {
  demand(
    run,
    typeof asset === 'string' || asset instanceof Handle || type !== undefined,
    'an index needs the type of its asset',
  );
  const catalogue = catalogueOf(run);
  const kind = asset instanceof Handle ? asset.kind : catalogue.kindOf(type ?? -2);
  const found = typeof asset === 'string' ? catalogue.find(asset) : { kind, index: maybeIndex.convert(asset, run) };
  const name = found && catalogue.nameOf(found);
  if (name !== undefined && !catalogue.tags.has(name)) catalogue.tags.set(name, []);
  return name === undefined ? undefined : catalogue.tags.get(name);
}

function tagged(run: Runner, wanted: string[]): string[] {
  return [...catalogueOf(run).tags]
    .filter(([, tags]) => tags.some((tag) => wanted.includes(tag)))
    .map(([name]) => name);
}

/** Returns whether anything changed. */
function retag(tags: string[] | undefined, change: (tags: string[]) => string[]): boolean {
  if (!tags) return false;
  const changed = [...new Set(change(tags))];
  return tags.splice(0, tags.length, ...changed).length !== changed.length;
}

const withTags = [anything, tagList, optional(int)] as const;

export const assetBuiltins: readonly Builtin[] = [
  builtin('asset_get_index', [text], (run, name) => handleOf(run, catalogueOf(run).find(name))),
  builtin('asset_get_type', [anything], (run, asset) => {
    const kind = asset instanceof Handle ? asset.kind : catalogueOf(run).find(run.vm.display(asset))?.kind;
    return catalogueOf(run).types.get(kind ?? '') ?? -1;
  }),
  builtin('asset_get_ids', [int], (run, type) =>
    catalogueOf(run)
      .list(catalogueOf(run).kindOf(type))
      .map((asset) => handleOf(run, asset)),
  ),
  builtin('asset_get_tags', [anything, optional(int)], (run, asset, type) => [...(tagsOf(run, asset, type) ?? [])]),
  builtin(
    'asset_has_tags',
    withTags,
    (run, asset, wanted, type) => wanted.length > 0 && wanted.every((tag) => tagsOf(run, asset, type)?.includes(tag)),
  ),
  builtin('asset_has_any_tag', withTags, (run, asset, wanted, type) =>
    wanted.some((tag) => tagsOf(run, asset, type)?.includes(tag)),
  ),
  builtin('asset_add_tags', withTags, (run, asset, added, type) =>
    retag(tagsOf(run, asset, type), (tags) => [...tags, ...added]),
  ),
  builtin('asset_remove_tags', withTags, (run, asset, gone, type) =>
    retag(tagsOf(run, asset, type), (tags) => tags.filter((tag) => !gone.includes(tag))),
  ),
  builtin(
    'asset_clear_tags',
    [anything, optional(int)],
    (run, asset, type) => tagsOf(run, asset, type)?.splice(0) !== undefined,
  ),
  builtin('tag_get_assets', [tagList], tagged),
  builtin('tag_get_asset_ids', [tagList, int], (run, wanted, type) => {
    const assets = tagged(run, wanted).map((name) => catalogueOf(run).find(name));
    return assets.filter((asset) => asset?.kind === catalogueOf(run).kindOf(type)).map((asset) => handleOf(run, asset));
  }),
];
