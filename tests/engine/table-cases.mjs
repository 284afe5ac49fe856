// Tables as people paste, type or save them, by kind: [what it shows, text, columns, notes, overrides].
// Columns are an object by name, or a list when they have no names. Each note is its reason or code, then its lines.

const _ = Number.NaN;
export const day = (iso) => Date.parse(iso.length > 10 ? `${iso}Z` : iso) / 86_400_000;
export const days = (...dates) => dates.map(day);
const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const lines = (...parts) => parts.join('\n');

const x = [0.5, 2, 3.25];
const y = [7.5, -1, 12];
const xy = { x, y };
/** One column beside a plain one, so that its cells alone decide its format. */
export const column = (...cells) => lines('n\tv', ...cells.map((cell, i) => `${i + 1}\t${cell}`));
export const read = (values, name = 'v') => ({ n: values.map((_, i) => i + 1), [name]: values });

const separators = [
  ['commas with spaces', 'x, y\n0.5, 7.5\n2, -1\n3.25, 12', xy],
  ['a BOM and CR LF', '\uFEFFx,y\r\n0.5,7.5\r\n2,-1\r\n3.25,12\r\n', xy],
  ['CR alone', 'x\ty\r0.5\t7.5\r2\t-1\r3.25\t12\r', xy],
  ['semicolons', 'x;y\n0,5;7,5\n2;-1\n3,25;12', xy],
  ["Excel's sep line", 'sep=|\nx|y\n0.5|7.5\n2|-1\n3.25|12', xy, ['preamble 1']],
  ['a separator at the end of each line', 'x,y,\n0.5,7.5,\n2,-1,\n3.25,12,', xy],
  ['every cell quoted', '"x","y"\n"0,5","7,5"\n"2","-1"\n"3,25","12"', xy],
  ['curly quotes', '“x”,“y”\n“0,5”,“7,5”\n“2”,“-1”\n“3,25”,“12”', xy],
  ['full-width commas', 'x，y\n0.5，7.5\n2，-1\n3.25，12', xy],
  ['ideographic and no-break spaces', 'x　y\n0.5　7.5\n2\u00A0-1\n3.25　12', xy],
  ['a tab after each comma', 'x,\ty\n0.5,\t7.5\n2,\t-1\n3.25,\t12', xy],
  ['tabs that only line columns up', 'x\t\ty\n0.5\t\t7.5\n2\t\t-1\n3.250000\t12', xy],
  [
    'spaces between decimal commas',
    '0,5 100,2\n2,5 200,4',
    [
      [0.5, 2.5],
      [100.2, 200.4],
    ],
  ],
  [
    'line breaks and quotes in cells',
    'who,"a\nb"\n"Li, ""J""\nK",1\nMo,2',
    { who: ['Li, "J"\nK', 'Mo'], 'a b': [1, 2] },
  ],
  ['a quotation mark that never closes', 'who,v\n"Li,1\nMo 5,2\nAl,3', { who: ['"Li', 'Mo 5', 'Al'], v: [1, 2, 3] }],
  ['Markdown', '| **x** | y |\n|:-:|--:|\n| 0.5 | 7.5 |\n| 2 | -1 |\n| 3.25 | **12** |', xy],
  ['a database shell', '  x   |  y\n------+-----\n  0.5 | 7.5\n    2 |  -1\n 3.25 |  12\n(3 rows)', xy, ['footer 6']],
  [
    'brackets and commas inside cells',
    'v;k\n($1,200.50);a, b\n($3,000.00);c\n$5;a, b',
    { 'v ($)': [-1200.5, -3000, 5], k: ['a, b', 'c', 'a, b'] },
  ],
  ['a bracket that never closes', 'Run (second\nx,y\n0.5,7.5\n2,-1\n3.25,12', xy, ['preamble 1']],
  ['labels with a hash', 'k,v\n#1,5\n#2,3', { k: ['#1', '#2'], v: [5, 3] }],
  [
    'labels that end in a number',
    'Sample name,v\nSample 1,5\nSample 2,3',
    { 'Sample name': ['Sample 1', 'Sample 2'], v: [5, 3] },
  ],
  ['words alone', 'a,b\nred,up\nblue,down', { a: ['red', 'blue'], b: ['up', 'down'] }],
  [
    'thousands between commas with spaces',
    '2019, 1,200\n2020, 1,350\n2021, 1,800',
    [
      [2019, 2020, 2021],
      [1200, 1350, 1800],
    ],
    ['ambiguous_decimal'],
  ],
  ['decimal commas between commas with spaces', '0,5, 7,5\n2,0, -1,0\n3,25, 12,0', [x, y]],
];

