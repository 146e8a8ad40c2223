import { InputError } from './errors.ts';

/** The dotted parts of a GameMaker version, such as [1, 4, 1763], [2, 3] or [2024, 13]. Absent parts are 0. */
export type GmVersion = readonly number[];

export function parseVersion(text: string): GmVersion {
  const parts = /^\d+(\.\d+){0,3}$/.test(text) ? text.split('.').map(Number) : [];
  if (parts[0] !== 1 && parts[0] !== 2 && !(parts[0] >= 2022)) {
    throw new InputError(`"${text}" is not a GameMaker version; write one like 1.4.1763, 2.3 or 2024.13`);
  }
  return parts;
}

export function formatVersion(version: GmVersion): string {
  return version.join('.');
}

export function compareVersions(a: GmVersion, b: GmVersion): number {
  for (let part = 0; part < Math.max(a.length, b.length); part++) {
    const difference = (a[part] ?? 0) - (b[part] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** `from` is the first version inside the range, and `before` the first one past it. */
export interface VersionRange {
  readonly from?: string;
  readonly before?: string;
}

export function isInRange(version: GmVersion, { from, before }: VersionRange): boolean {
  if (from !== undefined && compareVersions(version, parseVersion(from)) < 0) return false;
  return before === undefined || compareVersions(version, parseVersion(before)) < 0;
}
