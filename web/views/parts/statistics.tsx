import type { FitNote, Score, Statistic } from '../../engine/fit-types';
import { count, quantity, score } from '../../format/numbers';
import { asScore, type Printer, type Term, worked } from '../../format/worked';
import type { Messages } from '../../i18n';
import { type Drawn, isWeighted, usePage, type With } from '../page';
import { R2Interval } from './beyond-r2';
import { Disclosure } from './controls';
import { Formula, num, scoreNum, workedParts } from './formula';

export type StatName = keyof Messages['stats']['names'];
export type Scored = Drawn & With<'scores'>;

/** Shows 0 for each sum and error that the engine says is only rounding. */
export const shownScore = (scores: Score): Score => ({
  ...scores,
  ...(scores.isExact && { sse: 0, rmse: 0, mae: 0, remainder: 0 }),
  ...(scores.isFlat && { ssr: 0, ssrOverSst: 0 }),
});

/** The scores that stand first: the training rows', where there are any. */
export const mainScore = ({ scores, fit }: Scored) =>
  shownScore({ ...((scores.training ?? scores.test) as Score), ...fit?.summary });

export function reasonFor(field: string, notes: FitNote[], t: Messages): string {
  const note = notes.find((candidate) => 'fields' in candidate && candidate.fields.includes(field));
  return note && 'fields' in note ? t.stats.reasons[note.code] : t.stats.undefined;
}

/** The numbers of a formula and the score that they come to; nothing where that is undefined. */
export const workedScore = (term: Term, value: Statistic | undefined, printer?: Printer) =>
  typeof value === 'number' ? workedParts(worked(term, score(value), printer)) : [];

/** Each statistic's value, and its formula with this data's numbers in it. */
function define(result: Scored, main: Score): Record<StatName, [Statistic | undefined, string[]]> {
  const { fit } = result;
  const { n, sse, sst, rmse, mae, correlation } = main;
  const w = isWeighted(result) ? 'w ' : '';
  const mean = (term: string) => `\\frac{\\sum ${w}${term}}{${w ? '\\sum w' : 'n'}}`;
  const k = fit?.summary.k ?? 0;
  const oneLess = (top: string, bottom: string) => `1 - \\frac{${top}}{${bottom}}`;
  return {
    r2: [main.r2, [`R^2 = ${oneLess('SSE', 'SST')}`, ...workedScore([1, '-', [sse, '/', sst]], main.r2)]],
    adjustedR2: [
      fit?.summary.adjustedR2,
      [
        oneLess('SSE/(n - k)', 'SST/(n - 1)'),
        ...workedScore([1, '-', [[sse, '/', [n, '-', k]], '/', [sst, '/', [n, '-', 1]]]], fit?.summary.adjustedR2),
      ],
    ],
    pearsonR: [
      result.scatter.terms.length === 1 ? fit?.summary.pearsonR : undefined,
      ['r = \\frac{cov(x, y)}{s_x s_y}', `= ${scoreNum(fit?.summary.pearsonR ?? null)}`],
    ],
    correlation: [correlation, ['r = \\frac{cov(y, \\hat y)}{s_y s_{\\hat y}}', `= ${scoreNum(correlation)}`]],
    squaredCorrelation: [
      main.squaredCorrelation,
      ['r^2 = corr(y, \\hat y)^2', ...workedScore(['square', correlation ?? 0], main.squaredCorrelation, asScore)],
    ],
    q2: [
      fit?.validation.q2,
      [
        `Q^2 = ${oneLess('PRESS', 'SST')}`,
        ...workedScore([1, '-', [fit?.validation.press ?? 0, '/', sst]], fit?.validation.q2),
      ],
    ],
    uncenteredR2: [
      fit?.summary.uncenteredR2,
      [oneLess('SSE', `\\sum ${w}y^2`), `= ${scoreNum(fit?.summary.uncenteredR2 ?? null)}`],
    ],
    logScaleR2: [
      fit?.summary.logScaleR2,
      [
        oneLess(`\\sum ${w}(ln y - ln \\hat y)^2`, `\\sum ${w}(ln y - \\overline{ln \\, y})^2`),
        `= ${scoreNum(fit?.summary.logScaleR2 ?? null)}`,
      ],
    ],
    rmse: [
      rmse,
      [
        `\\sqrt{${mean('(y - \\hat y)^2')}}`,
        ...(w ? [`= ${num(rmse, 4)}`] : workedParts(worked(['root', [sse, '/', n]], quantity(rmse)))),
      ],
    ],
    mae: [mae, [mean('|y - \\hat y|'), `= ${num(mae, 4)}`]],
  };
}