const surroundings = [
  [
    'a title, units and a source',
    'Cart run,\n\nx,y\ncm,m/s\n0.5,7.5\n2,-1\n3.25,12\n\nSource: lab 4,',
    { 'x (cm)': x, 'y (m/s)': y },
    ['preamble 1', 'extra_header 4', 'footer 9'],
  ],
  ['a dash for no unit', 'x,y\n-,-\n0.5,7.5\n2,-1\n3.25,12', xy, ['extra_header 2']],
  ['a title with no header', 'Results of the second run\n0.5 7.5\n2 -1\n3.25 12', [x, y], ['preamble 1']],
  ['a header in the last comment', '# made today\n# x y\n0.5 7.5\n2 -1\n# 9 9\n3.25 12', xy, ['comment 1,5']],
  ["NumPy's header", '# x,y\n0.5,7.5\n2,-1\n3.25,12', xy],
  [
    "an instrument's settings",
    'User,Kim\nGain,5\nDate,2023-04-02\nx,y\n0.5,7.5\n2,-1\n3.25,12\nDone\nElapsed,12 s',
    xy,
    ['preamble 1,2,3', 'footer 8,9'],
  ],
  ['more settings than data', 'A,1\nB,5\nC,2\nD,7\nE,3\nx,y\n0.5,7.5\n2,-1\n3.25,12', xy, ['preamble 1,2,3,4,5']],
  ['settings with colons', `${'Gain: 5\n'.repeat(20)}x,y\n0.5,7.5\n2,-1\n3.25,12`, xy, [`preamble ${upTo(20)}`]],
  [
    'far more comments than data',
    `${'# Read this, and cite it; thank you.\n'.repeat(150)}x y\n0.5 7.5\n2 -1\n3.25 12`,
    xy,
    [`comment ${upTo(150)}`],
  ],
  [
    'settings over labelled values',
    'Gain,5\nSlit,2\n\nwell,v\nA,1\nB,4\nC,2',
    { well: ['A', 'B', 'C'], v: [1, 4, 2] },
    ['preamble 1,2'],
  ],
  [
    'groups over merged cells',
    ',left,,right,\nk,a,b,a,b\np,1,2,3,4\nq,5,6,7,9',
    { k: ['p', 'q'], 'left a': [1, 5], 'left b': [2, 6], 'right a': [3, 7], 'right b': [4, 9] },
    ['extra_header 1'],
  ],
  [
    'years for names',
    'k,2018,2019,2020\na,1,2,4\nb,5,3,9\nc,2,2,1\nd,7,8,2',
    { k: [...'abcd'], 2018: [1, 5, 2, 7], 2019: [2, 3, 2, 8], 2020: [4, 9, 1, 2] },
  ],
  ['one year for a name', 'k,2018\na,1.5\nb,5', { k: ['a', 'b'], 2018: [1.5, 5] }, ['ambiguous_header']],
  ['a repeated header', 'x,y\n0.5,7.5\n2,-1\n\nx,y\n3.25,12', xy, ['repeated_header 5']],
  ['a second, shorter table', 'x,y\n0.5,7.5\n2,-1\n3.25,12\n\np,q\n8,9', xy, ['footer 6,7']],
  ['a margin and empty rows', '\t\t\n\tx\ty\n\t0.5\t7.5\n\t\t\n\t2\t-1\n\t3.25\t12', xy],
  ['an overridden header', 'a,b\n1,2\nx,y\n0.5,7.5\n2,-1\n3.25,12', xy, ['preamble 1,2'], { headerLine: 3 }],
  [
    'no header, by override',
    'k,2018\na,1.5',
    [
      ['k', 'a'],
      [2018, 1.5],
    ],
    [],
    { headerLine: 0 },
  ],
  [
    'years under the names',
    'k,Pop,Pop\n,2015,2020\na,5382,5225\nb,1308,1238',
    { k: ['a', 'b'], 'Pop 2015': [5382, 1308], 'Pop 2020': [5225, 1238] },
    ['extra_header 2'],
  ],
  [
    'years beside an empty corner',
    ',2015,2020\na,25,30\nb,35,41\nc,50,72',
    { '': [...'abc'], 2015: [25, 35, 50], 2020: [30, 41, 72] },
  ],
  ['numbered columns', 'k,x,y\n,(1),(2)\na,0.5,7.5\nb,2,-1\nc,3.25,12', { k: [...'abc'], ...xy }, ['extra_header 2']],
  [
    'thousands of dollars',
    'x,a,b\n,$000,$000\n2019,25,3\n2020,35,4\n2021,50,7',
    { x: [2019, 2020, 2021], 'a ($000)': [25, 35, 50], 'b ($000)': [3, 4, 7] },
    ['extra_header 2'],
  ],
  ['thousands in brackets', 'x,y\n,(1000)\n0.5,7.5\n2,-1\n3.25,12', { x, 'y (1000)': y }, ['extra_header 2']],
  ['results below a gap', 'x,y\n0.5,7.5\n2,-1\n3.25,12\n\ngain,0.82\noffset,1.75', xy, ['footer 6,7']],
  ['a checksum', 'x,y\n0.5,7.5\n2,-1\n3.25,12\nPoints,3\nChecksum,812', xy, ['footer 5,6']],
  ['a section of settings below', 'x\ty\n0.5\t7.5\n2\t-1\n3.25\t12\n[Comments]\nBandwidth\t2', xy, ['footer 5,6']],
  [
    'unknowns below the standards',
    'x,y\n0.5,7.5\n2,-1\n3.25,12\nunknown,0.3\n,0.35',
    { x: [...x, _, _], y: [...y, 0.3, 0.35] },
    ['missing_cells 6', 'unreadable_cells 5'],
  ],
  ['a title of as many words as columns', 'Hooke law\nx y\n0.5 7.5\n2 -1\n3.25 12', xy, ['preamble 1']],
  [
    'a title of one word',
    'Calibration\n1,100.5\n2,200.25\n4,350.5',
    [
      [1, 2, 4],
      [100.5, 200.25, 350.5],
    ],
    ['ambiguous_separator', 'preamble 1'],
  ],
  [
    'more settings below than data',
    'x\ty\n0.5\t7.5\n2\t-1\n3.25\t12\n[Comments]\nName\tk\nSlit\t2\nGain\t1\nSpeed\t400\nPitch\t1',
    xy,
    ['footer 5,6,7,8,9,10'],
  ],
  [
    'years over a row that could be years',
    'k,n,n\n,2015,2020\na,1816,1870\nb,5,7\nc,6,9',
    { k: [...'abc'], 'n 2015': [1816, 5, 6], 'n 2020': [1870, 7, 9] },
    ['extra_header 2'],
  ],
];

