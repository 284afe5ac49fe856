import { count, score } from '../../format/numbers';
import { describeModel } from '../model/describe';
import { columnName, has, usePage, yName } from '../page';
import { Bend, R2Interval } from '../parts/beyond-r2';
import { Equation } from '../parts/equation';
import { equationOf } from '../parts/equation-text';
import { ErrorFit } from '../parts/error-fit';
import { Figure } from '../parts/figure';
import { movedLines } from '../parts/moved';
import { omissionsOf, rowCounts } from '../parts/omissions';
import { fitStatistics, OtherMethod } from '../parts/other-conventions';
import { predictionMarks } from '../parts/prediction';
import { Residuals } from '../parts/residuals';
import { baseScatter } from '../parts/scatter';
import { WorstStandard } from '../parts/standards';
import { Statistics } from '../parts/statistics';
import { CopyButton, download, printPage } from '../parts/take-away';
import { SeriesNotes, SeriesOnShow } from '../series/controls';
import { SeriesTable } from '../series/table';
import { Anova } from './anova';
import { BackCalculation } from './back-calculation';
import { calibrationHeader, DetectionLimits, Unknowns } from './calibration';
import { Chance } from './chance';
import { Coefficients, highVif } from './coefficients';
import { Diagnostics } from './diagnostics';
import { NineDefinitions, OtherTools } from './other-tools';
import { Predict } from './predict';
import { PrintedData } from './printed-data';
import { type Reported, Section } from './section';

/** Beside the R² of several predictors, the two facts that it is most often read without. */
function ManyPredictors({ result }: { result: Reported }) {
  const { t } = usePage();
  const { chance, vif } = result.report.inference;
  if (!vif || vif.length < 2) return null;
  const overlapping = vif.filter((value) => (value ?? 0) > highVif).length;
  return (
    <p class="aside">
      {t.sentences(
        chance ? t.report.chanceInBrief(vif.length, score(chance.percentile95)) : '',
        overlapping > 0 ? t.report.overlapping(overlapping, highVif) : '',
      )}
    </p>
  );
}

export function ReportView({ result }: { result: Reported }) {
  const { store, t, shows } = usePage();
  const base = baseScatter(result, t, store, true);
  const { frame, series } = base;
  const { lines, latex, spreadsheet, firstCell } = equationOf(result, result.fit, t);
  const { n, r2 } = result.fit.summary;

  async function saveRows() {
    const { ys } = result.selection;
    const [line = '', ...results] = t.report.csvColumns;
    const ofEach = (names: string[]) =>
      ys.flatMap((y) => names.map((name) => (ys.length > 1 ? `${columnName(result, y, t)}: ${name}` : name)));
    const header = [
      ...result.table.columns.map((_, column) => columnName(result, column, t)),
      line,
      ...ofEach(results),
    ];
    const roles = [t.chart.training, t.chart.test, t.chart.excluded];
    const lines = movedLines(result.settings);
    const moved = lines.length > 0 ? { lines, word: t.grid.movedWord } : undefined;
    if (moved) header.push(t.report.remark);
    const { role, remarks } = t.calibration;
    const calibration = result.unknowns || result.calibration.isLikely ? { role, remarks } : undefined;
    if (calibration) header.push(...ofEach(calibrationHeader(result, t)));
    download('r2lab.csv', await store.client.exportRows(result.settings, { header, roles, moved, calibration }));
  }

  return (
    <div class="view report">
      <div class="lead report-head">
        <p>
          {(result.selection.isPooled ? t.series : t.report).lead({
            n: count(n),
            y: yName(result, t),
            x: t.list(result.selection.x.map((column) => columnName(result, column, t))),
            model: describeModel(result, t),
          })}
        </p>
        {shows('tools') && (
          <div class="buttons">
            <button type="button" class="small" onClick={saveRows}>
              {t.report.saveRows}
            </button>
            <button type="button" class="small" onClick={printPage}>
              {t.report.print}
            </button>
          </div>
        )}
      </div>
      <div class="wide report-top">
        {has(result, 'series') && (
          <Section title={t.series.title}>
            <SeriesTable result={result} />
          </Section>
        )}
        <SeriesOnShow result={result} />
        <Equation result={result} fit={result.fit} />
        {shows('tools') && (
          <div class="buttons">
            <CopyButton label={t.fit.copyEquation} text={() => lines.join('\n')} />
            <CopyButton label={t.fit.copyLatex} text={latex} />
            <CopyButton label={t.fit.copyFormula(firstCell.axis, firstCell.address)} text={spreadsheet} />
          </div>
        )}
        <Coefficients result={result} />
      </div>
      <div class="main">
        <Figure
          spec={{ ...frame, series: [...series, ...predictionMarks(result, t)] }}
          size="large"
          name={t.chart.scatter}
          summary={t.chart.scatterSummary(count(n), frame.y.title, frame.x.title, score(r2))}
        />
        <SeriesNotes result={result} />
        <Residuals result={result} base={base} size="medium" />
        {rowCounts(result).leftOut > 0 && <p class="aside left-out">{t.report.leftOut(omissionsOf(result, t))}</p>}
      </div>
      <div class="side">
        <Statistics result={result} names={['r2', ...fitStatistics(result).shown, 'rmse']} />
        <Bend result={result} />
        <ErrorFit result={result} />
        <OtherMethod result={result} />
        <WorstStandard result={result} />
        <R2Interval result={result} />
        <ManyPredictors result={result} />
      </div>
      <div class="wide report-rest">
        <Unknowns result={result} />
        <DetectionLimits result={result} />
        <Predict result={result} />
        <OtherTools result={result} />
        <PrintedData result={result} />
        <BackCalculation result={result} />
        <Anova result={result} />
        <Chance result={result} />
        <Diagnostics result={result} />
        <NineDefinitions result={result} />
      </div>
    </div>
  );
}
