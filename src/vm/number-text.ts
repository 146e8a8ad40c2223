/** A number with a fixed count of decimals, rounded from its exact binary value. */
export function formatFixed(value: number, decimals: number, tiesToEven: boolean): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? 'inf' : '-inf';
  const places = Math.min(decimals, 99);
  if (Math.abs(value) >= 1e21) return BigInt(value) + (places > 0 ? `.${'0'.repeat(places)}` : '');
  if (tiesToEven && isTie(value, places)) {
    const towardsZero = value.toFixed(places + 1).slice(0, places > 0 ? -1 : -2);
    if (Number(towardsZero.at(-1)) % 2 === 0) return towardsZero;
  }
  return value.toFixed(places);
}

/** Only an odd multiple of 2^-(places + 1) ends in a 5 just past the last place. */
function isTie(value: number, places: number): boolean {
  return Math.abs((value * 2 ** (places + 1)) % 2) === 1;
}

/** A number as `string` prints it. */
export function formatNumber(value: number, tiesToEven: boolean): string {
  if (Number.isSafeInteger(value)) return String(value);
  return formatFixed(value, Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? 0 : 2, tiesToEven);
}

/** C's `%g`, for a finite number. */
export function formatGeneral(value: number, digits: number): string {
  if (Object.is(value | 0, value) && digits >= 10) return String(value);
  const [mantissa, power] = value.toExponential(digits - 1).split('e');
  const exponent = Number(power);
  const trimmed = (text: string): string => (text.includes('.') ? text.replace(/\.?0*$/, '') : text);
  if (exponent < -4 || exponent >= digits) return `${trimmed(mantissa)}e${power[0]}${power.slice(1).padStart(2, '0')}`;
  return Object.is(value, -0) ? '-0' : trimmed(formatFixed(value, digits - 1 - exponent, true));
}