const ragged = [
  ['a last line with one cell', 'x,y\n1,2\n3,4\n5', { x: [1, 3, 5], y: [2, 4, _] }, ['missing_cells 4']],
  ['a first row half typed', 'x,y\n1,', { x: [1], y: [_] }, ['missing_cells 2']],
  ['a first row with no separator yet', 'x,y\n1', { x: [1], y: [_] }, ['missing_cells 2']],
  ['all of x typed first', 'x,y\n1,5\n2\n3\n4', { x: [1, 2, 3, 4], y: [5, _, _, _] }, ['missing_cells 3,4,5']],
  ['a row with a cell too many', 'x,y\n1,2\n3,4,5\n6,7', { x: [1, 6], y: [2, 7] }, ['extra_cells 3']],
  ['decimal commas among commas', 'x,y\n1,2,5\n2,4,5\n3,6\n4,7', { x: [3, 4], y: [6, 7] }, ['extra_cells 2,3']],
  ['a cell too many in every row', 'x,y\n1,2,5\n2,4,5', { x: [1, 2], y: [2, 4], '': [5, 5] }, ['short_header']],
  ['a remark after a row', 'x,y\n0.5,7.5\n2,-1,odd?\n3.25,12', xy],
  ['a bad first row', 'x,y\noops,1\n2,3\n4,5', { x: [_, 2, 4], y: [1, 3, 5] }, ['unreadable_cells 2']],
  [
    'holes in aligned columns',
    'Time (s)   Mass\n1.5        10.2\n2.5\n           28.7\n4          23.1',
    { 'Time (s)': [1.5, 2.5, _, 4], Mass: [10.2, _, 28.7, 23.1] },
    ['missing_cells 4', 'missing_cells 3'],
  ],
  [
    'a number too many between spaces',
    'x y\n1 2\n2 4 500\n3 7\n4 9',
    { x: [1, 3, 4], y: [2, 7, 9] },
    ['extra_cells 3'],
  ],
  [
    'names of several words',
    'town size\nSan Luis Obispo 5\nOslo 7\nLa Paz 9',
    { town: ['San Luis Obispo', 'Oslo', 'La Paz'], size: [5, 7, 9] },
  ],
  [
    'thousands grouped by spaces in aligned columns',
    'Prix        Aire\n1 234,50    12\n987,20      1 100',
    { Prix: [1234.5, 987.2], Aire: [12, 1100] },
  ],
  [
    'a short row among what could be thousands',
    '10,200\n20,400\n30\n40,800',
    [
      [10, 20, 30, 40],
      [200, 400, _, 800],
    ],
    ['ambiguous_separator', 'missing_cells 3'],
  ],
];

const single = [
  ['blank lines keep their numbers', 'v\n\n4\n\n\n6\n\n', { v: [_, 4, _, _, 6] }, ['missing_cells 2,4,5']],
  ['decimal commas under a name', 'v\n1,5\n4\n2,25', { v: [1.5, 4, 2.25] }],
  ['a zero after the comma', '1,05\n2,50', [[1.05, 2.5]]],
  [
    'pairs that could be decimals',
    '1,2\n3,4',
    [
      [1, 3],
      [2, 4],
    ],
    ['ambiguous_separator'],
  ],
  ['the same, as one column', '1,2\n3,4', [[1.2, 3.4]], [], { separator: 'tab' }],
  [
    'pairs that cannot be decimals',
    '1,10\n2,9',
    [
      [1, 2],
      [10, 9],
    ],
  ],
  ["accountants' brackets", '(1,050.25)\n(2,300.00)', [[-1050.25, -2300]]],
  ['money', '$1,200\n$3,400\n$950', [[1200, 3400, 950]]],
  ['dates with commas', 'Mar 4, 2021\nMay 6, 2021', [days('2021-03-04', '2021-05-06')]],
  ['one line of values', '3, 1, 4, 1, 5', [[3, 1, 4, 1, 5]]],
  [
    'thousands under a name',
    'v\n1,200\n2,400\n3,800',
    { v: [1200, 2400, 3800] },
    ['ambiguous_separator', 'ambiguous_decimal'],
  ],
];

