const points = (count: number | null, lines: string | null) =>
  `${count === null ? 'Some points' : count === 1 ? '1 point' : `${count} points`}${lines ? ` (${lines.toLowerCase()})` : ''} ${count === 1 ? 'is' : 'are'}`;

export const graph = {
  barEnds: (name: string) => [`${name}: error bar from`, `${name}: error bar to`],
  labels: { title: 'Chart title', x: 'Label of the x axis', y: 'Label of the y axis' },
  edit: { title: 'Edit the title', x: 'Edit the x label', y: 'Edit the y label' },
  addTitle: 'Add a title',
  emptyIsName: 'Empty uses the column’s name',
  axes: 'Axes',
  openAxes: 'Axes…',
  axis: (name: string) => `${name} axis`,
  axisMin: 'Minimum',
  axisMax: 'Maximum',
  includeZero: 'Include zero',
  logScale: 'Log scale',
  emptyIsAutomatic: 'An empty limit follows the data.',
  resetAxes: 'Reset the axes',
  done: 'Done',
  faults: {
    reversed: (name: string) => `The limits of the ${name} axis are not used: the minimum must be below the maximum.`,
    notPositive: (name: string) => `The ${name} axis is logarithmic, so a limit of 0 or less is not used.`,
    noLogY: 'The y axis stays linear: a log scale needs one x, and numbers above 0 in y.',
  },
  /** `count` is null where only a sample of the points is drawn. */
  offChart: {
    outside: (count: number | null, lines: string | null) =>
      `${points(count, lines)} off the chart, outside the limits of the axes.`,
    notPositive: (count: number | null, lines: string | null) =>
      `${points(count, lines)} off the chart, as a log axis cannot show 0 or less.`,
  },
  fitUnchanged: 'The fit is not affected.',
  dashed: 'The curve is dashed beyond the data.',
  copyImage: 'Copy image',
  cannotCopy: 'The browser does not allow copying here. Use Save as PNG.',
  standardErrors: 'Each ± is one standard error.',
  errorsFromBars: 'Each ± is one standard error, from the error bars.',
  testScore: (r2: string, n: string) => `Test R² = ${r2} (n = ${n})`,
};
