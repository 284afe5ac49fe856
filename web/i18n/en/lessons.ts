import type { Printed } from '../types';

type Sums = Printed<'sst' | 'ssr' | 'sse' | 'r2' | 'share'>;
type Contest = Printed<'yours' | 'best' | 'sst' | 'r2'>;
type Best = Printed<'q2'> & { degree: number; n: number };
type Peaks = Printed<'there' | 'here'> & { degree: number; best: number };
type Gap = Printed<'r2' | 'squared' | 'bias' | 'scale'>;

export const variation = {
  lead: ({ sst, ssr, sse, share }: Sums) =>
    `The squared distances from the points to their mean add up to ${sst}. The fit explains ${ssr} of that and leaves ${sse}; the explained share, ${share}, is R².`,
  leadWithRemainder: ({ sst, sse, r2 }: Sums) =>
    `Predicting the mean leaves squared errors of ${sst}, and this model leaves ${sse}. R² = ${r2} is the share that it removes.`,
  leadNegative: ({ sst, sse, r2 }: Sums) =>
    `Predicting the mean leaves squared errors of ${sst}, and this model leaves more: ${sse}. That is why R² is negative, at ${r2}.`,
  constant: 'Every y is the same, so there is no variation to explain and R² is undefined.',
  weighted: 'The sums and means are weighted: each row’s term is multiplied by its weight w.',
  trainingOnly: 'The test rows are not in these sums.',
  yoursIs: (equation: string) => `Your line is ${equation}.`,
  yoursThrough: (first: string, second: string) => `Your line passes through ${first} and ${second}.`,
  yoursTied: ({ yours }: Contest) => `Your line and the fitted model both leave squared errors of ${yours}: a tie.`,
  yoursWorse: ({ yours, best }: Contest) =>
    `Your line leaves squared errors of ${yours}, and the fitted model leaves ${best}. Drag the two diamonds: can you get below it?`,
  yoursBetter: ({ yours, best }: Contest) =>
    `Your line leaves squared errors of ${yours}, less than the model’s ${best}. The model is not free to take your line; a least-squares line with an intercept would do at least as well.`,
  yoursNegative: ({ yours, sst, r2 }: Contest) =>
    `Your line leaves squared errors of ${yours}, more than the ${sst} of simply predicting the mean. That makes its R² negative: ${r2}.`,
  chart: 'Deviations',
  show: 'Deviations to show',
  deviations: { all: 'All', total: 'Total', explained: 'Explained', residual: 'Residual' },
  legend: { total: 'Total: y − ȳ', explained: 'Explained: ŷ − ȳ', residual: 'Residual: y − ŷ' },
  squares: 'As squares',
  mean: 'Mean ȳ',
  yourLine: 'Your line',
  leftHandle: 'Left end',
  rightHandle: 'Right end',
  sst: 'Total, SST',
  ssr: 'Explained, SSR',
  sse: 'Residual, SSE',
  remainder: (formula: string) => `Remainder, ${formula}`,
  yourR2: 'R² of your line',
  fitR2: 'R² of the fit',
  meanLeaves: 'The mean leaves (SST)',
  yoursLeaves: 'Your line leaves (SSE)',
  fitLeaves: 'The fit leaves (SSE)',
  why: {
    origin: 'Without an intercept the residuals need not add up to 0, so SSR and SSE miss SST by a remainder.',
    curve: 'Linear least squares with an intercept leaves no remainder. This fit is of another kind, and leaves one.',
    log: 'This curve minimises errors in ln y, not in y, so on y’s own scale there is a remainder.',
    predictions:
      'These predictions are not those of linear least squares with an intercept on these rows, and they leave a remainder.',
  },
  derivation: 'Why SST = SSR + SSE, and when it fails',
  steps: {
    split: 'Split each point’s deviation from the mean at the fitted value ŷ.',
    square: 'Square both sides and add up over the rows: SST, SSR, SSE and a cross term.',
    vanishes:
      'Least squares with an intercept leaves residuals that add up to 0 and are uncorrelated with ŷ. Otherwise a shift or a stretch of the curve would lower SSE. So the cross term is 0.',
    remains:
      'Linear least squares with an intercept makes the cross term 0. For other predictions it has to be worked out.',
    numbers: 'With this data’s numbers:',
    divide: 'R² compares what the model leaves with what the mean leaves.',
  },
};

