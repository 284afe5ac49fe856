import { tableText } from '../tables.mjs';

/** Of x and y, which are the last two columns. */
const sums = (columns) => columns.slice(-2).map((values) => values.reduce((sum, value) => sum + value, 0));

const ours = (style, decimals) => async (rows, seed) => {
  const { createEngine } = await import('../../../dist/engine.js');
  const engine = await createEngine();
  const text = tableText(style, rows, seed, decimals);
  return { run: () => engine.readTable(text), answer: (table) => sums(table.columns.map(({ values }) => values)) };
};

const udsv = (style) => async (rows, seed) => {
  const { inferSchema, initParser } = await import('udsv');
  const text = tableText(style, rows, seed);
  return { run: () => initParser(inferSchema(text)).typedCols(text), answer: sums };
};

const besideUdsv = (name, style, goal, sizes) => ({
  name,
  goal,
  sizes,
  digits: 15,
  sides: { r2lab: ours(style), udsv: udsv(style) },
});

/** No peer reads these, so they are held to three times our own time for the same numbers as a plain CSV. */
const besidePlain = (name, style, decimals) => ({
  name,
  goal: 1 / 3,
  sizes: [1_000_000],
  digits: 15,
  sides: { r2lab: ours(style, decimals), 'r2lab, plain CSV': ours('plain', decimals) },
});

export default [
  besideUdsv('Read a CSV', 'plain', 3),
  besideUdsv('Read distinct quoted labels', 'labels', 2, [400_000]),
  besideUdsv('Read ISO date-times', 'times', 2, [400_000]),
  besidePlain('Read currency', 'currency', 2),
  besidePlain('Read aligned spaces', 'aligned'),
  besidePlain('Read JSON records', 'json'),
];
