import type { Printed } from '../types';

export const report = {
  lead: ({ n, y, x, model }: Printed<'n' | 'y' | 'x' | 'model'>) =>
    `${y} against ${x}, fitted to ${n} rows. Model: ${model}.`,
  leftOut: (reasons: string[]) => `Left out of the fit. ${reasons.join('; ')}.`,
  chanceInBrief: (predictors: number, high: string) =>
    `With these rows, ${predictors} unrelated predictors would pass R² = ${high} only one time in twenty.`,
  overlapping: (count: number, limit: number) =>
    `The VIF is above ${limit} for ${count} of yours: they overlap so much that single coefficients are unstable.`,
  nothingFitted: 'Nothing is fitted to given predictions, so their scores are the whole report.',
  saveRows: 'Save rows as CSV',
  csvColumns: ['line', 'role', 'fitted', 'residual', 'leverage', 'Cook’s distance'],
  print: 'Print',

  predict: 'Predict',
  confidence: 'Confidence',
  newWeight: 'Weight of the new measurement',
  newDeviation: 'Standard deviation of the new measurement',
  yFromX: 'y from x',
  xFromY: 'x from y (calibration)',
  yourValues: 'Your values',
  predictionInterval: (level: string, low: string, high: string) =>
    `${level} prediction interval, for one new measurement: ${low} to ${high}`,
  confidenceInterval: (level: string, low: string, high: string) =>
    `${level} confidence interval, for the mean: ${low} to ${high}`,
  inverseInterval: (level: string, low: string, high: string) =>
    `${level} interval, for one measurement: ${low} to ${high}`,
  unbounded: (level: string, low: string, high: string) =>
    `The ${level} interval is unbounded (${low} to ${high}): the curve is too flat here to pin x down.`,
  noInterval: (reason: string) => `No interval for a new measurement. ${reason}`,
  outsideDomain: 'The curve has no value at this x.',
  neverReached: 'No single x on the curve gives this y.',
  severalSolutions: (count: number) => `The curve passes through this y ${count} times.`,
  remark: 'Note',
  extrapolation: 'Extrapolation: this lies outside the range of the data.',

  backCalculation: 'Each point, read back through the curve',
  worstStandard: (line: number, x: string, error: string) =>
    `Reading each point’s y back to an x, the largest error is on line ${line}: x = ${x} is off by ${error}.`,
  weightsHelp: 'R² cannot show this, because the largest values dominate an unweighted fit.',
  tryWeights: 'Try weights of 1/x²',
  readBack: 'Read back',
  relativeError: 'Relative error',
  noReadBack: 'A dash marks a y that the curve never reaches, or x = 0, which has no relative error.',

  coefficients: 'Coefficients',
  term: 'Term',
  intercept: 'Intercept',
  estimate: 'Estimate',
  standardError: 'Standard error',
  lower: (level: string) => `Lower ${level}`,
  upper: (level: string) => `Upper ${level}`,
  standardized: 'Standardized',
  parameters: {
    logarithmic: ['a (y at x = 1)', 'b (slope on ln x)'],
    exponential: ['a (multiplier)', 'b (rate)'],
    power: ['a (multiplier)', 'b (exponent)'],
    saturation: ['a (maximum, Vmax)', 'b (x at half of it, Km)'],
    logistic: ['a (plateau)', 'b (rate)', 'c (midpoint)'],
    'dose-response': ['a (y at dose 0)', 'b (Hill slope)', 'c (EC50 or IC50)', 'd (y at high dose)'],
  },
  fromJacobian: 'Standard errors and intervals come from a linear approximation at the solution, as in R’s nls.',
  fromLogs:
    'Standard errors and intervals come from the straight line on logs; t and p in the first row are those of ln a.',
  aboutVif:
    'A standardized coefficient is the change in y, in standard deviations, for one standard deviation of that predictor. VIF is how many times its variance is inflated by overlap with the other predictors.',

  anova: 'Analysis of variance',
  criteria: 'Error and information criteria',
  source: 'Source',
  sources: { regression: 'Regression', residual: 'Residual', total: 'Total' },
  freedom: 'df',
  sumOfSquares: 'Sum of squares',
  meanSquare: 'Mean square',
  residualStandardError: 'Residual standard error',
  residualErrorOnY: 'Residual standard error, on y',
  aic: 'AIC (Akaike)',
  bic: 'BIC (Bayesian)',
  uncentered: 'Through the origin, these sums and F are taken about 0 rather than about the mean, as in R.',
  anovaOnLogs: 'These sums are on ln y. AIC and BIC are converted to y, so that they compare with other models’.',
  noAnova:
    'An F test needs a model that is linear in its parameters. To compare models on the same rows and weights, prefer the lower AIC or BIC.',

  chance: 'What chance alone would give',
  chanceGives: ({ n, terms, mean, high, r2 }: Printed<'n' | 'mean' | 'high' | 'r2'> & { terms: number }) =>
    `If y were unrelated noise, ${n} rows and ${terms === 1 ? 'one term' : `${terms} terms`} would give an R² of ${mean} on average, and above ${high} one time in twenty. Yours is ${r2}.`,
  byChance: 'R² of pure noise',
  yourR2: 'Your R²',
  density: 'Probability density',

  diagnostics: 'Diagnostics',
  quantilePlot: 'Normal Q-Q plot',
  normalQuantile: 'Normal quantile',
  standardizedResidual: 'Standardized residual',
  normalLine: 'Normal errors',
  aboutQuantiles: 'If the errors are normal, the points of the Q-Q plot fall near its line.',
  influencePlot: 'Leverage and influence',
  leverage: 'Leverage',
  cook: 'Cook’s distance',
  influential: 'Influential rows',
  influentialRows: (threshold: string) =>
    `The rows that move the fit most, with Cook’s distance above 4/n = ${threshold}, are marked by line number. They deserve a second look, and need not be wrong.`,
  noInfluentialRows: (threshold: string) => `No row has a Cook’s distance above 4/n = ${threshold}.`,
};

