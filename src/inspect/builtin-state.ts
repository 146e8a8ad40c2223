import { GameFault } from '../game/errors.ts';
import { builtinVariables } from '../game/names/variables.ts';
import type { Playback } from '../playback/index.ts';
import type { Instance } from '../runner/instance.ts';
import type { Runner } from '../runner/runner.ts';
import type { NativeVariable } from '../vm/host.ts';
import type { Value } from '../vm/values.ts';
import type { Json, ValueWriter } from './value-writer.ts';

/** Views and the backgrounds of 1.4. */
export const arrayLength = 8;
/** Butterscotch's schema has these under its own names. */
const dumpedElsewhere =
  /^(x|y|depth|visible|solid|persistent|alarm|room|sprite_index|image_(index|speed|.scale|angle|alpha|blend))$/;

export interface Readable {
  readonly name: string;
  readonly array: boolean;
  readonly variable: NativeVariable<Runner>;
}

/** The builtin variables that a game can set. The others follow from them, or from the platform. */
export function stateVariables({ run, library }: Playback): Readable[] {
  return [...builtinVariables(run.game.version)].flatMap(([name, { readOnly, array }]) => {
    const isState = (!readOnly || name === 'path_index') && !name.startsWith('argument') && name !== 'image_single';
    const variable = isState && !library.lacksVariable(name) ? library.variable(name) : undefined;
    return variable ? { name, array, variable } : [];
  });
}

/** Undefined where reading it is an error. */
export function readBuiltin(run: Runner, { variable }: Readable, owner: Instance, index: number): Value {
  try {
    return variable.get(run, owner as never, index);
  } catch (error) {
    if (error instanceof GameFault) return undefined;
    throw error;
  }
}

/** Writes the builtin variables that a dump has no other place for. */
export class BuiltinState {
  private readonly run: Runner;
  private readonly writer: ValueWriter;
  private readonly readable: readonly Readable[];

  constructor(playback: Playback, writer: ValueWriter) {
    this.run = playback.run;
    this.writer = writer;
    this.readable = stateVariables(playback).filter(({ name }) => !dumpedElsewhere.test(name));
  }

  ofInstance(instance: Instance): Json {
    const hasBody = this.run.room.physics?.world.bodies.has(instance) === true;
    const own = this.readable.filter(
      ({ name, variable }) => variable.perInstance && (hasBody || !name.startsWith('phy_')),
    );
    return this.read(own, instance);
  }

  global(): Json {
    return this.read(
      this.readable.filter(({ variable }) => !variable.perInstance),
      this.run.scratchInstance(),
    );
  }

  private read(all: readonly Readable[], owner: Instance): Json {
    const valueAt = (it: Readable, index: number): Json => this.writer.value(readBuiltin(this.run, it, owner, index));
    return Object.fromEntries(
      all.map((it) => [
        it.name,
        it.array ? Array.from({ length: arrayLength }, (_, index) => valueAt(it, index)) : valueAt(it, 0),
      ]),
    );
  }
}
