export const secondsPerDay = 86_400;
export const millisecondsPerDay = 1000 * secondsPerDay;

/** Days since 1970 as an ISO date, with as much of the time as it has. Empty where no date is so far away. */
export function isoDate(days: number): string {
  const date = new Date(Math.round(days * millisecondsPerDay));
  if (Number.isNaN(date.getTime())) return '';
  return date
    .toISOString()
    .replace(/(T00:00:00\.000|:00\.000|\.000)?Z$/, '')
    .replace('T', ' ');
}

export const yearOf = (days: number) => new Date(Math.round(days * millisecondsPerDay)).getUTCFullYear();

const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** An ISO date or month without its year, in a form that spreadsheets read: 28-May. */
export const withoutYear = (iso: string) =>
  iso.replace(/^\d{4}-(\d\d)(?:-0?(\d\d?))?/, (_, month, day) => (day ? `${day}-` : '') + months[month - 1]);

/** Seconds as h:mm, with hours that count on past 24, and the seconds where there are some or they are wanted. */
export function clockTime(seconds: number, wantsSeconds: boolean): string {
  const time = Math.round(Math.abs(seconds) * 1000);
  if (!(time < 1e15)) return '';
  const [, minutes, whole, fraction] = /:(\d\d):(\d\d)\.(\d*?)0*Z/.exec(new Date(time).toISOString()) ?? [];
  const rest = fraction ? `:${whole}.${fraction}` : wantsSeconds || whole !== '00' ? `:${whole}` : '';
  return `${seconds < 0 && time > 0 ? '-' : ''}${Math.floor(time / 3_600_000)}:${minutes}${rest}`;
}

export const secondsInUnit = { second: 1, minute: 60, hour: 3600, day: secondsPerDay, year: 365.25 * secondsPerDay };

export type TimeUnit = keyof typeof secondsInUnit;

export const timeUnits = Object.keys(secondsInUnit) as TimeUnit[];