const prints = [
  [
    'R',
    lines(
      '               a   b   c',
      'Ford T 1    21.0 160 110',
      'Saab 900    22.8 108 930',
      'Long Name X 18.7 360 175',
    ),
    { '': ['Ford T 1', 'Saab 900', 'Long Name X'], a: [21, 22.8, 18.7], b: [160, 108, 360], c: [110, 930, 175] },
  ],
  ["R's write.table", '"x" "y"\n"1" 0.5 7.5\n"2" 2 -1\n"3" 3.25 12', { '': [1, 2, 3], ...xy }],
  ["R's vectors", '> x\n [1] 0.50 2.00\n [3] 3.25\n> y\n[1] 7.5 -1.0 12.0', [x, y], ['preamble 1,4']],
  [
    'a tibble',
    '# A tibble: 3 × 2\n      x     y\n  <dbl> <dbl>\n1  0.5    7.5\n2  2     -1  \n3  3.25  12  ',
    { '': [1, 2, 3], ...xy },
    ['comment 1', 'extra_header 3'],
  ],
  [
    'polars',
    'shape: (3, 2)\n┌──────┬─────┐\n│ x    ┆ y   │\n│ ---  ┆ --- │\n│ f64  ┆ f64 │\n╞══════╪═════╡\n│ 0.5  ┆ 7.5 │\n│ 2.0  ┆ -1  │\n│ 3.25 ┆ 12  │\n└──────┴─────┘',
    xy,
    ['preamble 1', 'extra_header 5'],
  ],
  [
    'pandas, cut short',
    '       x     y\n0   0.50   7.5\n1   2.00  -1.0\n..   ...   ...\n99  3.25  12.0\n\n[100 rows x 2 columns]',
    { '': [0, 1, 99], ...xy },
    ['ellipsis 4', 'footer 7', 'possible_codes 5'],
  ],
  [
    'pandas with a named index',
    '              v\nwhen           \n2022-07-05  1.5\n2022-07-08  3.5',
    { when: days('2022-07-05', '2022-07-08'), v: [1.5, 3.5] },
    ['extra_header 2'],
  ],
  [
    'pandas with numbered columns',
    '      0     1\n0  0.50   7.5\n1  2.00  -1.0\n2  3.25  12.0',
    { '': [0, 1, 2], 0: x, 1: y },
  ],
  ['NumPy', '[[ 0.5   7.5 ]\n [ 2.   -1.  ]\n [ 3.25 12.  ]]', [x, y]],
  [
    "MATLAB's common factor",
    'A =\n\n   1.0e+03 *\n\n    0.0011    1.2000\n    0.0023    2.4500\n    0.0030    3.1000',
    [
      [1.1, 2.3, 3],
      [1200, 2450, 3100],
    ],
    ['preamble 1'],
  ],
  [
    'a command above the print',
    '> head(d, 3)\n      x    y\n1  0.50  7.5\n2  2.00 -1.0\n3  3.25 12.0',
    { '': [1, 2, 3], ...xy },
    ['comment 1'],
  ],
  ['knitr', '##      x    y\n## 1 0.50  7.5\n## 2 2.00 -1.0\n## 3 3.25 12.0', { '': [1, 2, 3], ...xy }],
  [
    'reprex',
    'head(d, 3)\n#>      x    y\n#> 1 0.50  7.5\n#> 2 2.00 -1.0\n#> 3 3.25 12.0',
    { '': [1, 2, 3], ...xy },
    ['comment 1'],
  ],
  ["knitr's vector", '## [1] 0.50 2.00\n## [3] 3.25', [x]],
  [
    'a vector over three lines',
    ' [1]  1.5  2.5  4.0  5.0\n [5]  7.0  8.5  9.0  9.5\n [9] 10.0',
    [[1.5, 2.5, 4, 5, 7, 8.5, 9, 9.5, 10]],
  ],
  [
    "R's dput",
    'structure(list(x = c(0.5, 2, 3.25), n = c(4L, 5L, 7L)), class = "data.frame", row.names = c(NA, \n-3L))',
    { x, n: [4, 5, 7] },
  ],
  [
    'two vectors over two lines each',
    '> x\n[1] 0.50 2.00\n[3] 3.25\n> y\n[1] 7.5 -1.0\n[3] 12.0',
    [x, y],
    ['preamble 1,4'],
  ],
];

