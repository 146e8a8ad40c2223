import { type EnumMember, type MemberExpression, newDefinition } from '../syntax.ts';
import { resolve } from './expressions.ts';
import type { Site } from './names.ts';

const maximumReferenceDepth = 100;

export function enumMemberValue(site: Site, member: EnumMember): bigint {
  const { enumValues, diagnostics } = site.symbols;
  const known = enumValues.get(member);
  if (known !== undefined) return known;
  if (enumValues.has(member) || site.symbols.enumDepth > maximumReferenceDepth) {
    diagnostics.report(member.at, 'this enum value depends on itself, or on too many others');
    return 0n;
  }
  enumValues.set(member, undefined);
  site.symbols.enumDepth++;
  const value = baseValue(site, member) + BigInt(member.distance);
  site.symbols.enumDepth--;
  enumValues.set(member, value);
  return value;
}

function baseValue(site: Site, { base }: EnumMember): bigint {
  if (!base) return 0n;
  const value = resolve(site, base);
  if (value.kind === 'asset') return BigInt(value.asset.index);
  if (value.kind === 'constant' && typeof value.value !== 'string' && Number.isFinite(Number(value.value))) {
    return typeof value.value === 'bigint' ? value.value : BigInt(Math.trunc(Number(value.value)));
  }
  site.symbols.diagnostics.report(base.at, 'an enum value must be a constant number');
  return 0n;
}

/** The value of `Enum.member`, or undefined when the owner is not an enum. */
export function enumValue(site: Site, { owner, name, at }: MemberExpression): bigint | undefined {
  if (owner.kind !== 'name') return undefined;
  const members = site.symbols.declarations.enums.get(owner.name);
  if (!members) {
    const builtin = site.symbols.constant(`${owner.name}.${name}`);
    return builtin === undefined ? undefined : BigInt(builtin);
  }
  const member = members.get(name);
  if (member) return enumMemberValue(site, member);
  if (site.symbols.isGameVariable(owner.name)) return undefined;
  site.symbols.diagnostics.report(at, `the enum ${owner.name} has no member ${name}`);
  return 0n;
}

/** Works out every enum in the order written, which finds faults in those that nothing uses. */
export function checkEnums(symbols: Site['symbols']): void {
  const site = { symbols, scope: newDefinition('') };
  for (const members of symbols.declarations.enums.values()) {
    for (const member of members.values()) enumMemberValue(site, member);
  }
}
