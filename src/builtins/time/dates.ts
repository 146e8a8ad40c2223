import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { int, real } from '../kit/parameters.ts';
import {
  daysInMonth,
  type FullMoment,
  isLeapYear,
  type Moment,
  secondsOf,
  secondsPerDay,
  toDatetime,
  toMoment,
  toSeconds,
  unixEpoch,
} from './calendar.ts';

/** Every run starts at noon on 1 January 2020. */
const startSeconds = 1577880000;

const now = (run: Runner): number => toDatetime(startSeconds + Math.floor(run.clock.read() / 1e6));
const timeOf = ({ hour, minute, second }: Moment): number => hour * 3600 + minute * 60 + second;
const two = (value: number): string => String(value).padStart(2, '0');

// The virtual platform has the formats of the United States.
const dateText = ({ year, month, day }: Moment): string => `${month}/${day}/${year}`;
const timeText = ({ hour, minute, second }: Moment): string =>
  `${hour % 12 || 12}:${two(minute)}:${two(second)} ${hour < 12 ? 'AM' : 'PM'}`;

/** A function of a date, and what it gives for one outside the known years. */
function ofMoment(name: string, invalid: Value, body: (moment: FullMoment) => Value): Builtin {
  return builtin(name, [real], (_, datetime) => {
    const moment = toMoment(datetime);
    return moment ? body(moment) : invalid;
  });
}

/** A day that the new month lacks carries into the next. */
function increment(unit: string, part: keyof Moment, size: number): Builtin {
  return builtin(`date_inc_${unit}`, [real, int], (_, datetime, count) => {
    const moment = toMoment(datetime);
    return moment ? toDatetime(secondsOf({ ...moment, [part]: moment[part] + count * size })) : -1;
  });
}

function isValid({ year, month, day, hour, minute, second }: Moment): boolean {
  const within = (value: number, low: number, high: number): boolean => value >= low && value <= high;
  return (
    year >= 1970 &&
    within(day, 1, daysInMonth(year, month)) &&
    within(hour, 0, 23) &&
    within(minute, 0, 59) &&
    within(second, 0, 59)
  );
}

class Timezone {
  choice = 0;
}

const unitsInDays = { week: 7, day: 1, hour: 1 / 24, minute: 1 / 1440, second: 1 / secondsPerDay } as const;
const parts = ['year', 'month', 'day', 'hour', 'minute', 'second', 'weekday'] as const;
const invalidText = 'invalid time';
const sixParts = [int, int, int, int, int, int] as const;

export const dateBuiltins: readonly Builtin[] = [
  builtin('get_timer', [], (run) => run.clock.read()),
  builtin('date_current_datetime', [], now),
  builtin.moderate('date_create_datetime', sixParts, (_, year, month, day, hour, minute, second) => {
    const seconds = secondsOf({ year, month, day, hour, minute, second });
    if (seconds < 0) throw new GameFault('the date is not between 1970 and 3000');
    return toDatetime(seconds);
  }),
  builtin('date_valid_datetime', sixParts, (_, year, month, day, hour, minute, second) =>
    isValid({ year, month, day, hour, minute, second }),
  ),
  ...parts.map((part) => ofMoment(`date_get_${part}`, -1, (moment) => moment[part])),
  ofMoment('date_get_day_of_year', 0, ({ dayOfYear }) => dayOfYear),
  ofMoment('date_get_week', -1, ({ dayOfYear }) => Math.floor(dayOfYear / 7)),
  ...Object.entries({ hour: 3600, minute: 60, second: 1 }).map(([unit, seconds]) =>
    ofMoment(`date_get_${unit}_of_year`, 0, (moment) =>
      Math.floor(((moment.dayOfYear - 1) * secondsPerDay + timeOf(moment)) / seconds),
    ),
  ),
  ...(['year', 'month', 'day', 'hour', 'minute', 'second'] as const).map((part) => increment(part, part, 1)),
  increment('week', 'day', 7),
  ...Object.entries({ ...unitsInDays, year: 365.25, month: 30.4375 }).map(([unit, days]) =>
    builtin(`date_${unit}_span`, [real, real], (_, from, to) => Math.abs(to - from) / days),
  ),
  builtin('date_compare_datetime', [real, real], (_, a, b) => Math.sign(a - b)),
  builtin('date_compare_date', [real, real], (_, a, b) => Math.sign(Math.floor(a) - Math.floor(b))),
  builtin('date_compare_time', [real, real], (_, a, b) =>
    Math.sign((toSeconds(a) % secondsPerDay) - (toSeconds(b) % secondsPerDay)),
  ),
  builtin('date_date_of', [real], (run, datetime) => {
    if (!run.quirks.timesOfDayHaveDates) return Math.floor(datetime);
    return toSeconds(datetime) < 0 ? -1 : Math.floor(datetime) + toDatetime(0) - unixEpoch;
  }),
  builtin('date_time_of', [real], (run, datetime) => {
    if (!run.quirks.timesOfDayHaveDates) return datetime % 1;
    return toSeconds(datetime) < 0 ? -1 : toDatetime(toSeconds(datetime) % secondsPerDay);
  }),
  ofMoment('date_date_string', invalidText, dateText),
  ofMoment('date_time_string', invalidText, timeText),
  ofMoment('date_datetime_string', invalidText, (moment) => `${dateText(moment)} ${timeText(moment)}`),
  ofMoment('date_days_in_month', 0, ({ year, month }) => daysInMonth(year, month)),
  ofMoment('date_days_in_year', 365, ({ year }) => (isLeapYear(year) ? 366 : 365)),
  ofMoment('date_leap_year', false, ({ year }) => isLeapYear(year)),
  builtin('date_is_today', [real], (run, datetime) => Math.floor(datetime) === Math.floor(now(run))),
  builtin('date_get_timezone', [], (run) => run.service(Timezone).choice),
  builtin('date_set_timezone', [int], (run, choice) => {
    run.service(Timezone).choice = Number(choice !== 0);
    return 0;
  }),
];

export const dateVariables: readonly Variable[] = [
  ...parts.map((part) => globalVariable(`current_${part}`, (run) => toMoment(now(run))?.[part])),
  globalVariable('current_time', (run) => Math.floor(run.clock.read() / 1000)),
  globalVariable('delta_time', (run) => run.clock.wholeDelta),
  globalVariable('fps', (run) => Math.round(run.gameSpeed)),
  globalVariable('fps_real', (run) => run.gameSpeed),
];