const rowsAndLists = [
  ['two labelled rows', 'x;0,5;2;3,25\ny;7,5;-1;12', xy],
  [
    'labels of several words',
    'Study hours 1 2 3 5\nTest score 50 60 65',
    { 'Study hours': [1, 2, 3, 5], 'Test score': [50, 60, 65, _] },
    ['missing_cells 2'],
  ],
  [
    'two bare rows',
    '1 2 3 5\n2 4 6 9',
    [
      [1, 2, 3, 5],
      [2, 4, 6, 9],
    ],
  ],
  [
    'the same, by override',
    '1 2 3 5\n2 4 6 9',
    [
      [1, 2],
      [2, 4],
      [3, 6],
      [5, 9],
    ],
    [],
    { orientation: 'columns' },
  ],
  ['a header and one wide row', 'k,a,b,c\np,1,2,4', { k: ['p'], a: [1], b: [2], c: [4] }],
  [
    'Python',
    'import numpy as np\nx = np.array([0.5, 2, 3.25]).reshape(-1, 1)\ny = [7.5, -1,\n     12]\nplot(x, y)',
    xy,
    ['preamble 1', 'footer 5'],
  ],
  ['a call that computes its values', 'x = np.linspace(0, 10, 3)\ny = [7.5, -1, 12]', { y }, ['preamble 1']],
  [
    "NumPy's scalars",
    '[(np.float64(0.5), np.float64(7.5)), (np.float64(2), np.float64(-1))]',
    [
      [0.5, 2],
      [7.5, -1],
    ],
  ],
  ['R', 'd <- data.frame(x = c(0.5, 2, 3.25), y = c(7.5, NA, 12))', { x, y: [7.5, _, 12] }, ['missing_cells 1']],
  ['MATLAB', 'A = [0.5 7.5; 2 -1; 3.25 12];', [x, y]],
  ['JSON columns', '{"x": [0.5, 2, 3.25], "y": [7.5, -1, 12]}', xy],
  ["pandas' JSON", '{"x":{"0":0.5,"1":2,"2":3.25},"y":{"0":7.5,"1":-1,"2":12}}', xy],
  [
    'JSON records',
    '[{"x": 0.5, "y": 7.5}, {"y": -1, "x": 2},\n{"x": 3.25}]',
    { x, y: [7.5, -1, _] },
    ['missing_cells 2'],
  ],
  ['a dictionary', '{0.5: 7.5, 2: -1, 3.25: 12}', [x, y]],
  ['two bare lists', '[0.5, 2, 3.25]\n[7.5, -1, 12]', [x, y]],
  ['lists without brackets', 'x: 0.5, 2, 3.25\ny = 7.5 -1 12', xy],
  ['points', 'A(0.5, 7.5)\nB(2, -1)\nC(3.25,12)', [x, y]],
  ['points with decimal commas', '(0,5; 7,5) (2; -1) (3,25; 12)', [x, y]],
  ['thousands in a list', 'v = [1,000, 2,500, 12,050]', { v: [1000, 2500, 12050] }, ['ambiguous_decimal']],
  ['commas with and without spaces', 'v = [1,5, 2,5]', { v: [1, 5, 2, 5] }, ['ambiguous_separator']],
  ['a list half typed', 'x = [1, 2, 4]\ny = [3, 5', { x: [1, 2, 4], y: [3, 5, _] }, ['missing_cells 2']],
  [
    'two rows with an empty corner',
    '\t2019\t2020\t2021\t2022\nSales\t12\t13\t15\t18',
    { '': [2019, 2020, 2021, 2022], Sales: [12, 13, 15, 18] },
  ],
  [
    'full-width points',
    '（１，２）、（２，−４．５）、（３，７）',
    [
      [1, 2, 3],
      [2, -4.5, 7],
    ],
  ],
  ['points after bullets', '- [0.5, 7.5]\n- [2, -1]\n- [3.25, 12]', [x, y]],
];

