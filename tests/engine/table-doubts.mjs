// Tables whose reading rests on all of a column, or on the lines around it. They are written as in table-cases.mjs.
import { column, days, read } from './table-cases.mjs';

const _ = Number.NaN;
const hours = (title, cells, values, notes = ['times_start_again'], overrides = {}) => [
  title,
  column(...cells.split(' ')),
  read(values),
  ['clock_times', ...notes],
  overrides,
];
const seconds = (...parts) => Object.assign(hours(...parts), { 2: read(parts[2], 'v (s)') });

const clocks = [
  hours('past midnight', '22:00 23:00 0:00', [22, 23, 24]),
  hours('the same, as written', '22:00 23:00 0:00', [22, 23, 0], [], { runOn: false }),
  hours('newest first', '1:00 0:00 23:00 22:00', [25, 24, 23, 22]),
  hours('for two nights', '12:00 18:00 0:00 6:00 12:00 18:00 0:00', [12, 18, 24, 30, 36, 42, 48]),
  hours('past 12:59', '11:30 12:30 1:30 2:00', [11.5, 12.5, 13.5, 14]),
  hours('after a night with no readings', '16:00 17:00 18:00 8:00 9:00', [16, 17, 18, 32, 33]),
  hours('bedtimes', '23:30 0:15 22:45 1:00', [23.5, 24.25, 22.75, 25]),
  hours('office hours on two days', '9:00 12:00 15:00 17:00 10:00 16:00', [9, 12, 15, 17, 10, 16]),
  hours('the same, run on', '9:00 12:00 15:00 17:00 10:00 16:00', [9, 12, 15, 17, 34, 40], [], { runOn: true }),
  hours('a second run', '0:00 5:00 10:00 15:00 20:00 0:00 5:00', [0, 5, 10, 15, 20, 0, 5], []),
  hours('lap times', '3:15 2:45 4:00 3:30 2:30', [3.25, 2.75, 4, 3.5, 2.5], []),
  seconds('minutes past the hour', '59:58.5 59:59.5 00:00.5', [3598.5, 3599.5, 3600.5]),
  seconds('a stopwatch past an hour', '40:00 50:00 1:00:00', [2400, 3000, 3600], ['times_in_minutes', 'short_times']),
  seconds('the same, in hours', '40:00 50:00 1:00:00', [144_000, 180_000, 3600], [], { shortTimes: 'hours' }),
  seconds('times of day, some with seconds', '9:20 9:45:30 10:00', [33_600, 35_130, 36_000], ['short_times']),
  hours('in Japanese', '22時 23時 0時 1時30分', [22, 23, 24, 25.5]),
  ['in German', column('23:00 Uhr', '23.30 Uhr', '0 Uhr'), read([23, 23.5, 24]), ['clock_times', 'times_start_again']],
  ...[
    ['durations after a measurement', 'Solve', '10:30 12:15 1:45 2:30', [10.5, 12.25, 1.75, 2.5]],
    ['longer ones', 'Time', '22:15 23:30 1:15 2:15', [22.25, 23.5, 1.25, 2.25]],
    ['durations by name', 'Duration', '22:00 23:00 0:00 1:00', [22, 23, 0, 1]],
    ['a steady clock after a measurement', 'Time', '22:00 23:00 0:00 1:00', [22, 23, 24, 25]],
    ['a clock by name', 'Bedtime', '23:30 0:15 22:45 1:00', [23.5, 24.25, 22.75, 25]],
  ].map(([title, name, cells, values]) => [
    title,
    `a,${name}\n${cells
      .split(' ')
      .map((cell, row) => `${[100, 120, 20, 30][row]},${cell}`)
      .join('\n')}`,
    { a: [100, 120, 20, 30], [name]: values },
    ['clock_times', 'times_start_again'],
  ]),
];

const yearless = (title, cells, dates, overrides = {}) => [
  title,
  column(...cells),
  read(days(...dates)),
  ['dates_without_year'],
  overrides,
];
const spring = ['2001-02-27', '2001-03-09', '2001-03-20'];

