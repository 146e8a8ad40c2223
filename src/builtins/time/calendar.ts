/** A GML datetime counts days from 30 December 1899. The virtual platform keeps UTC. */
export const unixEpoch = 25569;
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

/** The official runner knows the times from 1970 to January 3001. */
const lastSecond = 32536850399;

/** Seconds from 1970, or -1 outside the known years. A part out of its range carries into the next. */
export function secondsOf({ year, month, day, hour, minute, second }: Moment): number {
  const wholeYear = year + Math.floor((month - 1) / 12);
  let days = firstDayOf(wholeYear) - unixEpoch + day - 1;
  for (let earlier = 1; earlier <= (((month - 1) % 12) + 12) % 12; earlier++) days += daysInMonth(wholeYear, earlier);
  return known(days * secondsPerDay + hour * 3600 + minute * 60 + second);
}

const known = (seconds: number): number => (seconds >= 0 && seconds <= lastSecond ? seconds : -1);

export const toSeconds = (datetime: number): number => known(Math.trunc((datetime - unixEpoch) * secondsPerDay));

/** A datetime lies in the middle of its second, so that rounding never moves it to another. */
export const toDatetime = (seconds: number): number => (seconds + 0.5) / secondsPerDay + unixEpoch;

export interface FullMoment extends Moment {
  readonly dayOfYear: number;
  readonly weekday: number;
}

export function toMoment(datetime: number): FullMoment | undefined {
  const seconds = toSeconds(datetime);
  if (seconds < 0) return undefined;
  const [days, time] = [Math.floor(seconds / secondsPerDay) + unixEpoch, seconds % secondsPerDay];
  let year = 1971 + Math.floor((days - unixEpoch) / 365.2425);
  while (firstDayOf(year) > days) year--;
  const dayOfYear = days - firstDayOf(year) + 1;
  let [month, day] = [1, dayOfYear];
  for (; day > daysInMonth(year, month); month++) day -= daysInMonth(year, month);
  const clock = { hour: Math.floor(time / 3600), minute: Math.floor(time / 60) % 60, second: time % 60 };
  return { year, month, day, ...clock, dayOfYear, weekday: (((days + 6) % 7) + 7) % 7 };
}