const numbers = [
  ['grouping commas', column('1,234.5', '2,000', '1,234,567', '12,34,567'), read([1234.5, 2000, 1234567, 1234567])],
  ['grouping points', column('1.234,5', '2.000', '7'), read([1234.5, 2000, 7])],
  ['grouping spaces and apostrophes', column('1 234,5', '2\u202F000', '3’000'), read([1234.5, 2000, 3000])],
  ['full width and minus signs', column('１２．５', '▲３', '△4', '−5', '－６', '+7'), read([12.5, -3, -4, -5, -6, 7])],
  ['money', column('$1,200.50', '($30.00)', '-$4', '$ -5', '6'), read([1200.5, -30, -4, -5, 6], 'v ($)')],
  ['money after the number', column('1.200,50 €', '-3 €'), read([1200.5, -3], 'v (€)')],
  ['two currencies', column('$1', '$2', '€3'), read([1, 2, _], 'v ($)'), ['unreadable_cells 4']],
  ['percent', column('12.5%', '3 %', '(4%)'), read([12.5, 3, -4], 'v (%)')],
  [
    'powers of ten',
    column('1.1×10⁻³', '2 x 10^4', '3.3E+2', '10³', '4.4D-01', '5*10^(-2)'),
    read([1.1e-3, 2e4, 330, 1000, 0.44, 0.05]),
  ],
  [
    'footnotes and errors',
    column('1.5*', '2†', '3[1]', '4.5¹', '5 (p)', '6.1 ± 0.2', '7 )'),
    read([1.5, 2, 3, 4.5, 5, 6.1, 7]),
  ],
  ['units', column('5 kg', '0', '300 g', '7kg', '8 kg'), read([5, 0, _, 7, 8], 'v (kg)'), ['unreadable_cells 4']],
  ['a multiplier on some cells', column('950', '800', '1.2k', '700'), read([950, 800, _, 700]), ['unreadable_cells 4']],
  [
    'what is no number',
    column('1', '<0.05', '1/2', '3-5', '2', 'inf', '1e999', '2³', '5', '6'),
    read([1, _, _, _, 2, _, _, _, 5, 6]),
    ['unreadable_cells 3,4,5,7,8,9'],
  ],
  [
    'missing marks',
    column('1', '', 'NA', '#REF!', '—', '***', 'null', '2'),
    read([1, _, _, _, _, _, _, 2]),
    ['missing_cells 3,4,5,6,7,8'],
  ],
  ['a stray decimal comma', column('1.5', '2,5', '3.5'), read([1.5, _, 3.5]), ['unreadable_cells 3']],
  ['three decimals among commas', 'x,y\n1,1.234\n2,2.468', { x: [1, 2], y: [1.234, 2.468] }],
  ['three digits after a comma', column('1,234', '2,468'), read([1234, 2468]), ['ambiguous_decimal']],
  ['the same, by override', column('1,234', '2,468'), read([1.234, 2.468]), [], { decimal: 'comma' }],
  ['the same, beside a decimal comma', 'x\ty\n0,5\t1,234\n2\t2,468', { x: [0.5, 2], y: [1.234, 2.468] }],
  ['points beside a decimal comma', 'x;y\n0,5;1.234\n2;2.468', { x: [0.5, 2], y: [1234, 2468] }],
  [
    'three digits after a comma, in dollars or yen',
    'a\tb\n$1,200\t1,200円\n$3,400\t2,500円',
    { 'a ($)': [1200, 3400], 'b (円)': [1200, 2500] },
  ],
  ['the same, under Japanese names', '月\t売上\n1\t1,200\n2\t3,400', { 月: [1, 2], 売上: [1200, 3400] }],
  ['years of an era', '年度,v\n平成30年,1\n令和元年,2\n令和2年,4', { 年度: [2018, 2019, 2020], v: [1, 2, 4] }],
  ['durations', column('0:00:05', '1:02:03.5', '2:10.25'), read([5, 3723.5, 130.25], 'v (s)'), ['clock_times']],
  ['times of day', column('9:30 AM', '12:15 AM', '1:45 PM'), read([9.5, 0.25, 13.75]), ['clock_times']],
  ['both signs for yen', column('¥1,200', '￥3,400'), read([1200, 3400], 'v (¥)')],
  ['letters for groups of means', column('12.5a', '13.1b', '14.2ab', '15.0c'), read([12.5, 13.1, 14.2, 15])],
  ['a provisional value', column('11', '12', '12.5 p'), read([11, 12, 12.5])],
  ['billions on one cell', column('950', '1.2b', '700'), read([950, _, 700]), ['unreadable_cells 3']],
];

