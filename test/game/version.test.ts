import { expect, test } from 'vitest';
import { isInRange, parseVersion } from '../../src/game/version.ts';

test('versions order by their parts, not as text', () => {
  expect(isInRange(parseVersion('2024.13'), { from: '2024.8' })).toBe(true);
  expect(isInRange(parseVersion('2.3'), { before: '2.3.0' })).toBe(false);
  expect(isInRange(parseVersion('2.3.7'), { from: '2.3', before: '2022.1' })).toBe(true);
});

test.each(['', 'two', '2.', '3.1', '24.13'])('"%s" is refused as a version', (text) => {
  expect(() => parseVersion(text)).toThrow('is not a GameMaker version');
});
