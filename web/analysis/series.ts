// Every series' own fit, beside the one on show.
import type { Engine } from '../engine';
import type { Model } from '../engine/model-types';
import type { Table } from '../engine/table-types';
import { attempt, problemOf } from './attempt';
import { panelOf } from './fitted';
import { plannedFits } from './plan';
import { lackOfWeights, locate } from './refusals';
import { type Rows, type RowsOf, requestOf } from './rows';
import { pointsOf, showsSeries, survey } from './scatter';
import type { Analysis, Options, Scatter, Selection, SeriesFit } from './types';

/** More than this on one chart could not be told apart. */
const mostDrawn = 12;

interface Job {
  engine: Engine;
  selection: Selection;
  model: Model | null;
  rows: Rows;
  rowsOf: RowsOf;
  options: Options;
}

function scatterOf({ engine, options }: Job, rows: Rows, selection: Selection): Scatter {
  const scatter = survey(engine, rows, selection, options);
  return { ...scatter, points: pointsOf(rows, scatter) };
}

function fitAll(job: Job, model: Model) {
  const { engine } = job;
  const fitted: Rows[] = [];
  const outcomes = plannedFits(job.selection).map(({ selection }): Pick<SeriesFit, 'panel' | 'problem'> => {
    const rows = job.rowsOf(selection);
    const problem = lackOfWeights(selection, rows);
    if (problem) return { panel: null, problem };
    try {
      const panel = panelOf(engine, rows, model, scatterOf(job, rows, selection), selection.hasOneX);
      fitted.push(rows);
      return { panel, problem: null };
    } catch (error) {
      return { panel: null, problem: locate(problemOf(error), rows) };
    }
  });
  const series = fitted.map((rows) => requestOf(rows, model));
  return { outcomes, comparison: series.length > 1 ? attempt(() => engine.compareSeries({ series, model })) : null };
}

const lastFits = new WeakMap<Table, { key: string; fits: ReturnType<typeof fitAll> }>();

/** Putting another series on show changes no fit, so the last ones are kept. */
function keptFits(job: Job, model: Model) {
  const { table } = job.rows;
  const key = JSON.stringify({ ...job.options, group: '', shownY: '', view: '', atX: [], atY: null });
  const last = lastFits.get(table);
  const fits = last?.key === key ? last.fits : fitAll(job, model);
  lastFits.set(table, { key, fits });
  return fits;
}

/** The dozen around the one on show have their points and curves. `shown` is that one's own scatter. */
export function describeSeries(job: Job, shown: Scatter | undefined): Pick<Analysis, 'series' | 'comparison'> {
  const planned = plannedFits(job.selection);
  if (planned.length < 2 || !job.model || !showsSeries(job.options)) return {};
  const { outcomes, comparison } = keptFits(job, job.model);
  const dozenOf = (index: number) => Math.floor(index / mostDrawn);
  const drawnDozen = dozenOf(planned.findIndex(({ isOnShow }) => isOnShow));
  const series = planned.map(({ selection, ...key }, index): SeriesFit => {
    const { panel = null, problem = null } = outcomes[index] ?? {};
    if (dozenOf(index) !== drawnDozen)
      return { ...key, panel: panel && { ...panel, curve: null }, problem, scatter: null };
    const scatter = key.isOnShow && shown ? shown : scatterOf(job, job.rowsOf(selection), selection);
    return { ...key, panel, problem, scatter };
  });
  return { series, comparison };
}
