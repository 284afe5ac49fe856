import { percent } from '../../format/numbers';
import { printerWithin } from '../../format/values';
import { usesErrors } from '../../settings/errors';
import { columnName, scaleIn, usePage, yName } from '../page';
import { Select } from '../parts/controls';
import { NumberBox } from '../parts/number-box';
import { PredictionCaution, PredictorBoxes, printerOf } from '../parts/prediction';
import { reasonFor } from '../parts/statistics';
import { type Reported, Section } from './section';

function Forward({ result }: { result: Reported }) {
  const { t } = usePage();
  const { settings } = result;
  const { bands } = result.prediction;
  const [y = 0, ...bounds] = [
    bands.fitted,
    bands.predictionLower,
    bands.predictionUpper,
    bands.confidenceLower,
    bands.confidenceUpper,
  ].map(([value]) => value ?? Number.NaN);
  const [newLow = 0, newHigh = 0, meanLow = 0, meanHigh = 0] = bounds;
  const print = printerOf(result);
  const level = percent(settings.confidence);
  return (
    <div class="card">
      <h4>{t.report.yFromX}</h4>
      <PredictorBoxes result={result} />
      <p class="answer">
        {yName(result, t)} = <b data-stat="predictedY">{print(y)}</b>
      </p>
      {!Number.isNaN(newLow) && <p>{t.report.predictionInterval(level, print(newLow), print(newHigh))}</p>}
      {!Number.isNaN(meanLow) && <p>{t.report.confidenceInterval(level, print(meanLow), print(meanHigh))}</p>}
      {Number.isNaN(newLow) && !Number.isNaN(y) && (
        <p>{t.report.noInterval(reasonFor('predictionLower', bands.notes, t))}</p>
      )}
      <PredictionCaution result={result} />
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
          label={yName(result, t)}
          value={report.atY}
          scale={scaleIn(result, selection.y)}
          onChange={(atY) => store.set({ atY })}
        />
      </div>
      {solutions.length === 0 && <p>{t.report.neverReached}</p>}
      {solutions.length > 1 && <p>{t.report.severalSolutions(solutions.length)}</p>}
      {solutions.map(({ x, lower, upper, extrapolated }) => {
        const width = (upper ?? 0) - (lower ?? 0);
        const print = printerWithin(lower, upper, scaleIn(result, column));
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

export function Predict({ result }: { result: Reported }) {
  const { store, settings, t } = usePage();
  const levels = [...new Set([0.9, 0.95, 0.99, settings.confidence])].sort();
  const isDeviation = usesErrors(settings.weights);
  const weight =
    settings.atWeight && isDeviation ? Number((settings.atWeight ** -0.5).toPrecision(12)) : settings.atWeight;
  const isAsked = settings.atX.length > 0 || settings.atY !== null;
  return (
    <Section title={t.report.predict} class={isAsked ? '' : 'screen-only'}>
      <div class="control-row screen-only">
        <Select
          label={t.report.confidence}
          value={settings.confidence}
          options={levels.map((level) => [level, percent(level, 2)])}
          onChange={(confidence) => store.set({ confidence })}
        />
        {(result.selection.weights !== null || isDeviation) && (
          <NumberBox
            label={isDeviation ? t.report.newDeviation : t.report.newWeight}
            value={weight}
            accepts={(value) => value > 1e-150 && value < 1e150}
            onChange={(value) => store.set({ atWeight: isDeviation ? value ** -2 : value })}
          />
        )}
      </div>
      <div class={isAsked ? 'pair' : 'pair screen-only'}>
        <Forward result={result} />
        <Inverse result={result} />
      </div>
    </Section>
  );
}
