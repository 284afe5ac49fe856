import { count, score } from '../../format/numbers';
import { fitStatistics, OtherMethod } from '../fit';
import { describeModel } from '../model/describe';
import { columnName, usePage } from '../page';
import { Equation } from '../parts/equation';
import { Figure } from '../parts/figure';
import { baseScatter } from '../parts/scatter';
import { WorstStandard } from '../parts/standards';
import { Statistics } from '../parts/statistics';
import { download } from '../parts/take-away';
import { BackCalculation } from './back-calculation';
import { Chance } from './chance';
import { Anova, Coefficients } from './coefficients';
import { Diagnostics } from './diagnostics';
import { OtherTools } from './other-tools';
import { Predict, predictionMarks } from './predict';
import type { Reported } from './section';

export function ReportView({ result }: { result: Reported }) {
  const { store, t, shows } = usePage();
  const { frame, series } = baseScatter(result, t, store, true);
  const { n, r2 } = result.fit.summary;

  async function saveRows() {
    const header = [...result.table.columns.map((_, column) => columnName(result, column, t)), ...t.report.csvColumns];
    const roles = [t.chart.training, t.chart.test, t.chart.excluded];
    download('r2lab.csv', await store.session.exportRows(result.settings, { header, roles }));
  }

  return (
    <div class="view report">
      <div class="lead report-head">
        <p>{t.report.lead(count(n), frame.y.title, describeModel(result, t))}</p>
        {shows('tools') && (
          <div class="buttons">
            <button type="button" class="small" onClick={saveRows}>
              {t.report.saveRows}
            </button>
            <button type="button" class="small" onClick={() => print()}>
              {t.report.print}
            </button>
          </div>
        )}
      </div>
      <div class="main">
        <Figure
          spec={{ ...frame, series: [...series, ...predictionMarks(result, t)] }}
          size="large"
          name={t.chart.scatter}
          summary={t.chart.scatterSummary(count(n), frame.y.title, frame.x.title, score(r2))}
        />
        <Equation result={result} everyForm />
      </div>
      <div class="side">
        <Statistics result={result} names={fitStatistics(result)} />
        <OtherMethod result={result} />
        <WorstStandard result={result} />
      </div>
      <div class="wide">
        <Predict result={result} />
        <BackCalculation result={result} />
        <Coefficients result={result} />
        <Anova result={result} />
        <Chance result={result} />
        <Diagnostics result={result} />
        <OtherTools result={result} />
      </div>
    </div>
  );
}
