// What the names of columns and their labels say of their roles.

const word = (latin: string, japanese: string) => new RegExp(`(^|[^a-z])(${latin})($|[^a-z])|${japanese}`, 'i');

const surelyObserved = word(
  'observed|observations?|obs|actual|measured|true|truth|y_?true|y_?test|y_?obs',
  '実測|観測値|測定値|実績|正解',
);
const surelyPredicted = word('predicted|predictions?|preds?|fitted|forecast|estimated|y_?hat|y_?pred', '予測|推定値|ŷ');
const maybeObserved = word(
  'experiment(al)?|expt?|targets?|reference|real|labels?|data|gemessen',
  '実験値|目的変数|真値',
);
const maybePredicted = word(
  'model(l?ed)?|calc(ulated)?|sim(ulat(ed|ion))?|theor(y|etical)|expected|estimate|fit|hat',
  '計算値|理論値|推定|予想',
);

export const isNamedAsPrediction = (name: string) =>
  [surelyPredicted, maybePredicted].some((pattern) => pattern.test(name.normalize('NFC')));

export const deviationName = word('sd|std|stdev|sigma|se|sem|err|error|uncertainty', '標準偏差|誤差|σ|±');
export const weightName = word('w|weights?', '重み');

export const trainingLabel = /^(train(ing)?([ _-]?(set|data))?|calibration|(トレーニング|訓練|学習)用?(データ)?)$/i;
/** In order of preference, where a table has both. */
export const heldOutLabels = [
  /^(test(ing)?([ _-]?(set|data))?|テスト用?(データ)?)$/i,
  /^(val(id(ation)?)?|hold-?out|(検証|評価)用?(データ)?)$/i,
];

export const isHeldOut = (label: string) => heldOutLabels.some((pattern) => pattern.test(label));

export const withoutUnit = (name: string) => name.replace(/\s*[([（][^([（]*[)\]）]$/, '');

/**
 * The places of neighbouring names that count from 1, as Rep 1, Rep 2, Rep 3 do, or are all the same, and that include
 * the one at `place`. Empty where there are none.
 */
export function findReplicates(written: string[], place: number): number[] {
  const names = written.map((name) => name.normalize('NFKC').replace(/\s/g, '').toLowerCase());
  for (const [start, first] of names.slice(0, place + 1).entries()) {
    // x1 and x2 are predictors.
    if (/^(x_?1)?$/.test(first)) continue;
    const isEqual = names[start + 1] === first;
    const nameAt = (count: number) => (isEqual ? first : first.replace(/(?<![1-9])1(?!\d)/, `${count}`));
    const run = [start];
    while (names[start + run.length] === nameAt(run.length + 1)) run.push(start + run.length);
    if (run.length > 1 && run.includes(place)) return run;
  }
  return [];
}

/** Places among these names. With `isSure`, the names leave no doubt that one column predicts the other. */
export function findPredictions(names: string[]) {
  const bare = names.map((name) => withoutUnit(name).toLowerCase().normalize('NFC'));
  const find = (test: (name: string) => boolean, other?: number) =>
    [...names.keys()].find((index) => index !== other && test(bare[index] ?? ''));
  const matching = (pattern: RegExp, other?: number) =>
    [...names.keys()].find((index) => index !== other && pattern.test((names[index] ?? '').normalize('NFC')));

  const sure = matching(surelyPredicted);
  const predicted = sure ?? matching(maybePredicted);
  // "y" of "yhat", and "price" of "predicted price".
  const subject = bare[predicted ?? -1]
    ?.replace(/pred\w*|fitted|forecast|estimated|hat|予測値?|推定値?|[\s_.-]/g, '')
    .replace('ŷ', 'y');
  const stated = matching(surelyObserved, predicted);
  const namesake = find((name) => name.replace(/[\s_.-]/g, '') === (subject || 'y'), predicted);
  const observed = stated ?? namesake ?? matching(maybeObserved, predicted);
  // Beside an x, y and its fitted values are more likely a fit to be made again.
  const isSure =
    sure !== undefined &&
    (stated !== undefined || (namesake !== undefined && find((name) => name === 'x') === undefined));
  return { observed, predicted, isSure };
}