const spring = days('2021-03-04', '2021-03-15', '2021-05-06');
const dates = [
  ['ISO and slashes', column('2021-03-04', '2021/3/15', '2021.05.06'), read(spring)],
  ['day first', column('04/03/2021', '15/03/2021', '06/05/2021'), read(spring)],
  ['month first', column('3/4/21', '3/15/21', '5/6/21'), read(spring)],
  ['dots', column('4.3.2021', '6.5.2021'), read([spring[0], spring[2]])],
  ['month names', column('4-Mar-21', 'Monday, March 15th, 2021', '6 May 2021'), read(spring)],
  ['Japanese', column('2021年3月4日', '令和3年3月15日(月)', 'Ｒ３．５．６'), read(spring)],
  ['eight digits', column('20210304', '20210315', '20210506'), read(spring)],
  [
    'eight digits that are not all dates',
    column('20210304', '20210315', '20210599'),
    read([20210304, 20210315, 20210599]),
  ],
  ['either order', column('03/04/2021', '05/06/2021'), read([spring[0], spring[2]]), ['ambiguous_date']],
  ['the same, by override', column('04/03/2021', '06/05/2021'), read([spring[0], spring[2]]), [], { dateOrder: 'dmy' }],
  [
    'the same, beside a clear column',
    'a,b\n04/03/2021,15/03/2021\n06/05/2021,06/05/2021',
    { a: [spring[0], spring[2]], b: spring.slice(1) },
  ],
  [
    'the first of each month',
    column('01/11/2020', '01/12/2020', '01/01/2021'),
    read(days('2020-11-01', '2020-12-01', '2021-01-01')),
    ['ambiguous_date'],
  ],
  [
    'times, as written',
    column('2021-03-04T06:00:00Z', '2021-03-04 18:00+09:00', '2021/3/5 12:00 PM', '2021年3月6日 3時00分'),
    read(days('2021-03-04T06:00', '2021-03-04T18:00', '2021-03-05T12:00', '2021-03-06T03:00')),
  ],
  [
    'times between spaces',
    '2021-03-04 06:00 1.5\n2021-03-04 18:00 4',
    [days('2021-03-04T06:00', '2021-03-04T18:00'), [1.5, 4]],
  ],
  [
    'months',
    column('2021-03', 'Apr 2021', 'May-21', '06/2021', '2021M07', '2021年8月'),
    read([3, 4, 5, 6, 7, 8].map((month) => day(`2021-0${month}-01`))),
  ],
  ['quarters', column('2021Q1', 'Q2 2021', '2021-Q4'), read(days('2021-01-01', '2021-04-01', '2021-10-01'))],
  ['spans of years', column('2009-10', '2010-11', '2011-12'), read(['2009-10', '2010-11', '2011-12'])],
  [
    'a day that does not exist',
    column('2021-03-04', '2021-02-30', '2021-05-06'),
    read([spring[0], _, spring[2]]),
    ['unreadable_cells 3'],
  ],
  [
    'spans of months',
    column('2023年1-3月', '2023年4-6月', '2023年10月-12月'),
    read(days('2023-01-01', '2023-04-01', '2023-10-01')),
  ],
  [
    'two-digit years through 1950',
    column('1/15/48', '1/15/49', '1/15/50', '1/15/51'),
    read(days('1948-01-15', '1949-01-15', '1950-01-15', '1951-01-15')),
  ],
  ['two-digit years far apart', column('1/15/60', '1/15/24'), read(days('1960-01-15', '2024-01-15'))],
  ['eight digits in no order', column('19230512', '20110304', '19991111'), read([19230512, 20110304, 19991111])],
  [
    'morning and afternoon in Japanese',
    column('2024/3/5 午前12:00', '2024/3/5 午後6:00'),
    read(days('2024-03-05T00:00', '2024-03-05T18:00')),
  ],
  [
    "C's ctime",
    column('Tue Mar  5 06:00:00 2024', 'Fri Mar 15 18:00:00 UTC 2024'),
    read(days('2024-03-05T06:00', '2024-03-15T18:00')),
  ],
];

const shops = { k: ['a', 'b', 'c'], v: [1.5, 2, 4] };
const totals = [
  ['last, and rounded', 'k,v\na,1.5\nb,2\nc,4\nTOTAL:,8', shops, ['total 5']],
  ['first, in Japanese', 'k,v\n合 計,7.5\na,1.5\nb,2\nc,4', shops, ['total 2']],
  ['put back', 'k,v\na,1\nb,2\nTotal,3', { k: ['a', 'b', 'Total'], v: [1, 2, 3] }, [], { keepTotals: true }],
  ['labelled in a column of numbers', 'x,y\n0.5,7.5\n2,-1\n3.25,12\n\nSum,18.5\nMean,6.17', xy, ['total 6,7']],
  ['subtotals', 'k,v\na,1.5\nb,2\nSubtotal,3.5\nc,4\nTotal,7.5', shops, ['total 4,6']],
  ['a looser label, borne out by its sum', 'k,v\na,1.5\nb,2\nc,4\nTotal sales,7.5\nMean,2.5', shops, ['total 5,6']],
  [
    'a company of that name',
    'k,v\nBP,3\nEni,1\nTotal,2\nShell,4',
    { k: ['BP', 'Eni', 'Total', 'Shell'], v: [3, 1, 2, 4] },
  ],
  ['a person called Max', 'k,v\nAnn,3\nBo,1\nMax,2', { k: ['Ann', 'Bo', 'Max'], v: [3, 1, 2] }],
  ['a category on every row', 'sex,v\nTotal,3\nTotal,1\nTotal,8', { sex: ['Total', 'Total', 'Total'], v: [3, 1, 8] }],
  [
    'sums with no label',
    'a,b\n1,5\n2,3\n4,8\n6,1\n13,17',
    { a: [1, 2, 4, 6, 13], b: [5, 3, 8, 1, 17] },
    ['possible_total'],
  ],
  ['sums by chance', 'a,b\n1,3\n2,6\n3,9', { a: [1, 2, 3], b: [3, 6, 9] }],
  ...['総　　数', '00000_全国', '00 全国', 'Total¹', '【合計】', 'Summe', 'Σ'].map((label) => [
    `labelled ${label}`,
    `k,v\n${label},7.5\na,1.5\nb,2\nc,4`,
    shops,
    ['total 2'],
  ]),
  ['labelled beside the table', 'x,y\n0.5,7.5\n2,-1\n3.25,12\n5.75,18.5,Total', xy, ['total 5']],
];

