import type { QuirkTable } from './rule.ts';

/** Version differences in the syntax that the official compiler takes, and in the instructions that it emits. */
export const compilerQuirks = {
  /** Strings take either quote, may span lines and have no escapes. */
  verbatimStrings: { before: '2', basis: 'the sources of 1.4 projects' },
  /** Functions, structs, statics, exceptions and nested arrays. Before, a script is a single function. */
  functionSyntax: { from: '2.3', basis: 'the bytecode of games before and from 2.3' },
  /** A `var` makes its name local in the whole function, also further up. */
  localsAreHoisted: {
    from: '2.3',
    basis: 'Underanalyzer, and libraries saved by 2024 that rely on it; the boundary is a guess',
  },
  /** `#RRGGBB` is a colour. */
  hashColours: { from: '2.3.7', basis: 'the manual; the boundary is a guess' },
  /** `true` and `false` are booleans rather than the numbers 1 and 0. */
  booleanLiterals: { from: '2.3.7', basis: 'unconfirmed' },
  /** An enum's members are int64 values rather than reals. */
  int64Enums: { from: '2.2.3', basis: "shipped builds of the corpus's source projects" },
  /** `self` and `other` as values are instance ids rather than -1 and -2. */
  selfAndOtherAreIds: { from: '1.4.1763', before: '2.3', basis: "shipped builds of the corpus's source projects" },
  /** A builtin global variable is given the `builtin` scope rather than `self`. */
  builtinScope: { from: '2.3.4', basis: 'unconfirmed' },
  /** Every function ends in `setstatic`. */
  trailingSetStatic: { before: '2.3.2', basis: 'unconfirmed' },
  /** `real` and `string` of a constant are worked out when compiling. */
  foldsConversions: { from: '1.4.1763', basis: 'unconfirmed' },
  /** Array writes are preceded by `setowner`. It matters only with `functionSyntax`. */
  emitsArrayOwners: { before: '2022.2', orOption: 'copyOnWrite', basis: 'unconfirmed' },
  /** An array owner stands for a variable name in one function, rather than for that name anywhere. */
  arrayOwnersByFunction: { from: '2.3.2', basis: 'unconfirmed' },
  /** `&=`, `|=` and `^=` convert their operand to int64 rather than int32. */
  wideBitwiseAssignment: { from: '2.3.2', basis: 'unconfirmed' },
  /** `repeat` counts down with `pushi` and tests the count without a conversion. */
  shortRepeat: { from: '2022.11', basis: 'unconfirmed' },
  /** An asset's name is a typed reference rather than its index. */
  pushesAssetReferences: { from: '2023.8', basis: 'unconfirmed' },
  /** `nameof(name)` is that name as a string. */
  nameofOperator: { from: '2023.6', basis: 'the manual; the boundary is a guess' },
  /** `global` as a value is a call of `@@Global@@`. */
  globalIsCall: { from: '2023.11', basis: 'unconfirmed' },
  /** The names of room instances and of script functions are typed references too. */
  pushesScriptReferences: { from: '2024.2', basis: 'unconfirmed' },
  /** A variable with no owner written is given the `builtin` scope rather than `self`. */
  implicitSelfIsBuiltin: { from: '2024.2', basis: 'unconfirmed' },
  /** A declared function is stored through `self`, and the constructor of a struct literal through `global`. */
  storesFunctionsByOwner: { from: '2024.2', basis: 'unconfirmed' },
  /** The parts of a nested function's name are joined by `@` rather than `_`. */
  atSignInFunctionNames: { from: '2023.11', basis: 'unconfirmed' },
  /** A `throw` in a `catch` block is preceded by a copy of the `finally` block. */
  finallyBeforeThrow: { before: '2024.6', basis: 'unconfirmed' },
  /** A constructor calls `@@SetStatic@@`, and statics count as initialised as soon as their initialisation starts. */
  earlyStatics: { from: '2024.11', basis: 'unconfirmed' },
  /** An event sees the functions that it declares further down. */
  eventsHoistFunctions: { from: '2024.11', basis: "shipped builds of the corpus's source projects" },
  /** A function sees the named functions of all the code around it, rather than finding them as variables. */
  seesOuterFunctions: { from: '2024.13', basis: "shipped builds of the corpus's source projects" },
  /** A call goes to a builtin rather than to the game's function of that name, unless a script has the name too. */
  builtinsHideFunctions: {
    from: '2024.11',
    basis: 'YoYoGames/GameMaker-Bugs, report 13297, and a project that relies on it',
  },
  /** Declared functions are stored without an owner on the stack, and `{}` needs no constructor. */
  compactFunctionDeclarations: { from: '2024.14', basis: 'unconfirmed' },
  /** A function that an event declares is a variable of the instance from its creation on. */
  instancesHaveEventFunctions: { from: '2024.14', basis: 'the manual, Method Variables' },
  /** A template string calls `@@string@@` rather than `string`. */
  templateStringFunction: { from: '2024.14', basis: 'unconfirmed' },
  /** In `make().method(argument)`, the argument is worked out before `make()`. */
  chainedArgumentsFirst: { before: '2024.14.4', basis: 'unconfirmed' },
} as const satisfies QuirkTable;
