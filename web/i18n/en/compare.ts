interface Model {
  name: string;
  k: number;
  r2: string;
  q2: string;
}

interface Column {
  name: string;
  r2: string;
  test: string;
}

interface Peak {
  step: number;
  name: string;
  q2: string;
}

export const compare = {
  fields: { k: 'k', aicc: 'AICc', testR2: 'Test R²', testRmse: 'Test RMSE' },
  scoreAxis: 'Score',
  highest: 'Highest',
  lowest: 'Lowest',
  peaks: { adjustedR2: 'Adjusted R² peak', q2: 'Q² peak' },
  leads: (name: string, score: string, value: string) => `${score} is highest for “${name}” (${value}).`,
  tied: (name: string, others: number, score: string, value: string) =>
    `“${name}” and ${others} ${others === 1 ? 'other' : 'others'} are tied for the highest ${score} as printed (${value}).`,
  dash: (fields: string, causes: string[]) =>
    `Some rows have a dash for ${fields}${causes.length > 0 ? `, because the model ${causes.join(', or ')}` : ''}.`,
  causes: {
    fewRows: 'has too few points for its parameters',
    heldOut: 'cannot be fitted once some rows are held out',
    exact: 'fits exactly',
  },
};

export const models = {
  about: (n: string) =>
    `Each model is fitted to the same rows (n\u00a0=\u00a0${n}) and scored on y’s own scale. R² scores the fit, and Q² its predictions of points that it has not seen. Select a row to see its curve.`,
  progress: (next: number, total: number) => `Fitting model ${next} of ${total}…`,
  none: 'None of the models can be fitted to this data.',
  noQ2: ({ name, r2 }: Model) => `R² is highest for “${name}” (${r2}), but no model has a Q² to check it against.`,
  noneBeatsMean: ({ name, r2 }: Model) =>
    `R² is highest for “${name}” (${r2}), but no Q² is above 0: no model predicts unseen points better than the mean of y.`,
  agree: ({ name, r2, q2 }: Model) => `R² and Q² agree here: both are highest for “${name}” (${r2} and ${q2}).`,
  unscored: (fits: Model, predicts: Model) =>
    `R² is highest for “${fits.name}” (${fits.r2}) and Q² for “${predicts.name}” (${predicts.q2}): the first has no Q², because it cannot be fitted once some points are held out.`,
  moreParameters: (fits: Model, predicts: Model) =>
    `R² is highest for “${fits.name}” (${fits.r2}) but Q² for “${predicts.name}” (${predicts.q2}, against ${fits.q2}): with ${fits.k} parameters to ${predicts.k}, the first comes closer to the points it was fitted to, but not to those held out.`,
  lessSteady: (fits: Model, predicts: Model) =>
    `R² is highest for “${fits.name}” (${fits.r2}) but Q² for “${predicts.name}” (${predicts.q2}, against ${fits.q2}): the first comes closer to the points it was fitted to, but strays further when they are held out.`,
  tooFew: (n: number) => `But ${n} points are too few to choose a model.`,
  tooFewFor: (n: number, name: string, k: number) =>
    `But ${n} points are too few to trust the ${k} parameters of “${name}”: that takes two points for each.`,
  prefersMean: (name: string, own: string, mean: string) =>
    `AICc prefers the plain mean of y (${mean}) to “${name}” (${own}), so the best of these many curves may be luck.`,
  prefersSimpler: (name: string, own: string, simpler: string, aicc: string) =>
    `AICc prefers the simpler “${simpler}” (${aicc}) to “${name}” (${own}), so the best of these many curves may be luck.`,
  nearMean: (name: string, own: string, mean: string) =>
    `AICc puts “${name}” (${own}) little ahead of the plain mean of y (${mean}), so the best of these many curves may be luck.`,
  failsTest: (name: string, r2: string) =>
    `Yet “${name}” has a test R² of ${r2}: it predicts the test rows worse than their own mean does.`,
  testPrefers: (top: string, r2: string, name: string, own: string) =>
    `On the test rows, “${top}” (${r2}) scores higher than “${name}” (${own}).`,
  key: 'k is the number of fitted parameters. AICc, the corrected Akaike information criterion, weighs the errors against k: lower is better, and only differences count.',
  leftOut: 'Every Q² leaves out one row at a time.',
  folded: (folds: number) => `Every Q² uses the same ${folds} folds.`,
  refused: (total: number) => `${total} ${total === 1 ? 'model' : 'models'} could not be fitted`,
  yours: 'Your formula',
  cubic: 'Cubic',
  throughOrigin: (name: string) => `${name} through the origin`,
  onLogs: (name: string) => `${name} (line on logs)`,
  asSet: (name: string) => `${name} (your settings)`,
  use: 'Use this model',
  inUse: 'In use',
  table: 'Table of scores by model',
  chart: 'Scores by model',
  axis: 'Model, by its number in the table',
};

