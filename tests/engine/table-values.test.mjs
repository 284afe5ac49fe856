import { expect, test } from 'vitest';
import { engine, refusal } from './support.mjs';
import { day } from './table-cases.mjs';

const _ = Number.NaN;

test.each([
  [['0.5', '0.7'], { '0,35': 0.35, '０．３５': 0.35, '1,234': 1.234, '−2×10⁻³': -0.002, '5 kg': _, '': _, '9:30': _ }],
  [['0,5', '0,7'], { 0.35: 0.35, '1,234': 1.234, 1.093: 1.093 }],
  [['950,5', '1.200,5'], { 1.093: 1093 }],
  [['5%', '7%'], { '6%': 6, 6: 6, '6 kg': _ }],
  [['14:00', '15:00'], { '14:30': 14.5, '2:30 PM': 14.5, '14:30:36': 14.51, 14.25: 14.25 }],
  [['14:00:00', '15:00:00'], { '14:30': 52_200 }],
  [['2:03.5', '2:40.1'], { '2:30': 150 }],
  [['22:00', '23:00', '0:00'], { '0:30': 24.5, '21:00': 21, '26:00': 26 }],
  [
    ['25/03/2021', '26/03/2021'],
    {
      '05/04/2021': day('2021-04-05'),
      '2021年4月5日': day('2021-04-05'),
      '5 Apr': day('2021-04-05'),
      20210405: day('2021-04-05'),
      7: _,
    },
  ],
  [['2021-03-04 06:00', '2021-03-04 09:00'], { '7:30': day('2021-03-04T07:30') }],
])('a value typed for the column %j', async (cells, typed) => {
  const { columns, formats } = await engine.readTable(['n\tv', ...cells.map((cell, i) => `${i}\t${cell}`)].join('\n'));
  for (const [text, value] of Object.entries(typed))
    expect(engine.readValue(text, formats[1], columns[1].values[1]), text).toBe(value);
});

test('a format that no table gave is refused', () => {
  expect(refusal(() => engine.readValue('1', { kind: 'number' })).code).toBe('invalid_input');
});