export const degrees = {
  rise: (first: string, last: string, degree: number) =>
    `R² goes from ${first} to ${last} by degree ${degree}: another term can never lower it.`,
  best: ({ degree, q2 }: Best) =>
    `Q² scores each point as if it were unseen, and is highest at degree ${degree} (${q2}), so it recommends that degree.`,
  noneBeatsMean: ({ degree, q2 }: Best) =>
    `Q² scores each point as if it were unseen, and is at best ${q2}, at degree ${degree}. No degree beats the mean of y, so none is recommended.`,
  tooFew: ({ degree, q2, n }: Best) =>
    `Q² scores each point as if it were unseen, and is highest at degree ${degree} (${q2}), but ${n} points are too few to choose a degree.`,
  tooFewFor: ({ degree, q2, n, k }: Best & { k: number }) =>
    `Q² scores each point as if it were unseen, and is highest at degree ${degree} (${q2}), but ${n} points are too few to trust its ${k} parameters: that takes two points for each.`,
  noQ2: 'No degree has a Q², so none is recommended.',
  bestOnTest: (degree: number, r2: string) => `Degree ${degree} predicts them best (${r2}).`,
  unsteady: (degree: number, q2: string) =>
    `At degree ${degree} Q² falls to ${q2}: the curve swings wide of points that are held out, which is a sign of overfitting.`,
  peaksEarlier: ({ degree, there, best, here }: Peaks) =>
    `Adjusted R² peaks earlier, at degree ${degree} (${there}, against ${here} at degree ${best}). The two scores disagree, so the extra terms are in doubt.`,
  peaksLater: ({ degree, there, best, here }: Peaks) =>
    `Adjusted R² peaks at degree ${degree} instead (${there}, against ${here} at degree ${best}). It only charges a small fee for each term, which noise often covers; Q² tests real predictions.`,
  overfit: (degree: number, r2: string) =>
    `At degree ${degree} the test R² is ${r2}, so the curve predicts new points worse than their own mean does. Its extra terms follow the noise: this is overfitting.`,
  underfit: (degree: number, r2: string) =>
    `Degree ${degree} is too simple to follow the data, and has a test R² of ${r2}: this is underfitting.`,
  failsTest: (degree: number, r2: string) =>
    `Even degree ${degree}, where Q² is highest, has a test R² of ${r2}: it predicts the test rows worse than their own mean does.`,
  stopped: (degree: number) =>
    `The sweep stops at degree ${degree}: there are not enough different x values for a higher one.`,
  ownModels: (name: string) =>
    `This view fits its own polynomials in ${name} alone, and choosing a degree replaces your model.`,
  nearlyTied: (degree: number, q2: string) => `Degree ${degree} predicts nearly as well (Q² = ${q2}), and is simpler.`,
  truths: {
    line: 'The true degree is 1.',
    quadratic: 'The true degree is 2.',
    cubic: 'The true degree is 3.',
    sine: 'The true curve is no polynomial, so no degree is exactly right.',
  },
  chart: 'Scores by degree',
  table: 'Table of scores by degree',
  degree: (degree: number) => `Degree ${degree}`,
  simulator: 'Simulate data',
  simulatorAbout:
    'Each sample replaces the data (Undo brings it back) and comes with fresh test points. The small charts then show the true curve, dashed.',
  sampleLabels: { column: 'set', training: 'train', test: 'test' },
  trueCurve: 'True curve',
  curves: { line: 'Line', quadratic: 'Quadratic', cubic: 'Cubic', sine: 'Sine wave' },
  sampleSize: 'Points',
  noise: 'Noise',
  newSample: 'New sample',
  derivation: 'Why R² never falls, while adjusted R² and Q² can',
  steps: {
    nested:
      'A polynomial of degree d + 1 can copy the best one of degree d by setting its last coefficient to 0, so least squares can only do as well or better.',
    adjusted: (degree: number) =>
      `Adjusted R² scales the unexplained share by a factor that grows with the number of parameters k. At degree ${degree}:`,
    threshold: 'It rises whenever the new term passes this low bar, which a useless term does about one time in three.',
    kFoldPress: (folds: number) =>
      `Q² deals the rows into ${folds} groups. Here ŷ is a row’s prediction by a fit to the other groups. High degrees follow the noise of those groups, and the error grows.`,
    press:
      'Q² uses the error made at each row by a fit to all the other rows. That error is e/(1 − h), where the leverage h is the row’s pull on its own fitted value. High degrees push h towards 1, and the error grows.',
  },
};

