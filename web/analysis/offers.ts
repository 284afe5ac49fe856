import type { Engine } from '../engine';
import type { Model } from '../engine/model-types';
import { type ModelChoice, settingsOf } from '../settings/models';
import { attempt } from './attempt';
import { distinctCurves, hasNoLimit } from './candidates';
import { modelOf } from './plan';
import { type Rows, requestOf } from './rows';
import type { Analysis, Options, Selection } from './types';

const mostOffers = 3;
/** Above this, trying every curve would keep the refusal waiting. */
const mostRows = 20_000;

/** The models that fit these rows best, of those with no more parameters than the one that was refused. */
export function offersFor(
  engine: Engine,
  rows: Rows,
  selection: Selection,
  options: Options,
  refused: Model,
): Analysis['offers'] {
  const most = engine.parameterNames(refused).length;
  const others = rows.y.length > mostRows ? [] : distinctCurves;
  const tried = (['line', ...others] satisfies ModelChoice[]).flatMap((choice) => {
    const change = settingsOf(choice);
    const model = modelOf(engine, rows.table, { ...selection, model: change.model }, { ...options, ...change });
    const isSimple = model && engine.parameterNames(model).length <= most;
    const fit = isSimple ? attempt(() => engine.fit(requestOf(rows, model))) : null;
    return fit && fit.r2 !== null && !hasNoLimit(change, fit)
      ? [{ choice, r2: fit.r2, merit: fit.adjustedR2 ?? 0 }]
      : [];
  });
  tried.sort((a, b) => b.merit - a.merit);
  const best = tried[0]?.merit ?? 0;
  return tried.filter(({ merit }) => merit > Math.max(best - 0.01, 0.5)).slice(0, mostOffers);
}
