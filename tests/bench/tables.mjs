// The texts that the reading jobs time. Each has a header, and an x and a y in every row.
import { randomSource } from '../random.mjs';

const lines = (header, write) => (points) => `${header}\n${points.map(write).join('\n')}\n`;
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const timeOf = (row) => new Date(Date.UTC(2024, 0, 1) + row * 61_000).toISOString();

const writers = {
  plain: lines('x,y', ([x, y]) => `${x},${y}`),
  labels: lines('sample,x,y', ([x, y], row) => `"Plot ${row}, north",${x},${y}`),
  times: lines('time,x,y', ([x, y], row) => `${timeOf(row)},${x},${y}`),
  currency: lines('x,y', (point) => point.map((value) => dollars.format(value).replace(/.*,.*/, '"$&"')).join()),
  aligned: lines('           x           y', (point) => point.map((value) => value.padStart(12)).join('')),
  json: (points) => JSON.stringify(points.map(([x, y]) => ({ x: Number(x), y: Number(y) }))),
};

/** The same seed gives the same numbers in every style. */
export function tableText(style, rows, seed, decimals = 4) {
  const random = randomSource(seed);
  const points = Array.from({ length: rows }, () => {
    const x = random.uniform(0, 1000);
    return [x, 2.5 * x + 40 * random.normal()].map((value) => value.toFixed(decimals));
  });
  return writers[style](points);
}