const named = (name, cells, values, notes) => [
  `${cells} under ${name}`,
  column(...cells.split(' ')).replace('v', name),
  read(values, name),
  notes,
];

const calendars = [
  named('Year', 'Dec-08 Dec-09 Dec-10', days('2008-12-01', '2009-12-01', '2010-12-01')),
  named('FY', 'Mar-20 Mar-21 Mar-22', days('2020-03-01', '2021-03-01', '2022-03-01')),
  named('Month', '21-Nov 21-Dec 22-Jan', days('2021-11-01', '2021-12-01', '2022-01-01')),
  named('v', 'Dec-99 Dec-00 Dec-01', days('1999-12-01', '2000-12-01', '2001-12-01')),
  named('Month', '31-Jan 28-Feb 31-Mar', days('2001-01-31', '2001-02-28', '2001-03-31'), ['dates_without_year']),
  named('Date', 'Dec-08 Dec-09 Dec-10', days('2001-12-08', '2001-12-09', '2001-12-10'), ['dates_without_year']),
  named('Datum', '27.02 09.03 20.03', days(...spring), ['dates_without_year']),
  named('Day', '1.05 2.25 3.50', [1.05, 2.25, 3.5]),
  yearless(
    'in German',
    ['01. Mrz', '15. März', '01. Mai', '10. Okt'],
    ['2001-03-01', '2001-03-15', '2001-05-01', '2001-10-10'],
  ),
  yearless('days and months', ['27-Feb', '9-Mar', '20-Mar'], spring),
  yearless('with a space', ['27 February', '9 March', '20 March'], spring),
  yearless('months and days', ['Feb-27', 'Mar-09', 'Mar-20'], spring),
  yearless('in words', ['February 27', 'March 9th', 'Tue 20 Mar'], spring),
  yearless('in Japanese', ['2月27日', '3月9日(金)', '３月２０日'], spring),
  yearless('in a leap year', ['27-Feb', '9-Mar'], ['2004-02-27', '2004-03-09'], { leapYear: true }),
  yearless('with a leap day', ['28-Feb', '29-Feb', '1-Mar'], ['2004-02-28', '2004-02-29', '2004-03-01']),
  yearless('past New Year', ['20-Dec', '30-Dec', '9-Jan'], ['2001-12-20', '2001-12-30', '2002-01-09']),
  yearless('with times', ['5 Mar 06:00', '5 Mar 18:00'], ['2001-03-05T06:00', '2001-03-05T18:00']),
  ['in digits', 'Date,v\n2/27,1\n3/9,4\n3/20,2', { Date: days(...spring), v: [1, 4, 2] }, ['dates_without_year']],
  [
    'between spaces',
    'Day v\n27 Feb 1\n9 Mar 4\n20 Mar 2',
    { Day: days(...spring), v: [1, 4, 2] },
    ['dates_without_year'],
  ],
  ['fractions', column('1/2', '1/4', '3/8'), read(['1/2', '1/4', '3/8']), ['unreadable_column']],
  ...[
    ['01:30+02:00', '01:30+01:00'],
    ['01:30 -0400', '01:30 -0500'],
    ['01:30 CEST', '01:30 CET'],
    ['01:30+05:30', '02:00+05'],
  ].map((times) => [
    `the offsets of ${times}`,
    column(...times.map((time) => `2023-10-29 ${time}`)),
    read([1.5, 2.5].map((hour) => days('2023-10-29')[0] + hour / 24)),
    ['utc_offsets'],
  ]),
];

