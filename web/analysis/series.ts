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

function outcomeOf(job: Job, model: Model, rows: Rows, selection: Selection): Pick<SeriesFit, 'panel' | 'problem'> {
  const problem = lackOfWeights(selection, rows);
  if (problem) return { panel: null, problem };
  try {
    return { panel: panelOf(job.engine, rows, model, scatterOf(job, rows, selection), selection.hasOneX), problem };
  } catch (error) {
    return { panel: null, problem: locate(problemOf(error), rows) };
  }
}

function fitAll(job: Job, model: Model) {
  const fitted: Rows[] = [];
  const outcomes = plannedFits(job.selection).map(({ selection }) => {
    const rows = job.rowsOf(selection);
    const outcome = outcomeOf(job, model, rows, selection);
    if (outcome.panel) fitted.push(rows);
    return { ...outcome, terms: rows.terms, categories: rows.categories };
  });
  const series = fitted.map((rows) => requestOf(rows, model));
  // Groups that have different levels of a text predictor have no coefficients in common.
  const canCompare =
    series.length > 1 && new Set(fitted.map(({ categories }) => JSON.stringify(categories))).size === 1;
  return { outcomes, comparison: canCompare ? attempt(() => job.engine.compareSeries({ series, model })) : null };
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
    const own = { ...key, ...(outcomes[index] as (typeof outcomes)[number]) };
    if (dozenOf(index) !== drawnDozen)
      return { ...own, panel: own.panel && { ...own.panel, curve: null }, scatter: null };
    return { ...own, scatter: key.isOnShow && shown ? shown : scatterOf(job, job.rowsOf(selection), selection) };
  });
  return { series, comparison };
}
