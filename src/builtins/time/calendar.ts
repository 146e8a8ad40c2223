/** A GML datetime counts days from 30 December 1899. The virtual platform keeps UTC. */
const unixEpoch = 25569;
export const secondsPerDay = 86400;

export interface Moment {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

export const isLeapYear = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

export function daysInMonth(year: number, month: number): number {
  return [31, isLeapYear(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
}

function firstDayOf(year: number): number {
  const leapDaysBefore = (of: number): number =>
    Math.floor((of - 1) / 4) - Math.floor((of - 1) / 100) + Math.floor((of - 1) / 400);
  return unixEpoch + 365 * (year - 1970) + leapDaysBefore(year) - leapDaysBefore(1970);
}

/** A part out of its range carries into the next. */
export function toDatetime({ year, month, day, hour, minute, second }: Moment): number {
  const wholeYear = year + Math.floor((month - 1) / 12);
  let days = firstDayOf(wholeYear) + day - 1;
  for (let earlier = 1; earlier <= (((month - 1) % 12) + 12) % 12; earlier++) days += daysInMonth(wholeYear, earlier);
  return days + (hour * 3600 + minute * 60 + second) / secondsPerDay;
}

/** Whole seconds, forgiving the rounding of a fraction of a day. */
export function toSeconds(datetime: number): number {
  return Math.floor(Math.max(-1e8, Math.min(1e8, datetime || 0)) * secondsPerDay + 0.01);
}

export function toMoment(datetime: number): Moment & { readonly dayOfYear: number; readonly weekday: number } {
  const wholeDays = Math.floor(toSeconds(datetime) / secondsPerDay);
  const time = toSeconds(datetime) - wholeDays * secondsPerDay;
  // A bare time of day counts as one on 1 January 1970.
  const days = wholeDays < unixEpoch ? wholeDays + unixEpoch : wholeDays;
  let year = 1971 + Math.floor((days - unixEpoch) / 365.2425);
  while (firstDayOf(year) > days) year--;
  const dayOfYear = days - firstDayOf(year) + 1;
  let [month, day] = [1, dayOfYear];
  for (; day > daysInMonth(year, month); month++) day -= daysInMonth(year, month);
  const clock = { hour: Math.floor(time / 3600), minute: Math.floor(time / 60) % 60, second: time % 60 };
  return { year, month, day, ...clock, dayOfYear, weekday: (((days + 6) % 7) + 7) % 7 };
}