const print = (name: StatName, value: Statistic) =>
  name === 'rmse' || name === 'mae'
    ? quantity(value)
    : (name === 'pearsonR' && (value ?? 0) >= 5e-5 ? '+' : '') + score(value);

const wordingOf = (name: StatName, { fit }: Scored, t: Messages) =>
  name === 'q2' && fit?.validation.folds ? t.stats.kFold(fit.validation.folds) : t.stats.names[name];

const testScore = ({ scores }: Scored) => scores.training && scores.test && shownScore(scores.test);

/** Those of these statistics that the result has. */
export function applicable(result: Scored, names: StatName[]) {
  const definitions = define(result, mainScore(result));
  return names.filter((name) => definitions[name][0] !== undefined);
}

/** A statistic's formula with this data's numbers in it, and what it means. */
export function Working({ result, name }: { result: Scored; name: StatName }) {
  const { t } = usePage();
  const test = testScore(result);
  const [value, formula] = define(result, mainScore(result))[name];
  return (
    <div class="working">
      <Formula parts={value === null ? formula.slice(0, 1) : formula} />
      {test && typeof test[name as keyof Score] === 'number' && (
        <>
          <p>{t.chart.test}</p>
          <Formula parts={define(result, test)[name][1].slice(1)} />
        </>
      )}
      <p>{t.sentences(wordingOf(name, result, t).about, isWeighted(result) ? t.variation.weighted : '')}</p>
      {name === 'r2' && result.settings.view !== 'correlation' && <R2Interval result={result} />}
    </div>
  );
}

interface Props {
  result: Scored;
  names: StatName[];
  /** Each row is only text, and does not open to show its working. */
  isPlain?: boolean;
}

/** The statistics by name. Test rows get a second column. The list that has R² also has the heads and the remarks. */
export function Statistics({ result, names, isPlain }: Props) {
  const { t } = usePage();
  const main = mainScore(result);
  const test = testScore(result);
  const unscored = result.scatter.counts.test - (result.scores.test?.n ?? 0);
  const definitions = define(result, main);
  const notes = [...main.notes, ...(result.fit?.validation.notes ?? []), ...(result.scores.training?.notes ?? [])];
  const leads = names.includes('r2');
  return (
    <div class={test ? 'statistics paired' : 'statistics'}>
      {test && leads && (
        <div class="stat-heads" aria-hidden="true">
          <span>{t.chart.training}</span>
          <span>{t.chart.test}</span>
        </div>
      )}
      {names.map((name) => {
        const [value] = definitions[name];
        if (value === undefined) return null;
        const { symbol, words } = wordingOf(name, result, t);
        const onTest = test && name in test ? (test[name as keyof Score] as Statistic) : undefined;
        const summary = (
          <>
            <span class="symbol">{symbol}</span>
            <span class="value" data-stat={name}>
              {print(name, value)}
            </span>
            {onTest !== undefined && (
              <span class="value test">
                <span class="unseen">{t.chart.test} </span>
                <span data-stat={`test${name[0]?.toUpperCase()}${name.slice(1)}`}>{print(name, onTest)}</span>
              </span>
            )}
            <span class="words">{words}</span>
            {value === null && <span class="reason">{reasonFor(name, notes, t)}</span>}
            {onTest === null && <span class="reason">{t.stats.onTestRows(reasonFor(name, test?.notes ?? [], t))}</span>}
          </>
        );
        return isPlain ? (
          <div key={name} class={`stat plain ${name}`}>
            {summary}
          </div>
        ) : (
          <Disclosure key={name} class={`stat ${name}`} summary={summary}>
            <Working result={result} name={name} />
          </Disclosure>
        );
      })}
      {leads && isWeighted(result) && <p class="aside">{t.stats.weighted}</p>}
      {leads && unscored > 0 && <p class="aside">{t.stats.unscored(count(unscored))}</p>}
    </div>
  );
}
