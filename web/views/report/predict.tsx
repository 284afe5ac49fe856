import { maxUnknowns } from '../../analysis/rows';
import type { Series } from '../../charts/spec';
import { isoDate } from '../../format/dates';
import { digitsFor, percent, quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { columnName, isDate, usePage } from '../page';
import { NumberBox, Select } from '../parts/controls';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table } from '../parts/table';
import { type Reported, Section } from './section';

/** The points that the reader has asked about, for the chart. */
export function predictionMarks({ report, settings, fit }: Reported, t: Messages): Series[] {
  const forward =
    settings.atX.length > 0 && fit.curve ? [{ x: report.atX[0] ?? 0, y: report.prediction.fitted[0] ?? 0 }] : [];
  const inverse =
    settings.atY === null ? [] : (report.inversion?.solutions ?? []).map(({ x }) => ({ x, y: report.atY }));
  return [
    {
      kind: 'points',
      label: t.report.yourValues,
      tone: 'yours',
      shape: 'rectRot',
      radius: 7,
      marks: [...forward, ...inverse],
    },
  ];
}

/** Prints values with the digits that show the width of their interval. */
function printer(result: Reported, column: number | undefined, width: number) {
  if (!isDate(result, column)) return (value: number) => quantity(value, width > 0 ? digitsFor(value, width / 50) : 6);
  return (value: number) =>
    isoDate(width > 2 ? Math.round(value) : Math.round(value * 86_400) / 86_400) || quantity(value);
}

function Forward({ result }: { result: Reported }) {
  const { store, t } = usePage();
  const { report, selection, settings } = result;
  const { prediction: bands, atX } = report;
  const [y = 0, ...bounds] = [
    bands.fitted,
    bands.predictionLower,
    bands.predictionUpper,
    bands.confidenceLower,
    bands.confidenceUpper,
  ].map(([value]) => value ?? Number.NaN);
  const [newLow = 0, newHigh = 0, meanLow = 0, meanHigh = 0] = bounds;
  const print = printer(result, selection.y, meanHigh - meanLow);
  const level = percent(settings.confidence);
  return (
    <div class="card">
      <h4>{t.report.yFromX}</h4>
      <div class="control-row">
        {selection.x.map((column, index) => (
          <NumberBox
            key={column}
            label={columnName(result, column, t)}
            value={atX[index] ?? null}
            isDate={isDate(result, column)}
            onChange={(value) => store.set({ atX: atX.map((other, place) => (place === index ? value : other)) })}
          />
        ))}
      </div>
      <p class="answer">
        {columnName(result, selection.y, t)} = <b data-stat="predictedY">{print(y)}</b>
      </p>
      {Number.isNaN(y) && <p>{t.report.outsideDomain}</p>}
      {!Number.isNaN(newLow) && <p>{t.report.predictionInterval(level, print(newLow), print(newHigh))}</p>}
      {!Number.isNaN(meanLow) && <p>{t.report.confidenceInterval(level, print(meanLow), print(meanHigh))}</p>}
      {Number.isNaN(newLow) && !Number.isNaN(y) && (
        <p>{t.report.noInterval(reasonFor('predictionLower', bands.notes, t))}</p>
      )}
      {bands.extrapolated[0] === 1 && <p class="caution">{t.report.extrapolation}</p>}
    </div>
  );
}

function Inverse({ result }: { result: Reported }) {
  const { store, t } = usePage();
  const { report, selection, settings } = result;
  if (!report.inversion) return null;
  const { solutions, notes } = report.inversion;
  const [column = 0] = selection.x;
  return (
    <div class="card">
      <h4>{t.report.xFromY}</h4>
      <div class="control-row">
        <NumberBox
          label={columnName(result, selection.y, t)}
          value={report.atY}
          isDate={isDate(result, selection.y)}
          onChange={(atY) => store.set({ atY })}
        />
      </div>
      {solutions.length === 0 && <p>{t.report.neverReached}</p>}
      {solutions.length > 1 && <p>{t.report.severalSolutions(solutions.length)}</p>}
      {solutions.map(({ x, lower, upper, extrapolated }) => {
        const width = (upper ?? 0) - (lower ?? 0);
        const print = printer(result, column, Number.isFinite(width) ? width : Math.abs(x));
        const describe = Number.isFinite(width) ? t.report.inverseInterval : t.report.unbounded;
        return (
          <div key={x}>
            <p class="answer">
              {columnName(result, column, t)} = <b data-stat="predictedX">{print(x)}</b>
            </p>
            <p>
              {lower === null || upper === null
                ? t.report.noInterval(reasonFor('lower', notes, t))
                : describe(percent(settings.confidence), print(lower), print(upper))}
            </p>
            {extrapolated && <p class="caution">{t.report.extrapolation}</p>}
          </div>
        );
      })}
    </div>
  );
}

function Unknowns({ result }: { result: Reported }) {
  const { t } = usePage();
  const { report, selection, settings } = result;
  if (report.unknowns.length === 0 || result.scatter.isOverDates) return null;
  const level = percent(settings.confidence, 2);
  const rows = report.unknowns.flatMap(({ line, y, inversion: { solutions } }): Cell[][] =>
    solutions.length === 0
      ? [[String(line), y, null, null, null, t.report.noSolution]]
      : solutions.map(({ x, lower, upper, extrapolated }) => [
          String(line),
          y,
          ...[x, lower, upper].map((value) => cell(value, quantity)),
          extrapolated ? t.report.extrapolated : '',
        ]),
  );
  const names = [selection.y, selection.x[0] ?? 0].map((column) => columnName(result, column, t));
  return (
    <>
      <h4>{t.report.unknowns}</h4>
      <Table
        name={t.report.unknowns}
        header={[t.data.line, ...names, t.report.lower(level), t.report.upper(level), t.report.remark]}
        rows={rows}
      />
      {report.unknowns.length === maxUnknowns && <p class="hint">{t.chart.firstRows(maxUnknowns)}</p>}
    </>
  );
}

export function Predict({ result }: { result: Reported }) {
  const { store, settings, t } = usePage();
  const levels = [...new Set([0.9, 0.95, 0.99, settings.confidence])].sort();
  const isDeviation = settings.weights === 'sd';
  const weight =
    settings.atWeight && isDeviation ? Number((settings.atWeight ** -0.5).toPrecision(12)) : settings.atWeight;
  return (
    <Section title={t.report.predict}>
      <div class="control-row">
        <Select
          label={t.report.confidence}
          value={settings.confidence}
          options={levels.map((level) => [level, percent(level, 2)])}
          onChange={(confidence) => store.set({ confidence })}
        />
        {result.selection.weights !== null && (
          <NumberBox
            label={isDeviation ? t.report.newDeviation : t.report.newWeight}
            value={weight}
            accepts={(value) => value > 1e-150 && value < 1e150}
            onChange={(value) => store.set({ atWeight: isDeviation ? value ** -2 : value })}
          />
        )}
      </div>
      <div class="pair">
        <Forward result={result} />
        <Inverse result={result} />
      </div>
      <Unknowns result={result} />
    </Section>
  );
}
