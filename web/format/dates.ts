export const millisecondsPerDay = 86_400_000;

/** Days since 1970 as an ISO date, with as much of the time as it has. Empty where no date is so far away. */
export function isoDate(days: number): string {
  const date = new Date(Math.round(days * millisecondsPerDay));
  if (Number.isNaN(date.getTime())) return '';
  return date
    .toISOString()
    .replace(/(T00:00:00\.000|:00\.000|\.000)?Z$/, '')
    .replace('T', ' ');
}

/** The inverse of `isoDate`; NaN for any other text. */
export function parseIsoDate(text: string): number {
  const [, year, month, day, hour = 0, minute = 0, second = 0] =
    /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?)?$/.exec(text.trim()) ?? [];
  const midnight = new Date(0);
  midnight.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  if (midnight.getUTCMonth() !== Number(month) - 1) return Number.NaN;
  return (
    midnight.getTime() / millisecondsPerDay + (Number(hour) * 3600 + Number(minute) * 60 + Number(second)) / 86_400
  );
}
