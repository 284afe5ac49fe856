import type { Engine } from '../engine';
import type { Predictions } from '../engine/fit-types';
import type { Model } from '../engine/model-types';
import { attempt, problemOf } from './attempt';
import { describeCalibration } from './calibration';
import { describeDegrees } from './degrees';
import { describeFit } from './fitted';
import { offersFor } from './offers';
import { countingOf, modelOf } from './plan';
import { lackOfWeights, locate } from './refusals';
import { describePrediction, describeReport } from './report';
import { describeRivals } from './rivals';
import { numbersIn, type Rows, requestOf, sortRows } from './rows';
import { pointsOf, survey } from './scatter';
import { alongLine, Scorer } from './scores';
import { select } from './selection';
import { describeSeries } from './series';
import type { Read, Reading } from './source';
import { describeSteps } from './steps';
import type { Analysis, Options, PageProblem, Scatter, Selection } from './types';
import { describeUnknowns, samplesOf } from './unknowns';

interface Job {
  engine: Engine;
  reading: Read;
  selection: Selection;
  /** Null where nothing is fitted. */
  model: Model | null;
  rows: Rows;
  scatter: Scatter;
  options: Options;
}

/** The scores, and what the reader's own line or sliders make of them. */
function describeScores(
  { engine, selection, rows, scatter, options }: Job,
  predicted: Float64Array,
  weights: Float64Array | null,
): Analysis {
  const scorer = new Scorer(engine, rows, scatter.counts, weights);
  const scores = scorer.both(predicted);
  const [x1 = 0, y1 = 0, x2 = x1, y2 = 0] = options.yourLine;
  if (options.view === 'variation' && x1 !== x2 && selection.hasOneX && !scatter.logX) {
    const line = alongLine(rows.x, x1, y1, (y2 - y1) / (x2 - x1));
    return { scores, yourLine: attempt(() => scorer.training(line)) ?? undefined };
  }
  const main = scores.training ?? scores.test;
  if (options.view === 'fit' && selection.hasOneX && scores.training)
    return { scores, xAgainstY: attempt(() => scorer.training(rows.x)) ?? undefined };
  if (options.view !== 'correlation' || !main) return { scores };
  const pivot = main.meanPredicted;
  const offset = options.shift * main.sdY;
  const isMoved = offset !== 0 || options.stretch !== 1;
  const moved = isMoved ? scorer.both(alongLine(predicted, pivot, pivot + offset, options.stretch)) : scores;
  const xAgainstY = options.standardize && scores.training ? scorer.training(rows.x) : undefined;
  const standardized = xAgainstY && scorer.standardize(scatter.points);
  return { scores, adjusted: { ...moved, pivot, offset }, xAgainstY, standardized };
}

