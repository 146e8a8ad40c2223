import { BuiltinLibrary } from '../builtins/library.ts';
import { type Instruction, Scope } from '../game/bytecode.ts';
import { missingEffect } from '../game/effects.ts';
import type { GameData } from '../game/game-data.ts';
import { forEachInstruction } from '../game/instructions.ts';
import { type Notice, NoticeLog, type ShownNotice, show } from '../game/notices.ts';
import type { RoomLayer } from '../game/rooms.ts';
import { extensionFunctions, scriptsByCallName } from '../game/scripts.ts';
import { formatVersion } from '../game/version.ts';
import { compileShader } from '../glsl/index.ts';
import { faultOf, hasSource } from '../graphics/shaders.ts';
import { Allowances, type LoadedGame, type RunOptions, stubsOf } from '../playback/index.ts';
import { ExactBackend } from '../raster/exact/backend.ts';
import { Runner } from '../runner/runner.ts';
import { defaultSettings } from '../runner/settings.ts';
import { FatalFault } from '../vm/errors.ts';
import { isIntrinsic } from '../vm/translate/calls.ts';
import { translate } from '../vm/translate/translate.ts';

export interface Use {
  readonly name: string;
  /** Call sites. */
  readonly calls: number;
  /** The code entries that hold them. */
  readonly from: readonly string[];
}

export interface GameAudit {
  readonly game: string;
  readonly gmVersion: string;
  readonly unknown: readonly Use[];
  readonly approximate: readonly Use[];
  readonly inert: readonly Use[];
  readonly stubbed: readonly Use[];
  readonly unsupported: readonly string[];
  /** All that is unknown or unsupported. The audit passes when each is allowed. */
  readonly notices: readonly (ShownNotice & { readonly allowed: boolean })[];
}

type Sites = Map<string, string[]>;

function layersOf(game: GameData): RoomLayer[] {
  return game.rooms.flatMap((room) => room?.layers ?? []);
}

function missingEffects(game: GameData): Notice[] {
  const used = layersOf(game).flatMap(({ effect }) => (effect?.enabled ? effect.type : []));
  return used.flatMap((type) => missingEffect(game, type) ?? []);
}

function unusableShaders({ shaders }: GameData): Notice[] {
  return shaders.flatMap((shader): Notice | [] => {
    const compiled = shader && hasSource(shader) ? compileShader(shader) : undefined;
    return !shader || typeof compiled === 'object'
      ? []
      : { topic: 'shader', subject: shader.name, detail: faultOf(shader, compiled) };
  });
}

/** What a game's assets may hold that gmrun would ignore. */
const assetChecks: readonly ((game: GameData) => readonly Notice[])[] = [
  (game) => game.unsupported.filter((notice) => show(notice).kind !== 'approximate'),
  missingEffects,
  unusableShaders,
];

function functionNamedBy(instruction: Instruction): string | undefined {
  if (instruction.op === 'call' || instruction.op === 'pushfunction') return instruction.name;
  return instruction.op === 'pushref' ? instruction.functionName : undefined;
}

function findSites(game: GameData): { functions: Sites; variables: Set<string> } {
  const functions: Sites = new Map();
  const variables = new Set<string>();
  const ownScopes: readonly number[] = [Scope.local, Scope.global, Scope.static];
  forEachInstruction(game, (instruction, entry) => {
    const name = functionNamedBy(instruction);
    if (name !== undefined && !functions.get(name)?.push(entry.name)) functions.set(name, [entry.name]);
    if ('variable' in instruction && !ownScopes.includes(instruction.variable.scope)) {
      variables.add(instruction.variable.name);
    }
  });
  return { functions, variables };
}

