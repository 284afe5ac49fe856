import { useState } from 'preact/hooks';
import { type Candidate, keyOf } from '../../../analysis/candidates';
import { isUnfinished } from '../../../analysis/models';
import { count } from '../../../format/numbers';
import { chooseModel } from '../../../state/model-actions';
import { problemText } from '../../notices';
import { type Drawn, isWeighted, usePage, type With } from '../../page';
import { Disclosure } from '../../parts/controls';
import { Figure } from '../../parts/figure';
import { Adopt } from '../adopt';
import { dashesOf } from '../dashes';
import { Remarks } from '../remarks';
import { scoreChart } from '../score-chart';
import { ScoreTable } from '../score-table';
import { fieldsIn, leaders, shares } from '../scores';
import { Overlay } from './overlay';
import { findingOf, type ModelRow, nameOf, rowsOf } from './sentences';

type Compared = Drawn & With<'models'>;

/** The models that could not be fitted. Those with the same reason share a line. */
function Refusals({ result }: { result: Compared }) {
  const { t } = usePage();
  const refused = result.models.trials.flatMap(({ candidate, problem, ...analysis }) => {
    const own = { ...analysis, settings: { ...result.settings, ...candidate } };
    return problem ? { name: nameOf(candidate, t), reason: problemText(problem, own, t) } : [];
  });
  if (refused.length === 0) return null;
  return (
    <Disclosure class="wide refusals" summary={t.models.refused(refused.length)}>
      <dl>
        {[...new Set(refused.map(({ reason }) => reason))].map((reason) => (
          <div key={reason}>
            <dt>{t.list(refused.filter((model) => model.reason === reason).map(({ name }) => name))}</dt>
            <dd>{reason}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}

export function ModelsView({ result }: { result: Compared }) {
  const { store, t, shows } = usePage();
  const { settings, selection, scatter, models } = result;
  const [picked, setPicked] = useState<string | null>(null);
  const rows = rowsOf(models.trials, t);
  const rowWith = (key: string | null) => rows.find(({ trial }) => keyOf(trial.candidate) === key);
  const inUse = rowWith(keyOf({ ...settings, model: selection.model }));
  const current = rowWith(picked) ?? inUse ?? rows[0];
  const pick = (row?: ModelRow) => row && setPicked(keyOf(row.trial.candidate));
  // An author who leaves the degree out has settled it.
  const canAdopt = ({ degree = settings.degree }: Candidate) =>
    shows('model') && (shows('degree') || degree === settings.degree);
  function adopt(candidate: Candidate) {
    if (selection.hasOneX) chooseModel(store, candidate);
    else store.edit(candidate);
  }

  const isReady = !isUnfinished(result);
  const finding = isReady ? findingOf(models, t) : t.models.progress(models.trials.length + 1, models.total);
  const fields = fieldsIn(rows, ['k', ...shares, 'aicc']);
  // An exact fit has no AICc, and the lowest of the rest would mislead.
  const unmarked = rows.some(({ trial }) => trial.fit?.summary.isExact) ? ['k', 'aicc'] : ['k'];
  const marked = isReady && rows.length > 1 ? fields.filter((field) => !unmarked.includes(field)) : [];
  const dashes = rows.flatMap(({ trial: { fit }, ...row }) =>
    (['adjustedR2', 'q2', 'aicc'] as const).flatMap((field) => {
      const notes = (field === 'q2' ? fit?.validation : fit?.summary)?.notes ?? [];
      return row[field] === null && row.r2 !== null ? { field, notes } : [];
    }),
  );
  const place = current ? rows.indexOf(current) + 1 : 0;
  return (
    <div class={scatter.counts.test > 0 ? 'view compared tested' : 'view compared'}>
      <p class="lead">
        {t.sentences(t.models.about(count(scatter.counts.training)), isWeighted(result) ? t.stats.weighted : '')}
      </p>
      <div class="side">
        {rows.length > 0 && (
          <ScoreTable<ModelRow>
            name={t.models.table}
            heading={t.model.model}
            rows={rows}
            fields={fields}
            titleOf={({ name }) => name}
            isNumbered
            peaks={Object.fromEntries(marked.map((field) => [field, leaders(rows, field)]))}
            current={current}
            onPick={pick}
          />
        )}
      </div>
      <div class="main">
        <p class="finding">{finding}</p>
        {current && (
          <>
            <Adopt
              name={current.name}
              isInUse={current === inUse}
              adopt={canAdopt(current.trial.candidate) ? () => adopt(current.trial.candidate) : undefined}
            />
            <Overlay result={result} row={current} inUse={inUse} />
          </>
        )}
      </div>
      {isReady && !settings.compact && rows.filter(({ r2 }) => r2 !== null).length > 1 && (
        <div class="wide">
          <Figure
            spec={scoreChart(rows, { across: t.models.axis, current: place, isJoined: false }, t)}
            size="medium"
            name={t.models.chart}
            summary={finding}
            caption={[finding, ...rows.map(({ name }, index) => `${index + 1}  ${name}`)]}
            onPick={(at) => pick(rows[Math.round(at.x) - 1])}
          />
        </div>
      )}
      {isReady && rows.length > 0 && (
        <Remarks
          remarks={[
            t.sentences(t.models.key, models.folds === null ? t.models.leftOut : t.models.folded(models.folds)),
            dashesOf(dashes, t),
          ]}
        />
      )}
      {isReady && <Refusals result={result} />}
    </div>
  );
}
