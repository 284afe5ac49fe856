import { randomSource } from '../../random.mjs';

/** Two columns with a header, as an instrument or a spreadsheet saves them. */
function csv(rows, seed) {
  const random = randomSource(seed);
  const lines = ['x,y'];
  for (let row = 0; row < rows; row++) {
    const x = random.uniform(0, 1000);
    lines.push(`${x.toFixed(4)},${(2.5 * x + 40 * random.normal()).toFixed(4)}`);
  }
  return `${lines.join('\n')}\n`;
}

const sums = (columns) => columns.map((values) => values.reduce((sum, value) => sum + value, 0));

export default [
  {
    name: 'Read a CSV',
    goal: 3,
    digits: 15,
    sides: {
      async r2lab(rows, seed) {
        const { createEngine } = await import('../../../dist/engine.js');
        const engine = await createEngine();
        const text = csv(rows, seed);
        return {
          run: () => engine.readTable(text),
          answer: (table) => sums(table.columns.map(({ values }) => values)),
        };
      },
      async udsv(rows, seed) {
        const { inferSchema, initParser } = await import('udsv');
        const text = csv(rows, seed);
        return { run: () => initParser(inferSchema(text)).typedCols(text), answer: sums };
      },
    },
  },
];