export const rivals = {
  onlyOne: 'Only one column is taken as predictions. Add another to compare them.',
  noRows: 'No row has a value in every column of predictions, so they cannot be compared.',
  highest: (name: string, r2: string) => `On the same rows, R² is highest for “${name}” (${r2}).`,
  agree: ({ name, r2, test }: Column) =>
    `R² is highest for “${name}” on both the training rows (${r2}) and the test rows (${test}).`,
  disagree: (first: Column, second: Column) =>
    `R² is highest for “${first.name}” on the training rows (${first.r2}), but for “${second.name}” on the test rows (${second.test}, against ${first.test}): matching the rows that a model has seen is not the same as predicting new ones.`,
  key: 'On the line in each plot, observed equals predicted. RMSE is the root mean square error, in y’s units. Nothing is fitted here, so there is no adjusted R², Q² or AICc.',
  training: 'R² and RMSE are those of the training rows.',
  sharedRows: (n: string) => `Only the rows with a value in every one of these columns are scored (n = ${n}).`,
  compareAll: (names: string) => `Also compare ${names}`,
  unlikely: (names: string) =>
    `These columns may not be predictions, as their names do not say so and they do no better than the mean of y: ${names}.`,
  passedOver: (names: string) => `The table has no room for these columns: ${names}.`,
  table: 'Table of scores by column of predictions',
  column: 'Predictions',
};

export const predictors = {
  rise: (first: string, last: string, steps: number) =>
    `R² goes from ${first} with one predictor to ${last} with ${steps}: another predictor can never lower it.`,
  best: ({ step, name, q2 }: Peak) =>
    `Q² scores each row as if it were unseen, and is highest at step ${step}, which adds “${name}” (${q2}).`,
  noneBeatsMean: ({ step, q2 }: Peak) =>
    `Q² scores each row as if it were unseen, and is at best ${q2}, at step ${step}. No step beats the mean of y.`,
  noQ2: 'No step has a Q².',
  unscored: (steps: string[]) =>
    steps.length === 1
      ? `Step ${steps[0]} has no Q², so Q² cannot judge it.`
      : `Steps ${steps.join(', ')} have no Q², so Q² cannot judge them.`,
  lone: (name: string, levels: string[]) =>
    `In “${name}”, only one row has ${levels.length > 1 ? 'each of ' : ''}“${levels.join('”, “')}”, and the other rows cannot predict it.`,
  bestOfRest: ({ step, name, q2 }: Peak) =>
    `Among the other steps, Q² is highest at step ${step}, which adds “${name}” (${q2}).`,
  none: 'No predictor can be added to this data.',
  onlyOne: 'There is only one step, so there is nothing to compare it with yet.',
  ownModel: 'This view fits its own linear regression, and not your model.',
  noise: (name: string, step: number) => `“${name}” is pure noise, and enters at step ${step}.`,
  noiseFirst: (name: string, r2: string) =>
    `“${name}” is pure noise, yet by luck it has the highest R² on its own (${r2}), and enters first.`,
  rises: (score: string, was: string, is: string) => `${score} rises from ${was} to ${is}.`,
  falls: (score: string, was: string, is: string) => `${score} falls from ${was} to ${is}.`,
  stays: (score: string, was: string, _is: string) => `${score} stays at ${was}.`,
  onlyR2: 'Of the three, only R² rewards the noise.',
  luck: 'Noise can lift even adjusted R² or Q² by luck.',
  order: 'Each step adds the predictor that raises R² most.',
  flattered: (names: string) =>
    `The steps up to the highest Q² include noise (${names}). The order is chosen on the same rows that Q² scores, so a lucky predictor can flatter Q² too.`,
  skipped: {
    constant: (names: string) => `Not added, being the same in every row: ${names}.`,
    collinear: (names: string) => `Not added, as the predictors before them give them exactly: ${names}.`,
    too_few_rows: (names: string) => `Not added, for lack of rows: ${names}.`,
  },
  random: (number: number) => `Random ${number}`,
  add: 'Add a random predictor',
  remove: 'Remove one',
  added: 'Added',
  table: 'Table of scores by step',
  chart: 'Scores by step',
  axis: 'Number of predictors',
};
