import type { Yoga } from 'yoga-layout/load';
import type { GameData } from '../game/game-data.ts';
import { isInRange } from '../game/version.ts';

/** Yoga cannot be loaded in the middle of a frame, so it is loaded for every game that might use it. */
export async function yogaFor(
  { version, source, functionNames, uiLayers = [] }: GameData,
  isDriven: boolean,
): Promise<Yoga | undefined> {
  if (!isInRange(version, { from: '2024.8' })) return undefined;
  const isNamed =
    (source?.texts.map(({ text }) => text) ?? functionNames?.())?.some((text) => text.includes('flexpanel_')) ?? true;
  return isNamed || isDriven || uiLayers.length > 0 ? (await import('yoga-layout/load')).loadYoga() : undefined;
}