const strays = [
  [
    'a point among commas',
    column('0,5', '0,75', '1.093', '1,5'),
    read([0.5, 0.75, 1.093, 1.5]),
    ['ambiguous_stray_mark'],
  ],
  ['a comma among points', column('0.182', '1,093', '80.125'), read([0.182, 1.093, 80.125]), ['ambiguous_stray_mark']],
  ['the same, as thousands', column('0,5', '0,75', '1.093'), read([0.5, 0.75, 1093]), [], { strayMark: 'thousands' }],
  ['thousands after hundreds', column('850,5', '990,25', '1.093'), read([850.5, 990.25, 1093])],
  [
    'thousands beside a small value',
    column('2,345', '41.5', '3,400'),
    read([2345, 41.5, 3400]),
    ['ambiguous_stray_mark'],
  ],
  [
    'a thousand that ends a series',
    column('0,1', '0,5', '1', '10', '1.000'),
    read([0.1, 0.5, 1, 10, 1000]),
    ['ambiguous_stray_mark'],
  ],
  [
    'a slip that ends one',
    column('0,5', '0,75', '1,2', '1.093'),
    read([0.5, 0.75, 1.2, 1.093]),
    ['ambiguous_stray_mark'],
  ],
  ['a price that ends one', column('49', '59', '79', '99', '999'), read([49, 59, 79, 99, 999]), ['possible_codes 6']],
  [
    'the same, as a code',
    column('49', '59', '99', '999'),
    read([49, 59, 99, _]),
    ['missing_codes 5'],
    { keepCodes: false },
  ],
  ['a code that ends one', column('1.2', '1.3', '1.5', '999'), read([1.2, 1.3, 1.5, _]), ['missing_codes 5']],
  [
    'a small code beside a large one',
    column('0', '999.9', '1.2', '99.99', '4'),
    read([0, _, 1.2, _, 4]),
    ['missing_codes 3,5'],
  ],
  [
    'a small code twice',
    column('1.2', '99.00', '1.4', '99.00', '1.5'),
    read([1.2, _, 1.4, _, 1.5]),
    ['missing_codes 3,5'],
  ],
  ['a lone 99', column('2', '3', '99', '5'), read([2, 3, 99, 5]), ['possible_codes 4']],
  ['percentages', column('97.5', '99.9', '98', '99.9'), read([97.5, 99.9, 98, 99.9])],
  ['a code', column('315.7', '-99.99', '317.5', '420'), read([315.7, _, 317.5, 420]), ['missing_codes 3']],
  ['two codes', column('-3', '-9999', '4', '999.9', '1'), read([-3, _, 4, _, 1]), ['missing_codes 3,5']],
  ['a code on most rows', column('-999', '-999', '4', '-999', '6'), read([_, _, 4, _, 6]), ['missing_codes 2,3,5']],
  ['a code that is kept', column('4', '-999', '6'), read([4, -999, 6]), [], { keepCodes: true }],
  ['a price', column('199', '450', '999'), read([199, 450, 999])],
  ['a depth', column('-200', '-640', '-999'), read([-200, -640, -999])],
  ['nines in a series', column('0', '9', '99', '999', '9999'), read([0, 9, 99, 999, 9999])],
  [
    'numbers with more to them',
    column('5 ft 3', '5 ft 9', '6'),
    read(['5 ft 3', '5 ft 9', '6']),
    ['unreadable_column'],
  ],
];

const xy = { x: [1, 2, 4], y: [5, 7, 6] };
const rows = 'x,y\n1,5\n2,7\n4,6';
const wells = { 1: [0.5, 0.6], 2: [0.1, 0.2], 3: [0.4, 0.3] };
const plate = 'A,0.5,0.1,0.4\nB,0.6,0.2,0.3';

