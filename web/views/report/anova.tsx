import type { Statistic } from '../../engine/fit-types';
import { count, probability, quantity } from '../../format/numbers';
import { isOnLogs, usePage } from '../page';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table } from '../parts/table';
import { FoldedSection, type Reported } from './section';

export function Anova({ result }: { result: Reported }) {
  const { t } = usePage();
  const { summary } = result.fit;
  const { anova, fStatistic, fPValue, aic, bic, notes } = result.report.inference;
  const { isExact } = summary;
  const unlessExact = (value: Statistic) => (isExact ? null : value);
  const row = (name: 'regression' | 'residual' | 'total', ...rest: Cell[]): Cell[] => {
    const { sumOfSquares = 0, degreesOfFreedom = 0, meanSquare = null } = anova?.[name] ?? {};
    const isDust = isExact && name === 'residual';
    return [
      t.report.sources[name],
      cell(degreesOfFreedom, count),
      isDust ? 0 : sumOfSquares,
      name === 'total' ? '' : isDust && meanSquare ? 0 : meanSquare,
      ...rest,
    ];
  };
  const facts: [string, string, Statistic][] = [
    [
      'residualStandardError',
      isOnLogs(result) ? t.report.residualErrorOnY : t.report.residualStandardError,
      isExact && summary.residualStandardError ? 0 : summary.residualStandardError,
    ],
    ['aic', t.report.aic, unlessExact(aic)],
    ['bic', t.report.bic, unlessExact(bic)],
  ];
  return (
    <FoldedSection title={anova ? t.report.anova : t.report.criteria}>
      {anova && (
        <Table
          name={t.report.anova}
          header={[t.report.source, t.report.freedom, t.report.sumOfSquares, t.report.meanSquare, 'F', 'p']}
          rows={[
            row(
              'regression',
              cell(unlessExact(fStatistic), (value) => <span data-stat="fStatistic">{quantity(value)}</span>),
              cell(unlessExact(fPValue), probability),
            ),
            row('residual', '', ''),
            row('total', '', ''),
          ]}
        />
      )}
      <dl class="facts">
        {facts.map(([field, name, value]) => (
          <div key={field}>
            <dt>{name}</dt>
            <dd data-stat={field}>{quantity(value, 6)}</dd>
          </div>
        ))}
      </dl>
      {anova?.uncentered && <p class="hint">{t.report.uncentered}</p>}
      {isOnLogs(result) && <p class="hint">{t.report.anovaOnLogs}</p>}
      {!anova && <p class="hint">{t.report.noAnova}</p>}
      {unlessExact(aic) === null && (
        <p class="hint">{isExact ? t.stats.reasons.perfect_fit : reasonFor('aic', notes, t)}</p>
      )}
    </FoldedSection>
  );
}
