import { pinChoices } from '../../analysis/pin';
import type { ColumnSummary } from '../../analysis/types';
import { percent } from '../../format/numbers';
import { weightings } from '../../settings';
import { usesErrors } from '../../settings/errors';
import { type ModelName, traitsOf } from '../../settings/models';
import { groupBy } from '../../state/series-actions';
import type { Result } from '../../state/store';
import { columnName, usePage } from '../page';
import { Check, Select, Slider } from '../parts/controls';
import { isWhole, NumberBox } from '../parts/number-box';

export function MoreOptions({ result, model }: { result: Result; model: ModelName }) {
  const { store, settings, t } = usePage();
  const { selection, scatter } = result;
  const columns = result.table?.columns ?? [];
  const choices = (suits: (column: ColumnSummary) => unknown) =>
    columns.flatMap((column, index) => (suits(column) ? [[column.ref, columnName(result, index, t)] as const] : []));
  const refOf = (column: number | null | undefined) => columns[column ?? -1]?.ref ?? '';
  const levelsOf = (column: number) => (columns[column]?.levels ?? []).map((level) => [level, level] as const);
  const labelColumns = choices(({ levels, ref }) => levels || ref === refOf(selection?.groups?.column));
  const split = selection?.split ?? { kind: 'none' };
  const splits = (['none', 'random', 'column'] as const).filter((kind) => kind !== 'column' || labelColumns.length > 0);
  const isFitted = model !== 'predictions';
  const foldCounts = [...new Set([5, 10, settings.folds ?? 5])];
  const spare = choices(
    ({ kind, ref }) => kind !== 'text' && ![...(selection?.ys ?? []), ...(selection?.x ?? [])].map(refOf).includes(ref),
  );
  function takeSeveral(isOn: boolean) {
    const { x = [], y } = pinChoices(result);
    store.edit({ x: isOn ? [...x, ...spare.slice(0, 1).map(([ref]) => ref)] : x.slice(0, 1), y, atX: [] });
  }
  const hasRepeats = scatter && new Set(scatter.points.map(({ x }) => x)).size < scatter.points.length;
  return (
    <div class="options">
      {isFitted && (
        <fieldset>
          <legend>{t.model.fitting}</legend>
          {traitsOf(model).hasInterceptOption && (
            <Check
              label={t.model.throughOrigin}
              value={!settings.intercept}
              onChange={(on) => store.set({ intercept: !on })}
            />
          )}
          <Select
            label={t.model.weights}
            value={settings.weights}
            options={weightings.map((rule) => [rule, t.model.weightings[rule]])}
            onChange={(weights) => {
              // A column of weights is no column of standard deviations.
              const isAlike = usesErrors(weights) && usesErrors(settings.weights);
              store.edit({ weights, atWeight: null, weightColumn: isAlike ? refOf(selection?.weights) : '' });
            }}
          />
          {selection?.weights != null && (
            <Select
              label={t.model.column}
              value={refOf(selection.weights)}
              options={choices(({ kind }) => kind === 'number')}
              onChange={(weightColumn) => store.edit({ weightColumn })}
            />
          )}
          {traitsOf(model).hasFormula && selection && (spare.length > 0 || !selection.hasOneX) && (
            <Check label={t.formula.severalX} value={!selection.hasOneX} onChange={takeSeveral} />
          )}
          {selection?.hasOneX && settings.view === 'fit' && (
            <Check label={t.model.bands} value={settings.bands} onChange={(bands) => store.set({ bands })} />
          )}
          {selection?.hasOneX && (hasRepeats || settings.means) && (
            <Check label={t.series.drawMeans} value={settings.means} onChange={(means) => store.set({ means })} />
          )}
          {scatter?.canLogX && (
            <Check label={t.model.logX} value={scatter.logX} onChange={(logX) => store.set({ logX, yourLine: [] })} />
          )}
        </fieldset>
      )}
      <fieldset>
        <legend>{t.model.validation}</legend>
        <Select
          label={t.model.testRows}
          value={split.kind}
          options={splits.map((kind) => [kind, t.model.splits[kind]])}
          onChange={(kind) => store.set({ split: kind })}
        />
        {split.kind === 'random' && (
          <Slider
            label={t.model.testShare}
            min={0.05}
            max={0.5}
            step={0.05}
            value={settings.testShare}
            text={percent(settings.testShare, 0)}
            onChange={(testShare) => store.set({ testShare })}
          />
        )}
        {split.kind === 'column' && (
          <>
            <Select
              label={t.model.column}
              value={refOf(split.column)}
              options={labelColumns}
              onChange={(splitColumn) => store.edit({ splitColumn })}
            />
            <Select
              label={t.model.testLabel}
              value={split.testLabel}
              options={levelsOf(split.column)}
              onChange={(testLabel) => store.set({ testLabel })}
            />
          </>
        )}
        {isFitted && (
          <Select
            label={t.model.crossValidation}
            value={settings.folds}
            options={[
              [null, t.model.leaveOneOut],
              ...foldCounts.map((folds) => [folds, t.model.kFold(folds)] as const),
            ]}
            onChange={(folds) => store.set({ folds })}
          />
        )}
        {(split.kind === 'random' || settings.folds !== null || result.fit?.validation.folds) && (
          <NumberBox
            label={t.model.seed}
            value={settings.seed}
            accepts={isWhole(0)}
            onChange={(seed) => store.set({ seed })}
          />
        )}
      </fieldset>
      {labelColumns.length > 0 && (
        <fieldset>
          <legend>{t.model.groups}</legend>
          <Select
            label={t.model.groupBy}
            value={refOf(selection?.groups?.column)}
            options={[['', t.model.splits.none], ...labelColumns]}
            onChange={(groups) => groupBy(store, result, groups)}
          />
          {selection?.groups && (
            <Select
              label={t.model.group}
              value={selection.groups.level}
              options={selection.groups.levels.map((level) => [level, level])}
              onChange={(group) => store.set({ group })}
            />
          )}
        </fieldset>
      )}
    </div>
  );
}
