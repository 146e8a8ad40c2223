import { Scope } from '../../game/bytecode.ts';
import type { GameData } from '../../game/game-data.ts';
import { builtinVariables } from '../../game/names/variables.ts';
import { text } from '../codec.ts';
import { Pool, type Writer } from '../writer.ts';

interface Chain {
  readonly name: string;
  readonly owner: number;
  /** Offsets of operands. */
  readonly uses: number[];
}

const ownScopes: readonly number[] = [Scope.global, Scope.local, Scope.static];

/** Builds VARI and FUNC while code is written, linking each use of a name to the next. */
export class SymbolTable {
  private readonly writer: Writer;
  private readonly game: GameData;
  private readonly builtins: ReadonlyMap<string, unknown>;
  private readonly variables = new Map<string, Chain>();
  private readonly functions = new Map<string, Chain>();
  private readonly ids = new Pool<string>();

  constructor(writer: Writer, game: GameData) {
    this.writer = writer;
    this.game = game;
    this.builtins = builtinVariables(game.version);
    for (const name of ['prototype', '@@array@@', 'arguments']) this.ids.indexOf(name);
  }

  /** Writes the operand. `flags` are its top bits. */
  useVariable(name: string, scope: number, flags: number): void {
    const owner = ownScopes.includes(scope) ? scope : Scope.self;
    this.ids.indexOf(name);
    this.use(this.variables, name, owner, flags);
  }

  useFunction(name: string): void {
    this.use(this.functions, name, 0, 0);
  }

  private use(chains: Map<string, Chain>, name: string, owner: number, flags: number): void {
    const { writer } = this;
    const key = `${owner} ${name}`;
    const chain = chains.get(key) ?? { name, owner, uses: [] };
    chains.set(key, chain);
    const last = chain.uses.at(-1);
    if (last !== undefined) writer.patch(last, (writer.bytes[last + 3] << 24) | (writer.position - last));
    chain.uses.push(writer.position);
    // The last use holds the name's string instead of a distance.
    writer.u32(flags | writer.strings.indexOf(name));
  }

  /** VARI. */
  writeVariables(): void {
    const { writer, ids } = this;
    writer.u32(ids.entries.length);
    writer.u32(ids.entries.length);
    writer.u32(this.game.code.reduce((most, entry) => Math.max(most, entry?.localCount ?? 0), 1));
    for (const { name, owner, uses } of this.variables.values()) {
      const isBuiltin = owner === Scope.self && (this.builtins.has(name) || /^argument\d+$/.test(name));
      text.write(writer, name);
      for (const word of [owner, isBuiltin ? Scope.builtin : ids.indexOf(name), uses.length, uses[0] - 4])
        writer.u32(word);
    }
  }

  /** FUNC. */
  writeFunctions(): void {
    const { writer } = this;
    writer.u32(this.functions.size);
    for (const { name, uses } of this.functions.values()) {
      text.write(writer, name);
      writer.u32(uses.length);
      writer.u32(uses[0] - (writer.layout.sequences ? 0 : 4));
    }
    if (!writer.layout.noLocalsList) this.writeLocals();
  }

  private writeLocals(): void {
    const { writer } = this;
    const roots = this.game.code.filter((entry) => entry?.offset === 0).filter((entry) => entry !== undefined);
    writer.u32(roots.length);
    for (const { name, block } of roots) {
      const locals = new Set(['arguments']);
      for (const instruction of block.instructions()) {
        if ('variable' in instruction && instruction.variable.scope === Scope.local)
          locals.add(instruction.variable.name);
      }
      writer.u32(locals.size);
      text.write(writer, name);
      for (const local of locals) {
        writer.u32(this.ids.indexOf(local));
        text.write(writer, local);
      }
    }
  }
}
