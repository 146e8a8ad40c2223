import type { NineSlice } from '../../game/images.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy, numericValue, wrongType } from '../../vm/convert.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, int } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';

const unsliced: NineSlice = { enabled: false, left: 0, top: 0, right: 0, bottom: 0, tileModes: [0, 0, 0, 0, 0] };

function wholeNumber(value: Value): number {
  return Math.max(0, (numericValue(value) ?? 0) | 0);
}

/** Reads a struct as it is drawn, since changing the struct changes every sprite that has it. */
class LiveNineSlice implements NineSlice {
  readonly struct: Struct;
  private readonly run: Runner;

  constructor(run: Runner, struct: Struct) {
    this.run = run;
    this.struct = struct;
  }

  get enabled(): boolean {
    return isTruthy(this.field('enabled'));
  }

  get left(): number {
    return wholeNumber(this.field('left'));
  }

  get top(): number {
    return wholeNumber(this.field('top'));
  }

  get right(): number {
    return wholeNumber(this.field('right'));
  }

  get bottom(): number {
    return wholeNumber(this.field('bottom'));
  }

  get tileModes(): readonly number[] {
    const modes = this.field('tilemode');
    return Array.isArray(modes) ? modes.map(wholeNumber) : unsliced.tileModes;
  }

  private field(name: string): Value {
    return this.run.vm.variables.get(this.struct, name);
  }
}

function structFrom(run: Runner, { enabled, left, top, right, bottom, tileModes }: NineSlice): Struct {
  return structOf(run, { enabled, left, top, right, bottom, tilemode: [...tileModes] });
}

function attach(run: Runner, index: number, struct: Value): void {
  if (!(struct instanceof Struct)) throw wrongType('a nine-slice struct', struct);
  const { sprites } = run.graphics;
  sprites.set(index, { ...sprites.require(index), nineSlice: new LiveNineSlice(run, struct) });
}

export function nineSliceStruct(run: Runner, index: number): Value {
  const asset = run.graphics.sprites.get(index);
  if (!asset) return -1;
  if (asset.nineSlice instanceof LiveNineSlice) return asset.nineSlice.struct;
  const struct = structFrom(run, asset.nineSlice ?? unsliced);
  attach(run, index, struct);
  return struct;
}

/** The settings as they now are, no longer tied to a struct. */
export function detached({ enabled, left, top, right, bottom, tileModes }: NineSlice): NineSlice {
  return { enabled, left, top, right, bottom, tileModes };
}

export const nineSliceBuiltins: readonly Builtin[] = [
  builtin.moderate('sprite_nineslice_create', [], (run) => structFrom(run, unsliced)),
  builtin('sprite_get_nineslice', [int], nineSliceStruct),
  builtin('sprite_set_nineslice', [int, anything], attach),
];