export const tools = {
  title: 'Why does my tool say something else?',
  differ: (r2: string) =>
    `Tools print different quantities under the name R². Here it is always 1 − SSE/SST on y’s own scale, which is ${r2}.`,
  constant: 'With constant y, R² is 0/0. Tools print 1, 0, an error or rounding noise; none of these means anything.',
  cannotFit: 'A dash marks a method that cannot fit this data.',
  weighted: 'Only tools that take weights are listed.',
  rounded:
    'A paste carries the rounded values that a sheet shows, while its own trendline uses the stored ones. For every digit, open the .xlsx file here.',
  provenance:
    'The conventions of R, statsmodels and scikit-learn were checked by running them. The others come from documentation and users’ reports.',
  tool: 'Tool',
  computes: 'What it computes',
  formula: 'Formula',
  prints: 'It prints',
  names: {
    r: 'R lm',
    statsmodels: 'statsmodels',
    sklearn: 'scikit-learn',
    scipy: 'Python (curve_fit with r2_score)',
    linest: 'Excel LINEST',
    excel: 'Excel chart',
    oldExcel: 'older Excel charts (before May 2020)',
    newExcel: 'current Excel charts (version 2104 on)',
    geogebra: 'GeoGebra',
    desmos: 'Desmos',
    desmosLogMode: 'Desmos in log mode',
    ti84: 'TI-84',
    rOnLogs: 'R lm on ln y',
    pythonOnLogs: 'Python (statsmodels or scikit-learn on ln y)',
    linestOnLogs: 'Excel LINEST on ln y',
  },
  definitions: {
    r2: 'R², against predicting the mean',
    uncentered: 'Uncentered R², against predicting 0',
    correlation: 'Squared correlation',
    direct: 'Direct fit; R² on y',
    logScale: 'Line on logs; R² on ln y',
    logCorrelation: 'Line on logs; squared correlation on y',
    logOnY: 'Line on logs; R² on y',
  },
  nine: 'The nine definitions of Kvålseth (1985)',
  number: 'No.',
  value: 'Value',
  kvalseth: [
    'R², as on this page',
    'Explained share',
    'Explained share, about the mean prediction',
    'R² with the mean residual removed',
    'R² of the linear fit with an intercept, on the fitted scale',
    'Squared correlation',
    'Uncentered R²',
    'Uncentered explained share',
    'R² from medians, which resists outliers',
  ],
};
