import type { ComponentChildren } from 'preact';
import { pinChoices } from '../analysis/pin';
import { find } from '../analysis/references';
import type { PageProblem } from '../analysis/types';
import { score } from '../format/numbers';
import type { Messages } from '../i18n';
import { maxDegree } from '../settings';
import { usesErrors } from '../settings/errors';
import { settingsOf, traitsOf } from '../settings/models';
import { chooseY } from '../state/column-actions';
import { type ExampleName, exampleOnShow } from '../state/examples';
import { chooseModel } from '../state/model-actions';
import { leaveOut } from '../state/point-actions';
import type { Result } from '../state/store';
import { ColumnChoice } from './column-problem';
import { doubtsAbout, type Remedy } from './doubts';
import { columnName, has, isOnLogs, type Page, usePage } from './page';
import { leaveFocusOnResult } from './parts/controls';
import { Steady } from './parts/steady';
import { termName } from './parts/terms';

export function problemText(problem: PageProblem, result: Result | null, t: Messages): string {
  const term = problem.code === 'collinear_predictors' ? result?.scatter?.terms[problem.column] : undefined;
  const weights = result?.selection?.weights;
  const culprit = problem.code === 'invalid_input' ? weights : problem.code === 'other_y' ? problem.column : undefined;
  const name = !result
    ? ''
    : term
      ? termName(result, term, t)
      : typeof culprit === 'number'
        ? columnName(result, culprit, t)
        : usesErrors(result.settings.weights)
          ? t.bars.of(columnName(result, result.selection?.y ?? 0, t))
          : t.model.weightings[result.settings.weights];
  return (t.problems.sentences[problem.code] as (details: object) => string)({
    ...problem,
    name,
    levelsOff: traitsOf(result?.selection?.model).levelsOff,
  });
}

function remediesFor(problem: PageProblem, result: Result, { store, t }: Page): Remedy[] {
  const { settings, selection } = result;
  const { remedies } = t.problems;
  const degree = (value: number | undefined): Remedy[] =>
    traitsOf(selection?.model).hasDegree && value && value > 0 && value < settings.degree
      ? [[remedies.useDegree(value), () => store.set({ degree: value })]]
      : [];
  const keys = problem.rowKeys ?? [];
  const dropRows: Remedy[] =
    keys.length > 0
      ? [
          [
            keys.length > 1 ? remedies.leaveOutRows(keys.length) : remedies.leaveOutLine(problem.line ?? 0),
            () => leaveOut(store, keys),
          ],
        ]
      : [];
  const direct: Remedy[] = isOnLogs(result) ? [[remedies.fitDirectly, () => store.set({ method: 'direct' })]] : [];
  const unweighted: Remedy = [remedies.noWeights, () => store.set({ weights: 'none' })];
  const offers = (result.offers ?? []).map(
    ({ choice, r2 }): Remedy => [
      remedies.useModel(t.model.names[choice], score(r2)),
      () => chooseModel(store, settingsOf(choice)),
    ],
  );
  switch (problem.code) {
    case 'too_few_distinct_x':
      return degree(problem.maxDegree);
    case 'too_few_rows':
      return degree(problem.n - Number(settings.intercept));
    case 'too_large':
      return problem.limit === 'degree' ? degree(maxDegree) : [];
    case 'collinear_predictors': {
      const { column = 0 } = result.scatter?.terms[problem.column] ?? {};
      const x = pinChoices(result).x?.filter((_, index) => selection?.x[index] !== column) ?? [];
      const name = columnName(result, column, t);
      return x.length > 0 ? [[remedies.dropColumn(name), () => store.edit({ x }, undefined, pinChoices(result))]] : [];
    }
    case 'non_positive_x': {
      // Leaving out most of the table is no way out.
      const isMost = 2 * problem.count > (result.scatter?.counts.training ?? 0);
      return isMost ? offers : [...dropRows, ...(problem.value === 0 ? direct : [])];
    }
    case 'too_many_levels': {
      const x = settings.x.filter(
        (ref) => find(result.table?.columns ?? [], ref) !== find(result.table?.columns ?? [], problem.ref),
      );
      return [[remedies.dropColumn(problem.ref), () => store.edit({ x })]];
    }
    case 'other_y':
      return [[remedies.useAsY(columnName(result, problem.column, t)), () => chooseY(store, result, problem.column)]];
    case 'undefined_formula':
      return dropRows;
    case 'non_positive_y':
      return [...direct, ...dropRows];
    case 'invalid_input':
      return problem.argument === 'weights' ? [...dropRows, unweighted] : dropRows;
    case 'no_weight_column':
    case 'no_error_bars':
      return [unweighted];
    case 'no_convergence':
      return offers;
    case 'engine_failed':
      return [[remedies.tryAgain, () => store.set({})]];
    default:
      return [];
  }
}

interface NoticeProps {
  text: string;
  remedies: Remedy[];
  isProblem?: boolean;
  children?: ComponentChildren;
}

function Notice({ text, remedies, isProblem, children }: NoticeProps) {
  return (
    <div class={isProblem ? 'notice problem' : 'notice'}>
      <p>{text}</p>
      {remedies.map(([label, apply]) => (
        <button
          key={label}
          type="button"
          class="small"
          onClick={({ currentTarget }) => {
            leaveFocusOnResult(currentTarget);
            apply();
          }}
        >
          {label}
        </button>
      ))}
      {children}
    </div>
  );
}

/** What to look for in an example. An author's own prompt takes its place. */
function Pointer({ result: { settings, concealed } }: { result: Result }) {
  const { t } = usePage();
  const name = settings.prompt || settings.compact || concealed ? undefined : exampleOnShow(settings);
  const pointers: Partial<Record<ExampleName, string>> = t.examples.pointers;
  return name && pointers[name] ? <p class="notice pointer">{pointers[name]}</p> : null;
}

/** What stands between the reader and a result, or casts doubt on it. */
export function Notices() {
  const page = usePage();
  const { store, result, refusal, t } = page;
  // A mistake in a formula is marked beside its box.
  const isMarked = result?.problem?.code === 'bad_formula' && !result.settings.compact;
  const problem = result?.settings.data.length === 0 || isMarked ? undefined : result?.problem;
  return (
    <Steady class="notices">
      {refusal && (
        <Notice
          isProblem
          text={t.sentences(problemText(refusal, null, t), t.problems.dataKept)}
          remedies={[[t.page.dismiss, () => store.update({ refusal: null })]]}
        />
      )}
      {problem && result && (
        <Notice isProblem text={problemText(problem, result, t)} remedies={remediesFor(problem, result, page)}>
          {'setting' in problem && problem.code !== 'too_many_levels' && has(result, 'table') && (
            <ColumnChoice problem={problem} result={result} />
          )}
        </Notice>
      )}
      {result &&
        doubtsAbout(result, page).map(([text, ...remedies]) => <Notice key={text} text={text} remedies={remedies} />)}
      {result && <Pointer result={result} />}
    </Steady>
  );
}