export const correlation = {
  equal: (r2: string) =>
    `Here R² and the squared correlation r² are both ${r2}. They always agree for linear least squares with an intercept, on its own rows.`,
  moveSliders: 'Move the sliders to pull them apart.',
  nearlyEqual: ({ r2 }: Gap) =>
    `R² and the squared correlation r² both round to ${r2}, because these predictions have almost no bias or scale error.`,
  differ: ({ r2, squared, bias, scale }: Gap) =>
    `The squared correlation r² = ${squared} only asks whether the points follow some line; R² = ${r2} asks whether they follow the diagonal. Bias costs ${bias}, and the wrong scale ${scale}.`,
  flat: (r2: string) => `Every prediction is the same, so the correlation is undefined, while R² is ${r2}.`,
  reversed: ({ r2, squared }: Gap) =>
    `The predictions run the wrong way: r is negative. Squaring hides that, so r² is ${squared}, while R² is ${r2}.`,
  onTraining: (r2: string, squared: string) =>
    `On the training rows R² is ${r2} and the squared correlation r² is ${squared}.`,
  onTest: ({ r2, squared, bias, scale }: Gap) =>
    `On the test rows r² is ${squared} and R² is ${r2}: being too high or too low on average costs ${bias}, and the wrong scale ${scale}.`,
  direction: '− Scale error: wrong direction',
  chart: 'Observed against predicted',
  gap: 'From r² to R²',
  gapOnTraining: 'From r² to R²: training rows',
  gapOnTest: 'From r² to R²: test rows',
  squared: 'Squared correlation, r²',
  bias: '− Bias: off-centre',
  scale: '− Scale error: wrong spread',
  determination: '= Determination, R²',
  shift: 'Shift ŷ',
  shiftBy: (amount: string) => `${amount} SD`,
  stretch: 'Stretch ŷ',
  restore: 'Restore the predictions',
  standardize: 'Standardize x and y, and see the proof that R² = r²',
  standardized: (name: string) => `${name}, standardized`,
  standardizedChart: 'Standardized data',
  proof: {
    standardize: (divisor: string) =>
      `Give x and y mean 0 and variance 1, dividing by ${divisor}. Neither R² nor r changes.`,
    slope: 'The line is now ŷ = bx, and its slope is the correlation of x and y.',
    determination: 'Expand the square; the means of x² and y² are both 1.',
    correlation: 'ŷ is a multiple of x, so the correlation r of y and ŷ is the size of b.',
  },
  derivation: 'Why R² = r² − bias − scale error',
  steps: {
    expand: (divisor: string) =>
      `Write the mean squared error with the means, the standard deviations s (over ${divisor}) and the correlation r. A bar marks a mean.`,
    divide: 'Divide by the variance of y and complete the square. The two losses are squares, so R² is never above r².',
    numbers: 'With this data’s numbers:',
    leastSquares:
      'Least squares with an intercept has already chosen the best shift and stretch for its own rows, so both losses are 0 there.',
  },
};