const logs = [
  ['keys with colons', 'x:0.5,y:7.5\nx:2,y:-1\nx:3.25,y:12', xy],
  ['keys with spaces', 'Starting\nx: 0.5, y: 7.5\nx: 2, y: -1\nx: 3.25, y: 12', xy, ['preamble 1']],
  ['keys with equals signs', 'x=0.5 y=7.5\ny=-1 x=2\nx=3.25 y=12', xy],
  ['one key', 'y:7.5\ny:-1\ny:12', { y }],
  ['a key to a line', 'x:0.5\ny:7.5\nx:2\ny:-1\nx:3.25\ny:12', xy],
  ['labels that look like keys', 'g,y\ndose=5,7.5\ndose=5,-1\ndose=9,12', { g: ['dose=5', 'dose=5', 'dose=9'], y }],
  ['a header with commas over spaces', 'my x, my y\n0.5 7.5\n2 -1\n3.25 12', { 'my x': x, 'my y': y }],
  ['a header with commas over tabs', 'x,y\n0.5\t7.5\n2\t-1\n3.25\t12', xy],
  ['a header with a tab over commas', 'x\ty\n0.5,7.5\n2,-1\n3.25,12', xy],
  ['a comment with commas over spaces', '# x, y\n0.5 7.5\n2 -1\n3.25 12', xy],
  ['a comment that lacks the last name', '# x y\n0.5 7.5 4\n2 -1 6\n3.25 12 5', { ...xy, '': [4, 6, 5] }],
  ['a remark after aligned rows', '   x     y\n0.50   7.5\n2.00  -1.0  Provisional\n3.25  12.0', xy],
  ['a comment after a row', 'x y\n0.5 7.5\n2 -1 # run 3\n3.25 12', xy],
  ['remarks in cells', column('1#', '2 # checked', '3 Provisional', '4 (estimated)'), read([1, 2, 3, 4])],
  ['plurals', column('1 week', '2 weeks', '5 weeks'), read([1, 2, 5], 'v (weeks)')],
  ['a letter that is no plural', column('1 m', '2 m', '5 ms'), read([1, 2, _], 'v (m)'), ['unreadable_cells 4']],
  ["accountants' zeros", column(' $ -   ', '$-', ' $ 25.00 ', '$4'), read([0, 0, 25, 4], 'v ($)')],
  ['the same in euros', column('-   €', '2,50 €'), read([0, 2.5], 'v (€)')],
  ['unpadded times', column('9:59:55', '10:0:0', '10:0:5'), read([35_995, 36_000, 36_005], 'v (s)'), ['clock_times']],
];

export const cases = { logs, separators, surroundings, ragged, single, prints, rowsAndLists, numbers, dates, totals };

const computed = (list) => [list, `x = c(0.5, 2, 3.25)\ny = ${list}`, { x, y: [_, _, _] }, ['unreadable_cells 2,2,2']];

/** Tables whose reading rests on cells that an edit of a whole row would take away. */
export const readOnly = [
  ["Jupyter's unnamed index", 'x\ty\n0\t0.5\t7.5\n1\t2\t-1\n2\t3.25\t12', { '': [0, 1, 2], ...xy }],
  ['an unnamed index between commas', 'x,y\n1,0.5,7.5\n2,2,-1\n3,3.25,12', { '': [1, 2, 3], ...xy }],
  ['a total known by its sum', 'k,v\nAll regions,7.5\na,1.5\nb,2\nc,4', shops, ['total 2']],
  [
    'a print that goes on below',
    '     a    b\n1  1.5   10\n2  2.5   14\n3  4.0   23\n     c\n1  7.5\n2  8.5\n3  9.0',
    { '': [1, 2, 3], a: [1.5, 2.5, 4], b: [10, 14, 23] },
    ['footer 5,6,7,8'],
  ],
  [
    "a yearbook's years",
    column('平成29年', '30', '令和元年', '2', '3', '4'),
    read([2017, 2018, 2019, 2020, 2021, 2022]),
  ],
  ...[
    'np.array([4, 5, 7]) * 1e-3',
    '-c(4, 5, 7)',
    'c(4, 5, 7) / 1000',
    '1000 * np.array([4, 5, 7])',
    '2*[4 5 7]',
    '[4 5 7].^2',
  ].map(computed),
  ['an index with rows filtered out', 'x\ty\n0\t0.5\t7.5\n2\t2\t-1\n7\t3.25\t12', { '': [0, 2, 7], ...xy }],
  [
    'pandas, going on below',
    '      x     y  \\\n0  0.50   7.5\n1  2.00  -1.0\n2  3.25  12.0\n\n   c\n0  7\n1  8\n2  9',
    { '': [0, 1, 2], ...xy },
    ['footer 6,7,8,9'],
  ],
  computed('[2 * v for v in [4, 5, 7]]'),
];
