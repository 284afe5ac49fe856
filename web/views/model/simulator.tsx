import { trueCurves } from '../../settings';
import { simulate, simulatorOf } from '../../state/simulation';
import { usePage } from '../page';
import { Select, Slider } from '../parts/controls';
import { isWhole, NumberBox } from '../parts/number-box';

export function Simulator() {
  const { store, settings, t } = usePage();
  const { trueCurve, sampleSize, noise, sampleSeed } = simulatorOf(settings);
  const draw = (change: Parameters<typeof simulate>[1]) =>
    void simulate(store, change, t.degrees.sampleLabels, Object.keys(change).join());
  return (
    <div class="options">
      <div class="control-row">
        <Select
          label={t.degrees.trueCurve}
          value={trueCurve ?? 'quadratic'}
          options={trueCurves.map((curve) => [curve, t.degrees.curves[curve]])}
          onChange={(value) => draw({ trueCurve: value })}
        />
        <Slider
          label={t.degrees.sampleSize}
          min={5}
          max={200}
          value={sampleSize}
          onChange={(value) => draw({ sampleSize: value })}
        />
        <Slider
          label={t.degrees.noise}
          min={0}
          max={20}
          step={0.5}
          value={noise}
          onChange={(value) => draw({ noise: value })}
        />
        <NumberBox
          label={t.model.seed}
          value={sampleSeed}
          accepts={isWhole(0)}
          onChange={(value) => draw({ sampleSeed: value })}
        />
        <button
          type="button"
          class="primary"
          onClick={() =>
            void simulate(
              store,
              { sampleSeed: (sampleSeed + Number(trueCurve !== null)) % 2 ** 31 },
              t.degrees.sampleLabels,
            )
          }
        >
          {t.degrees.newSample}
        </button>
      </div>
      {!settings.compact && <p class="hint">{t.degrees.simulatorAbout}</p>}
    </div>
  );
}
