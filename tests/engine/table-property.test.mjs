// Any table, written in any supported style, reads back; and so does any edit of it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from './support.mjs';

const settings = { seed: 20, numRuns: Number(process.env.RUNS ?? 1500) };

const group = (text, mark) => text.replace(/\d(?=(\d{3})+\.)/g, `$&${mark}`);
const swapMarks = (text) => text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
const fixed = (value) => value.toFixed(2);
const numberStyles = {
  plain: String,
  exponent: (value) => value.toExponential(),
  comma: (value) => swapMarks(fixed(value)),
  grouped: (value) => group(fixed(value), ','),
  groupedByPoints: (value) => swapMarks(group(fixed(value), ',')),
  groupedByThinSpaces: (value) => swapMarks(group(fixed(value), '\u202F')),
  accounting: (value) => (value < 0 ? `($${group(fixed(-value), ',')})` : `$${group(fixed(value), ',')}`),
  percent: (value) => `${value}%`,
  fullWidth: (value) =>
    String(value)
      .replace('-', '▲')
      .replace(/[\d.]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  typeset: (value) => value.toExponential().replace(/e\+?/, '×10^').replaceAll('-', '−'),
};

const dateStyle = (write) => (days) => write(...new Date(days * 86_400_000).toISOString().slice(0, 10).split('-'));
const month = (m) => 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')[m - 1];
const dateStyles = {
  iso: dateStyle((y, m, d) => `${y}-${m}-${d}`),
  slashes: dateStyle((y, m, d) => `${y}/${+m}/${+d}`),
  dots: dateStyle((y, m, d) => `${d}.${m}.${y}`),
  named: dateStyle((y, m, d) => `${+d}-${month(m)}-${y}`),
  american: dateStyle((y, m, d) => `${month(m)} ${+d}, ${y}`),
  japanese: dateStyle((y, m, d) => `${y}年${+m}月${+d}日`),
};

const values = {
  number: fc.integer({ min: -99_999_999, max: 99_999_999 }).map((cents) => cents / 100),
  date: fc.integer({ min: -10_000, max: 25_000 }),
  text: fc.constantFrom('train', 'test', 'north east', 'Zoë', '東京', 'a;b', 'c, d', 'say "hi"'),
};
const styles = { number: numberStyles, date: dateStyles, text: { plain: String } };

const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
const join = (mark) => (cells) =>
  cells.map((cell) => (cell.includes(mark[0]) || cell.includes('"') ? quote(cell) : cell)).join(mark);
const transpose = (rows) => rows[0].map((_, i) => rows.map((row) => row[i]));
const listed = (cell) => (/^[-\d.e+]+$/.test(cell) ? cell : cell === '' ? 'null' : quote(cell));
function aligned(rows) {
  const widths = transpose(rows).map((cells) => Math.max(...cells.map((cell) => cell.length), 2));
  return rows.map((row) => row.map((cell, i) => (cell || 'NA').padStart(widths[i])).join('   '));
}

/** Each takes the names and rows as cells, and gives lines. */
const layouts = {
  comma: (rows) => rows.map(join(',')),
  commaAndSpace: (rows) => rows.map(join(', ')),
  quoted: (rows) => rows.map((row) => row.map(quote).join(',')),
  tab: (rows) => rows.map(join('\t')),
  semicolon: (rows) => rows.map(join(';')),
  markdown: (rows) => rows.map((row, i) => `| ${row.join(' | ')} |${i ? '' : `\n${'|---'.repeat(row.length)}|`}`),
  aligned,
  namedLists: (rows) => transpose(rows).map(([name, ...cells]) => `${name} = [${cells.map(listed).join(', ')}]`),
  records: ([names, ...rows]) => [
    `[${rows.map((row) => `{${row.map((cell, i) => `"${names[i]}": ${listed(cell)}`)}}`).join(',\n')}]`,
  ],
  alongRows: (rows) => transpose(rows).map(join('\t')),
};

const column = (rows, kinds, mayLack) =>
  fc.constantFrom(...kinds).chain((kind) =>
    fc.record({
      kind: fc.constant(kind),
      style: fc.constantFrom(...Object.keys(styles[kind])),
      values: fc.array(values[kind], { minLength: rows, maxLength: rows }),
      gap: mayLack && kind !== 'text' ? fc.nat(3 * rows) : fc.constant(-1),
      edited: values[kind],
    }),
  );

const written = fc
  .integer({ min: 5, max: 40 })
  .chain((rows) =>
    fc.record({
      first: column(rows, ['number', 'date'], false),
      others: fc.array(column(rows, ['number', 'number', 'date', 'text'], true), { minLength: 1, maxLength: 3 }),
      layout: fc.constantFrom(...Object.keys(layouts)),
      above: fc.constantFrom('', '\uFEFF', 'Trial results\n\n', '# saved by a logger\n# version 2\n'),
      below: fc.constantFrom('', '\n', '\n\n\n', '\n\nSource: our own work'),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
      row: fc.nat(rows),
    }),
  )
  .map(({ first, others, layout, above, below, lineEnd, row }) => {
    const columns = [first, ...others].map(({ gap, ...column }) => ({
      ...column,
      values: column.values.map((value, i) => (i === gap ? Number.NaN : value)),
    }));
    const cells = columns.map(({ kind, style, values }, i) => [
      ['alpha', 'beta', 'gamma', 'delta'][i],
      ...values.map((value) => (Number.isNaN(value) ? '' : styles[kind][style](value))),
    ]);
    const text = (above + layouts[layout](transpose(cells)).join('\n') + below).replaceAll('\n', lineEnd);
    return { text, row, columns: columns.map(({ kind, values, edited }) => ({ kind, values, edited })) };
  });

const contents = async (text) => (await engine.readTable(text)).columns.map(({ kind, values }) => [kind, [...values]]);

test('any table in any style reads back', () =>
  fc.assert(
    fc.asyncProperty(written, async ({ text, columns }) => {
      expect(await contents(text)).toEqual(columns.map(({ kind, values }) => [kind, values]));
    }),
    settings,
  ));

test('an edit changes its own cells and no others', () =>
  fc.assert(
    fc.asyncProperty(written, async ({ text, row, columns }) => {
      const cells = columns.map(({ edited }, column) => ({ column, value: edited }));
      const expected = columns.map(({ kind, values, edited }) => [kind, Object.assign([...values], { [row]: edited })]);
      expect(await contents(engine.editTable(text, {}, { row, cells }))).toEqual(expected);
    }),
    settings,
  ));

test('every double reads back exactly', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { minLength: 1 }),
      async (doubles) => {
        const text = ['k,v', ...doubles.map((value) => `a,${value}`)].join('\n');
        expect((await contents(text))[1]).toEqual(['number', doubles.map((value) => value + 0)]);
      },
    ),
    settings,
  ));
