import { GameFault } from '../game/errors.ts';
import { builtinVariables } from '../game/names/variables.ts';
import type { Playback } from '../playback/index.ts';
import type { Instance } from '../runner/instance.ts';
import type { Runner } from '../runner/runner.ts';
import type { NativeVariable } from '../vm/host.ts';
import type { Json, ValueWriter } from './value-writer.ts';

/** Views and the backgrounds of 1.4. */
const arrayLength = 8;
/** Butterscotch's schema has these under its own names. */
const dumpedElsewhere =
  /^(x|y|depth|visible|solid|persistent|alarm|room|sprite_index|image_(index|speed|.scale|angle|alpha|blend|single))$/;

interface Readable {
  readonly name: string;
  readonly array: boolean;
  readonly variable: NativeVariable<Runner>;
}

/** Reads the builtin variables that a game can set. The others follow from them, or from the platform. */
export class BuiltinState {
  private readonly run: Runner;
  private readonly writer: ValueWriter;
  private readonly readable: readonly Readable[];

  constructor({ run, library }: Playback, writer: ValueWriter) {
    this.run = run;
    this.writer = writer;
    this.readable = [...builtinVariables(run.game.version)].flatMap(([name, { readOnly, array }]) => {
      const isState =
        (!readOnly || name === 'path_index') && !name.startsWith('argument') && !dumpedElsewhere.test(name);
      const variable = isState && !library.lacksVariable(name) ? library.variable(name) : undefined;
      return variable ? { name, array, variable } : [];
    });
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
    const valueAt = (variable: Readable['variable'], index: number): Json => {
      try {
        return this.writer.value(variable.get(this.run, owner as never, index));
      } catch (error) {
        if (error instanceof GameFault) return null;
        throw error;
      }
    };
    return Object.fromEntries(
      all.map(({ name, array, variable }) => [
        name,
        array ? Array.from({ length: arrayLength }, (_, index) => valueAt(variable, index)) : valueAt(variable, 0),
      ]),
    );
  }
}
