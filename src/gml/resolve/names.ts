import { Scope } from '../../game/bytecode.ts';
import type { NamedAsset } from '../api.ts';
import { entryName, type FunctionDefinition, type NameExpression } from '../syntax.ts';
import type { Symbols } from './symbols.ts';
import { call, constant, type Place, type Value, type Variable, variable } from './values.ts';

/** Where an expression stands. */
export interface Site {
  readonly symbols: Symbols;
  readonly scope: FunctionDefinition;
  /** The functions whose declarations code generation has passed. */
  readonly entries?: ReadonlyMap<FunctionDefinition, unknown>;
}

export const scopeKeywords: ReadonlyMap<string, number> = new Map([
  ['self', Scope.self],
  ['other', Scope.other],
  ['all', Scope.all],
  ['noone', Scope.noone],
  ['global', Scope.global],
]);

const numberedArguments = 16;

export function argumentElement(index: number): Place {
  return { kind: 'element', base: variable('argument', Scope.argument), indices: [constant(index)] };
}

export function argumentPlace(index: number): Place {
  return index < numberedArguments ? variable(`argument${index}`, Scope.argument) : argumentElement(index);
}

/** A local that has the name of an argument is that argument. */
export function declaredPlace({ scope }: Site, name: string): Place {
  const index = scope.parameters.indexOf(name);
  return index < 0 ? variable(name, Scope.local) : argumentPlace(index);
}

/** A local, a static or a named argument. */
export function ownPlace(site: Site, { name, isLocal }: NameExpression): Place | undefined {
  const isDeclared = isLocal || (site.symbols.quirks.localsAreHoisted && site.scope.locals.has(name));
  if (isDeclared || site.scope.parameters.includes(name)) return declaredPlace(site, name);
  return site.scope.statics.has(name) ? variable(name, Scope.static) : undefined;
}

/** A variable that is not the function's own, written with no owner. */
export function freeVariable({ symbols }: Site, name: string): Variable {
  const builtin = symbols.variables.get(name);
  if (builtin?.scope !== 'global') {
    return variable(name, !builtin && symbols.declarations.globalVariables.has(name) ? Scope.global : Scope.self);
  }
  const builtinScope = name === 'argument' ? Scope.argument : Scope.builtin;
  const owner = symbols.quirks.builtinScope ? builtinScope : Scope.self;
  return { kind: 'variable', name, owner, dotted: false, builtinGlobal: true };
}

/** The name under which a function of the game is called from here, if it is known when compiling. */
export function gameFunction({ symbols, scope, entries }: Site, name: string): string | undefined {
  for (let around: FunctionDefinition | undefined = scope; around; around = around.outer) {
    const declared = around.functions.get(name);
    if (declared && (declared.hoisted || entries?.has(declared)))
      return symbols.isTakenByBuiltin(name) ? undefined : entryName(declared);
    if (!symbols.quirks.seesOuterFunctions) break;
  }
  const entry = symbols.scriptFunctions.get(name);
  return entry === undefined || symbols.isTakenByBuiltin(name) ? undefined : entry;
}

/** The value of `self`, `other` or `global`, which is a call once there are structs. */
export function scopeValue({ symbols: { quirks } }: Site, scope: number): Value {
  if (quirks.selfAndOtherAreIds && (scope === Scope.self || scope === Scope.other)) return variable('id', scope);
  if (quirks.functionSyntax && scope === Scope.self) return call('@@This@@');
  if (quirks.functionSyntax && scope === Scope.other) return call('@@Other@@');
  return quirks.globalIsCall && scope === Scope.global ? call('@@Global@@') : constant(scope);
}

function assetValue({ symbols: { quirks } }: Site, asset: NamedAsset): Value {
  const typed = asset.kind === 'instance' ? quirks.pushesScriptReferences : quirks.pushesAssetReferences;
  return typed ? { kind: 'asset', asset } : constant(asset.index);
}

function functionValue(site: Site, name: string): Value | undefined {
  const { symbols } = site;
  if (!symbols.quirks.functionSyntax) {
    const index = symbols.scripts.get(name);
    return index === undefined ? undefined : constant(index);
  }
  const own = gameFunction(site, name);
  const { pushesScriptReferences, seesOuterFunctions } = symbols.quirks;
  const typed = pushesScriptReferences && (seesOuterFunctions || own === symbols.scriptFunctions.get(name));
  if (own !== undefined) return { kind: 'reference', name: own, typed };
  const isNative =
    (!symbols.isGameVariable(name) || symbols.isTakenByBuiltin(name)) &&
    !symbols.variables.has(name) &&
    symbols.isNativeFunction(name);
  return isNative ? { kind: 'reference', name, typed: false } : undefined;
}

function keywordValue(site: Site, { name, at }: NameExpression): Value | undefined {
  const scope = scopeKeywords.get(name);
  if (scope !== undefined) return scopeValue(site, scope);
  switch (name) {
    case 'true':
    case 'false':
      return constant(name === 'true');
    case '_GMLINE_':
      return constant(at.line);
    case '_GMFILE_':
      return constant(topOf(site.scope).path);
    case '_GMFUNCTION_':
      return constant(entryName(site.scope));
    default:
      return undefined;
  }
}

function topOf(scope: FunctionDefinition): FunctionDefinition {
  return scope.outer ? topOf(scope.outer) : scope;
}

/** What a name means, when that is not a variable and not a function. */
export function fixedValue(site: Site, expression: NameExpression): Value | undefined {
  const { symbols } = site;
  const { name } = expression;
  const asset = symbols.assets.get(name);
  if (asset && asset.kind !== 'script') return assetValue(site, asset);
  const builtin = symbols.scriptFunctions.has(name) ? undefined : symbols.constant(name);
  return builtin === undefined ? keywordValue(site, expression) : constant(builtin);
}

export function resolveName(site: Site, expression: NameExpression): Value {
  const { name } = expression;
  return (
    ownPlace(site, expression) ?? fixedValue(site, expression) ?? functionValue(site, name) ?? freeVariable(site, name)
  );
}
