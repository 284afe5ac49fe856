export const computed = {
  newColumn: 'New column from this one',
  transforms: {
    square: 'Square',
    root: 'Square root',
    inverse: 'Reciprocal',
    ln: 'Natural logarithm',
    log: 'Logarithm to base 10',
  },
  byFormula: 'New column from a formula…',
  change: 'Change name or formula…',
  formula: 'Formula',
  insert: 'Click a column to put it in the formula.',
  add: 'Add column',
  apply: 'Apply',
  unknownColumn: 'No column of numbers has this name.',
  empty: 'Type a formula, such as 1/(T + 273.15).',
  circular: 'A column cannot be worked out from itself, even through others.',
  broken: (name: string) => `${name} cannot be worked out.`,
  noValue: (name: string, lines: string, count: number) =>
    `${lines}: ${name} has no value, as with ln 0 or 1/0, so ${count === 1 ? 'the row is' : 'the rows are'} left out.`,
  otherScale: (y: string, source: string) =>
    `R² is on the scale of ${y}. It cannot be compared with an R² on ${source}.`,
};

export const bars = {
  menu: 'Error bars…',
  size: 'Uncertainty',
  kinds: {
    none: 'None',
    cells: 'The ± of its cells',
    propagated: 'Propagated by its formula',
    value: 'One value for all rows',
    share: 'A percentage of each value',
  },
  fromColumn: (name: string) => `The column ${name}`,
  value: '±',
  share: '± %',
  offer: (size: string, column: string) => `${size} looks like the uncertainty of ${column}.`,
  draw: 'Draw error bars',
  decline: 'No error bars',
  fit: 'Fit with the error bars',
  unused: 'The fit does not use the error bars.',
  xUnused: 'The bars in x are drawn, but the fit does not use them.',
  relative:
    'σ only says how the rows compare. The standard errors come from the scatter, and would be the same if every σ were ten times as large.',
  atFaceValue: 'Take σ at face value',
  missing: (lines: string) => `${lines}: y has no uncertainty, so the fit cannot use it.`,
  noneOnLine: 'no uncertainty in y',
  of: (name: string) => `the uncertainty of ${name}`,
  chip: 'Fitted with error bars',
  relativeChip: (name: string) => `${name}, relative only`,
  chiSquared: 'χ²',
  chiSquaredWords: (freedom: string) => `Chi-squared, with ν = ${freedom}`,
  reduced: 'χ²/ν',
  reducedWords: 'Per degree of freedom; expect about 1',
  p: 'p',
  pWords: 'Chance of a χ² at least this large',
  slopeError: '± its error, from the error bars',
  fromBars: 'Standard error from the error bars',
  fromScatter: 'Standard error from the scatter',
  bothWays:
    'The first standard error takes the error bars at face value, and gives z, p and the interval. The second ignores their size, and is the first times √(χ²/ν).',
};

export const levels = {
  indicator: (term: string) => `[${term}] is 1 where that is so, and 0 elsewhere.`,
  baselineIs: (name: string, level: string) =>
    `The baseline of ${name} is ${level}, from which the other levels are measured.`,
  baselineOf: (name: string) => `Baseline of ${name}`,
};
