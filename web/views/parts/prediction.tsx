import type { Series } from '../../charts/spec';
import { printerWithin } from '../../format/values';
import type { Messages } from '../../i18n';
import { columnName, type Drawn, scaleIn, usePage, type With, yName } from '../page';
import { Select } from './controls';
import { NumberBox } from './number-box';

type Predicted = Drawn & With<'prediction'>;

/** The points that the reader has asked about, for the chart. */
export function predictionMarks({ prediction, report, settings, fit }: Drawn, t: Messages): Series[] {
  const forward =
    prediction && settings.atX.length > 0 && fit?.curve
      ? [{ x: prediction.atX[0] ?? 0, y: prediction.bands.fitted[0] ?? 0 }]
      : [];
  const inverse =
    report && settings.atY !== null ? (report.inversion?.solutions ?? []).map(({ x }) => ({ x, y: report.atY })) : [];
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

/** Prints the predicted y and its bounds with the digits that its uncertainty allows. */
export function printerOf(result: Predicted) {
  const { confidenceLower, confidenceUpper } = result.prediction.bands;
  return printerWithin(confidenceLower[0] ?? null, confidenceUpper[0] ?? null, scaleIn(result, result.selection.y));
}

/** A box for each predictor's value. */
export function PredictorBoxes({ result, label = String }: { result: Predicted; label?(name: string): string }) {
  const { store, t } = usePage();
  const { atX } = result.prediction;
  return (
    <div class="control-row">
      {result.selection.x.map((column, index) => {
        const levels = result.scatter.categories.find((category) => category.column === column)?.levels;
        const props = {
          label: label(columnName(result, column, t)),
          value: atX[index] ?? 0,
          onChange: (value: number) => store.set({ atX: atX.map((other, place) => (place === index ? value : other)) }),
        };
        return levels ? (
          <Select key={column} {...props} options={levels.map((level, place) => [place, level])} />
        ) : (
          <NumberBox key={column} {...props} scale={scaleIn(result, column)} />
        );
      })}
    </div>
  );
}

export function PredictionCaution({ result }: { result: Predicted }) {
  const { t } = usePage();
  const { fitted, extrapolated } = result.prediction.bands;
  if (Number.isNaN(fitted[0])) return <p>{t.report.outsideDomain}</p>;
  return extrapolated[0] === 1 ? <p class="caution">{t.report.extrapolation}</p> : null;
}

/** One box for x, and the curve's y there. */
export function QuickPrediction({ result }: { result: Predicted }) {
  const { t } = usePage();
  return (
    <fieldset class="quick-prediction" aria-label={t.report.predict}>
      <PredictorBoxes result={result} label={t.summary.at} />
      <p class="stat plain">
        <span>{t.summary.predicted(yName(result, t))}</span>
        <span class="value" data-stat="predictedY">
          {printerOf(result)(result.prediction.bands.fitted[0] ?? null)}
        </span>
      </p>
      <PredictionCaution result={result} />
    </fieldset>
  );
}
