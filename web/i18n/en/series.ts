import type { Printed } from '../types';

export const series = {
  title: 'Series',
  addY: 'Add as another y',
  dropY: 'Stop using as y',
  onlyY: 'Use as the only y',
  groupBy: 'Group by this column',
  onShow: 'Statistics for',
  equation: 'Equation',
  errorOf: (name: string) => `${name}: standard error`,
  plusMinus: 'A parameter’s ± is one standard error.',
  countedFrom: (origin: string) => `The parameters are those of the same curves with x counted from ${origin}.`,
  testRowsOf: (name: string) => `${name} (test)`,
  separate: 'Separate panels',
  someDrawn: (drawn: number, all: number) => `${drawn} of ${all} series are drawn.`,
  comparison: (count: number, test: string) =>
    `Separate curves for ${count} series against one common curve (extra-sum-of-squares F test): ${test}.`,
  aboutP: 'If one curve held for all, p is the chance that separate curves would gain at least this much.',
  noComparison:
    'Separate curves cannot be tested against a common one, since no one curve could be fitted to them all.',
  noTest: (reason: string) => `Separate curves cannot be tested against a common one. ${reason}`,

  lookAlike: (names: string) => `The columns ${names} look like replicates.`,
  onlyOne: (name: string) => `Only ${name} is fitted.`,
  againstEachOther: 'One is being fitted against another.',
  pool: 'Pool them',
  asSeries: 'Show as series',
  decline: 'Leave as it is',
  pooling: 'Pool the y columns as replicates',
  pooledChip: (count: number) => `${count} columns pooled`,
  values: (written: string, count: number) => `${written} ${count === 1 ? 'value' : 'values'}`,
  valuesLeftOut: (written: string) => `${written} left out`,
  lead: ({ n, y, x, model }: Printed<'n' | 'y' | 'x' | 'model'>) =>
    `${y} against ${x}, fitted to ${n} values. Model: ${model}.`,
  byReader: (name: string) => `the value in ${name}, left out by hand`,
  drawMeans: 'Draw as mean ± SD',
  mean: 'Mean ± SD',
  aboutMeans: 'Each point is the mean at its x, ± one standard deviation (SD). The fit uses every value.',
};