/** What the declarations make of calls whose first argument is a string literal, which is pushed last. */
function literalNotices(game: GameData, library: BuiltinLibrary): Notice[] {
  const scripts = scriptsByCallName(game);
  const notices: Notice[] = [];
  let literal: string | undefined;
  forEachInstruction(game, (instruction) => {
    if (instruction.op === 'call' && literal !== undefined && !scripts.has(instruction.name)) {
      const notice = library.function(instruction.name)?.noticeOfLiteral?.(game, literal);
      if (notice) notices.push(notice);
    }
    if (instruction.op !== 'conv')
      literal = instruction.op === 'push' && instruction.type === 's' ? instruction.value : undefined;
  });
  return notices;
}

/** A room's physics world is as approximate as one made by a call. */
function physicsRooms({ rooms }: GameData): Use[] {
  const from = rooms.flatMap((room) => (room?.physics ? room.name : []));
  return from.length > 0 ? [{ name: 'physics world', calls: from.length, from }] : [];
}

function untranslatable({ data, folder }: LoadedGame, library: BuiltinLibrary): Notice[] {
  const host = { gameFolder: folder, backend: new ExactBackend(), print: (): void => {}, notice: (): void => {} };
  const { vm } = new Runner(data, library, defaultSettings, host);
  return data.code.flatMap((entry, index): Notice[] => {
    try {
      if (entry) translate(vm, entry, vm.functions.ofCode(index));
      return [];
    } catch (error) {
      if (error instanceof FatalFault) return [{ topic: 'bad-code', subject: entry?.name, detail: error.message }];
      throw error;
    }
  });
}

export function byCalls(a: Pick<Use, 'name' | 'calls'>, b: Pick<Use, 'name' | 'calls'>): number {
  return b.calls - a.calls || (a.name < b.name ? -1 : 1);
}

/** What a game needs that gmrun lacks or only approximates. No game code runs. */
export function auditGame(
  game: LoadedGame,
  options: Pick<RunOptions, 'stub' | 'stubNative' | 'allow'> = {},
): GameAudit {
  const { data } = game;
  const library = new BuiltinLibrary(data);
  const scripts = scriptsByCallName(data);
  const { allow, stubNative } = options;
  const [given, declared] = [stubsOf(options.stub), extensionFunctions(data)];
  const stubFor = (name: string): unknown =>
    given(name) ?? (declared.has(name) && (stubNative || declared.get(name)?.isElsewhere));
  const { functions, variables } = findSites(data);
  const uses = [...functions]
    .filter(([name]) => !scripts.has(name) && !isIntrinsic(name))
    .map(([name, sites]) => ({ name, calls: sites.length, from: [...new Set(sites)] }))
    .sort(byCalls);
  const having = (status: string): Use[] =>
    uses.filter(({ name }) => (library.function(name)?.status ?? (stubFor(name) ? 'stubbed' : 'unknown')) === status);
  const unknown = having('unknown');
  const isCalled = ({ name }: { name: string }): boolean => unknown.some((use) => use.name === name);
  const extensions = data.extensions.filter(({ files }) =>
    files.some((file) => file.kind === 'native' && file.functions.some(isCalled)),
  );
  const gaps = new NoticeLog();
  for (const name of variables) if (library.lacksVariable(name) && !stubFor(name)) gaps.report('unknown', name);
  for (const notice of assetChecks.flatMap((check) => check(data))) gaps.add(notice);
  for (const { name } of extensions) gaps.report('native-extension', name);
  for (const notice of untranslatable(game, library)) gaps.add(notice);
  for (const notice of literalNotices(data, library)) gaps.add(notice);
  const notices = [...unknown.map(({ name }): Notice => ({ topic: 'unknown', subject: name })), ...gaps.all];
  const allowances = new Allowances({ allow });
  return {
    game: game.name,
    gmVersion: formatVersion(data.version),
    unknown,
    approximate: [...having('approximate'), ...physicsRooms(data)],
    inert: having('inert'),
    stubbed: having('stubbed'),
    unsupported: gaps.all.map(show).map(({ kind, what }) => (kind === 'unknown' ? `variable ${what}` : what)),
    // An extension matters only through its functions, which have notices of their own.
    notices: notices.map((it) => ({ ...show(it), allowed: it.topic === 'native-extension' || allowances.covers(it) })),
  };
}