const blocks = [
  ['wells under settings', `ID1: assay,ID2: p3\n\n,1,2,3\n${plate}`, { '': ['A', 'B'], ...wells }, ['preamble 1']],
  [
    'a year among the names, under settings',
    'User,Kim\nx,y,2019\n1,5,2\n2,7,2\n4,6,1',
    { ...xy, 2019: [2, 2, 1] },
    ['preamble 1'],
  ],
  ['a padded footer that starts with a number', `${rows}\n3 rows selected,`, xy, ['footer 5']],
  ['wells beside a corner', `<>,1,2,3\n${plate}`, { '<>': ['A', 'B'], ...wells }],
  ['doses for names', `,0.1,1,10\n${plate}`, { '': ['A', 'B'], 0.1: wells[1], 1: wells[2], 10: wells[3] }],
  [
    'a plate below',
    'x,y,z,w\n1,5,2,2\n2,7,2,3\n4,6,1,8\n\nResults\n,1,2,3\nA,0.5,0.1,0.4',
    { ...xy, z: [2, 2, 1], w: [2, 3, 8] },
    ['footer 6,7,8'],
  ],
  ['wider rows below', `${rows}\n\nPeaks\n1,410,0.3\n2,520,0.1`, xy, ['footer 6,7,8']],
  [
    'narrower rows below',
    'x,y,z\n1,5,2\n2,7,2\n4,6,1\n\nPeaks\n1,410\n2,520',
    { ...xy, z: [2, 2, 1] },
    ['footer 6,7,8'],
  ],
  ['a second run', `${rows}\n\n# Run 2\n1,9`, { x: [1, 2, 4, 1], y: [5, 7, 6, 9] }, ['comment 6', 'ambiguous_block']],
  ['the same, apart', `${rows}\n\nRun 2\n1,9`, xy, ['footer 6,7'], { joinBlocks: false }],
];

const stamps = { '': [50_531, 50_532, 50_533], ...xy };
const stamped = (write) => xy.x.map((x, i) => write(`14:02:1${i + 1}`, x, xy.y[i])).join('\n');

const monitors = [
  [
    'keys and units between spaces',
    'Temp: 21.5 C  Hum: 40 %\nTemp: 22 C  Hum: 43 %\nTemp: 23.5 C  Hum: 41 %',
    { '': ['Hum:', 'Hum:', 'Hum:'], Temp: [21.5, 22, 23.5], 'Hum (%)': [40, 43, 41] },
  ],
  ['an arrow', stamped((time, x, y) => `${time} -> ${x},${y}`), Object.values(stamps), ['clock_times']],
  ['brackets', stamped((time, x, y) => `[${time}] ${x} ${y}`), Object.values(stamps), ['clock_times']],
  ['a space', stamped((time, x, y) => `${time} ${x}, ${y}`), Object.values(stamps), ['clock_times']],
  ['names', `14:02:10 -> x,y\n${stamped((time, x, y) => `${time} -> ${x},${y}`)}`, stamps, ['clock_times']],
  ['keys', stamped((time, x, y) => `${time} -> x:${x} y:${y}`), stamps, ['clock_times']],
  [
    'a mark over aligned names',
    '#      time   mean y\n 7      1.0     5.00\n 9      2.0     7.00',
    { '': [7, 9], time: [1, 2], 'mean y': [5, 7] },
  ],
  ['a mark over row numbers', '# x y\n1 1 5\n2 2 7\n3 4 6', { '#': [1, 2, 3], ...xy }],
];

const ranged = { x: [1, 2, 3], y: xy.y };

const code = [
  ['a range in dput', 'structure(list(x = 1:3, y = c(5, 7, 6)), class = "data.frame", row.names = 1:3)', ranged],
  ['a range as a statement', 'x <- 1:3\ny <- c(5, 7, 6)', ranged],
  ['a range in MATLAB', 'x = 1:3;\ny = [5 7 6];', ranged],
  ...Object.entries({
    '0:2:5': [0, 2, 4],
    '10:10:30': [10, 20, 30],
    '-.25:0.5:1': [-0.25, 0.25, 0.75],
    '3:-1:1': [3, 2, 1],
  }).map(([range, x]) => [`the range ${range}`, `x = ${range}\ny = [5 7 6]`, { x, y: xy.y }]),
  ['a range alone in a vector', 'x = c(1:3)\ny = c(5, 7, 6)', ranged],
  ['a range among values', 'x = c(1:2, 4, 5)\ny = c(5, 7, 6)', { x: [_, _, _], y: xy.y }, ['unreadable_cells 1,1,1']],
  ['a call in a data frame', 'data.frame(x = seq(0, 4, 2), y = c(5, 7, 6))', { y: xy.y }, ['unreadable_code']],
  ['a time above lists', 'start = 10:30\nx = [1, 2, 4]\ny = [5, 7, 6]', xy, ['preamble 1']],
];

export const doubtful = { clocks, calendars, strays, blocks, monitors, code };