/** What the engine understood of a typed formula, whether or not it can be fitted. */
function describeFormula({ engine, selection, model, rows: { table }, options }: Job): Analysis['formula'] {
  if (!model || !('formula' in model)) return undefined;
  // A plain `y =` means the y column, whatever the others are called, and so does a name that it shares with another.
  const stem = (name = '') => name.split(/\s*[([/（]/)[0];
  const ofY = ['y', stem(table.columns[selection.y]?.name)];
  const columns = table.columns.map(({ name, kind }) => (kind === 'text' || ofY.includes(stem(name)) ? '' : name));
  const reading = attempt(() => engine.readFormula(model.formula, model.variables, columns));
  if (!reading) return undefined;
  const latex = engine.printCurve(model, { notation: 'latex' });
  return { ...reading, latex, counting: countingOf(table, selection, options) };
}

function describeView(job: Job): Analysis {
  const { engine, selection, model, rows, scatter, options } = job;
  const withPoints = (predictions?: Predictions, keep?: Float64Array[]) => ({
    ...scatter,
    points: pointsOf(rows, scatter, predictions, keep),
  });
  if (options.view === 'degrees') {
    const drawn = withPoints();
    return { degrees: describeDegrees(engine, rows, drawn, options), scatter: drawn };
  }

  if (!model) {
    const { residuals } = engine.scoreRows({ observed: rows.y, predicted: rows.x, roles: rows.roles });
    const drawn = withPoints({ fitted: rows.x, residuals });
    return { ...describeScores({ ...job, scatter: drawn }, rows.x, null), scatter: drawn };
  }

  return engine.withRegression(requestOf(rows, model), (regression) => {
    const { fitted, residuals } = regression.predictions();
    const influence = options.view === 'report' ? regression.influence() : null;
    const drawn = withPoints({ fitted, residuals }, [residuals, ...(influence ? [influence.cooksDistance] : [])]);
    const fit = describeFit(engine, regression, rows, model, drawn, options, selection.hasOneX);
    return {
      ...describeScores({ ...job, scatter: drawn }, fitted, regression.weights()),
      scatter: drawn,
      fit,
      prediction: describePrediction(regression, selection, rows, drawn.points, options),
      report: influence
        ? describeReport(engine, regression, selection, rows, fit, drawn.points, influence, options)
        : undefined,
      calibration: influence
        ? describeCalibration(regression, samplesOf(rows, selection, options, job.reading), rows, selection, options)
        : undefined,
    };
  });
}

function describeOrRefuse(job: Job, formula: Analysis['formula']): Analysis {
  const { engine, selection, model, rows, scatter, options } = job;
  const refuse = (problem: PageProblem) => ({ scatter: { ...scatter, points: pointsOf(rows, scatter) }, problem });
  const lack = lackOfWeights(selection, rows);
  if (lack) return refuse(lack);
  const left = formula?.leftColumn ?? -1;
  if (left >= 0 && options.view !== 'degrees') return refuse({ code: 'other_y', column: left });
  try {
    return describeView(job);
  } catch (error) {
    const problem = locate(problemOf(error), rows);
    // The Models view has every offer in its table.
    const wantsOffers =
      model &&
      selection.hasOneX &&
      options.view !== 'models' &&
      ['no_convergence', 'non_positive_x'].includes(problem.code);
    return { ...refuse(problem), offers: wantsOffers ? offersFor(engine, rows, selection, options, model) : undefined };
  }
}

/** The comparisons that stand whether or not the reader's own model can be fitted. */
function describeComparison({ engine, selection, model, rows, options }: Job): Analysis {
  if (options.view === 'models' && !model) return { rivals: describeRivals(engine, rows.table, selection, options) };
  if (options.view !== 'predictors' || lackOfWeights(selection, rows)) return {};
  try {
    return { steps: describeSteps(engine, rows, options) };
  } catch (error) {
    return { problem: locate(problemOf(error), rows) };
  }
}

/** R² is the same in any units, so only a formula that bends y counts. */
function isTransformed({ engine, selection, rows: { table } }: Job): boolean {
  const [source, ...others] = table.computed[selection.y]?.sources ?? [];
  if (source === undefined || others.length > 0) return false;
  const likeness = attempt(() =>
    engine.score({ observed: numbersIn(table, selection.y), predicted: numbersIn(table, source) }),
  );
  return (likeness?.squaredCorrelation ?? 1) < 1 - 1e-12;
}

/** Everything that the current view shows. The engine computes; this only chooses the questions. */
export function analyse(engine: Engine, reading: Reading, options: Options): Analysis {
  if ('problem' in reading) return reading;
  const table = reading.summary;
  const selection = select(engine, reading.table, table, options);
  if (!selection) return { table, problem: { code: 'no_numbers' } };
  if (selection.problem) return { table, selection, problem: selection.problem };

  const rowsOf = sortRows(engine, reading.table, selection, options);
  const rows = rowsOf(selection);
  const scatter = survey(engine, rows, selection, options);
  const model = modelOf(engine, reading.table, selection, options);
  const job = { engine, reading, selection, model, rows, scatter, options };
  const formula = describeFormula(job);
  const shown = {
    ...describeComparison(job),
    ...describeOrRefuse(job, formula),
    ...describeUnknowns(rows, selection, options, reading),
  };
  // The other series stay on show, and in reach, beside one that cannot be fitted.
  const series = describeSeries({ ...job, rowsOf }, shown.scatter);
  return { table, selection, formula, ...shown, ...series, isTransformed: isTransformed(job) };
}
