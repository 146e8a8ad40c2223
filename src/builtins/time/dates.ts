import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { int, real } from '../kit/parameters.ts';
import { daysInMonth, isLeapYear, type Moment, secondsPerDay, toDatetime, toMoment, toSeconds } from './calendar.ts';

/** Every run starts at noon on 1 January 2020. */
const startDatetime = 43831.5;

const now = (run: Runner): number => startDatetime + Math.floor(run.clock.read() / 1e6) / secondsPerDay;
const dayOf = (datetime: number): number => Math.floor(toSeconds(datetime) / secondsPerDay);
const timeOf = (datetime: number): number => toSeconds(datetime) - dayOf(datetime) * secondsPerDay;
const two = (value: number): string => String(value).padStart(2, '0');

function dateText(datetime: number): string {
  const { year, month, day } = toMoment(datetime);
  return `${two(month)}/${two(day)}/${two(year % 100)}`;
}

function timeText(datetime: number): string {
  const { hour, minute, second } = toMoment(datetime);
  return [hour, minute, second].map(two).join(':');
}

function addMonths(datetime: number, months: number): number {
  const moment = toMoment(datetime);
  const { year, month } = toMoment(toDatetime({ ...moment, month: moment.month + months, day: 1 }));
  return toDatetime({ ...moment, year, month, day: Math.min(moment.day, daysInMonth(year, month)) });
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
const sixParts = [int, int, int, int, int, int] as const;

export const dateBuiltins: readonly Builtin[] = [
  builtin('get_timer', [], (run) => run.clock.read()),
  builtin('date_current_datetime', [], now),
  builtin.moderate('date_create_datetime', sixParts, (_, year, month, day, hour, minute, second) =>
    toDatetime({ year, month, day, hour, minute, second }),
  ),
  builtin('date_valid_datetime', sixParts, (_, year, month, day, hour, minute, second) =>
    isValid({ year, month, day, hour, minute, second }),
  ),
  ...parts.map((part) => builtin(`date_get_${part}`, [real], (_, datetime) => toMoment(datetime)[part])),
  builtin('date_get_day_of_year', [real], (_, datetime) => toMoment(datetime).dayOfYear),
  builtin('date_get_week', [real], (_, datetime) => Math.floor((toMoment(datetime).dayOfYear - 1) / 7)),
  ...Object.entries({ hour: 3600, minute: 60, second: 1 }).map(([unit, seconds]) =>
    builtin(`date_get_${unit}_of_year`, [real], (_, datetime) =>
      Math.floor(((toMoment(datetime).dayOfYear - 1) * secondsPerDay + timeOf(datetime)) / seconds),
    ),
  ),
  builtin('date_inc_year', [real, int], (_, datetime, years) => addMonths(datetime, 12 * years)),
  builtin('date_inc_month', [real, int], (_, datetime, months) => addMonths(datetime, months)),
  ...Object.entries(unitsInDays).map(([unit, days]) =>
    builtin(`date_inc_${unit}`, [real, int], (_, datetime, count) => datetime + count * days),
  ),
  ...Object.entries({ ...unitsInDays, year: 365.25, month: 30.4375 }).map(([unit, days]) =>
    builtin(
      `date_${unit}_span`,
      [real, real],
      (_, from, to) => Math.abs(toSeconds(to) - toSeconds(from)) / Math.round(days * secondsPerDay),
    ),
  ),
  builtin('date_compare_datetime', [real, real], (_, a, b) => Math.sign(toSeconds(a) - toSeconds(b))),
  builtin('date_compare_date', [real, real], (_, a, b) => Math.sign(dayOf(a) - dayOf(b))),
  builtin('date_compare_time', [real, real], (_, a, b) => Math.sign(timeOf(a) - timeOf(b))),
  builtin('date_date_of', [real], (_, datetime) => dayOf(datetime)),
  builtin('date_time_of', [real], (_, datetime) => timeOf(datetime) / secondsPerDay),
  builtin('date_date_string', [real], (_, datetime) => dateText(datetime)),
  builtin('date_time_string', [real], (_, datetime) => timeText(datetime)),
  builtin('date_datetime_string', [real], (_, datetime) => `${dateText(datetime)} ${timeText(datetime)}`),
  builtin('date_days_in_month', [real], (_, datetime) =>
    daysInMonth(toMoment(datetime).year, toMoment(datetime).month),
  ),
  builtin('date_days_in_year', [real], (_, datetime) => (isLeapYear(toMoment(datetime).year) ? 366 : 365)),
  builtin('date_leap_year', [real], (_, datetime) => isLeapYear(toMoment(datetime).year)),
  builtin('date_is_today', [real], (run, datetime) => dayOf(datetime) === dayOf(now(run))),
  builtin('date_get_timezone', [], (run) => run.service(Timezone).choice),
  builtin('date_set_timezone', [int], (run, choice) => {
    run.service(Timezone).choice = choice;
  }),
];

export const dateVariables: readonly Variable[] = [
  ...parts.map((part) => globalVariable(`current_${part}`, (run) => toMoment(now(run))[part])),
  globalVariable('current_time', (run) => Math.floor(run.clock.read() / 1000)),
  globalVariable('delta_time', (run) => Math.round(run.clock.delta)),
  globalVariable('fps', (run) => Math.round(run.gameSpeed)),
  globalVariable('fps_real', (run) => run.gameSpeed),
];
