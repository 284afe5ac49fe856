import { useRef } from 'preact/hooks';
import { forgetAxes } from '../../analysis/limits';
import type { ChartSpec } from '../../charts/spec';
import type { Settings } from '../../settings';
import { type Drawn, usePage } from '../page';
import { axisFaults, canLogY } from './axes';
import { Check } from './controls';
import { NumberBox } from './number-box';
import { Popup, PopupItem } from './popup';

interface Props {
  result: Drawn;
  spec: ChartSpec;
  beside: DOMRect;
  onClose(): void;
}

/** The limits and the scale of each axis. The chart follows as they are typed. */
export function AxesPanel({ result, spec, beside, onClose }: Props) {
  const { store, settings, t } = usePage();
  // All that is typed in one box, while the panel stays open, is one step to undo.
  const { current: gestures } = useRef({ xMin: {}, xMax: {}, yMin: {}, yMax: {} });
  const limit = (along: 'x' | 'y', end: 'Min' | 'Max') => {
    const key = `${along}${end}` as const;
    const change = (value: number | null) => store.edit({ [key]: value }, gestures[key]);
    return (
      <NumberBox
        label={t.graph[`axis${end}`]}
        value={settings[key]}
        scale={spec[along].time}
        onChange={change}
        onClear={() => change(null)}
      />
    );
  };
  const check = (label: string, key: keyof Settings, value: boolean) => (
    <Check label={label} value={value} onChange={(isOn) => store.edit({ [key]: isOn })} />
  );
  const { xLabel, yLabel, ...automatic } = forgetAxes({ x: true, y: true });
  return (
    <Popup label={t.graph.axes} beside={beside} onClose={onClose}>
      {(['x', 'y'] as const).map((along) => (
        <fieldset key={along} class="axis-fields">
          <legend>{t.graph.axis(along)}</legend>
          {limit(along, 'Min')}
          {limit(along, 'Max')}
          {spec[along].kind !== 'log' &&
            !spec[along].time &&
            check(t.graph.includeZero, `${along}Zero`, settings[`${along}Zero`])}
          {along === 'x'
            ? result.scatter.canLogX && check(t.graph.logScale, 'logX', settings.logX ?? result.scatter.logX)
            : (settings.logY || canLogY(result, spec.y)) && check(t.graph.logScale, 'logY', settings.logY)}
        </fieldset>
      ))}
      <p class="hint axis-hint" aria-live="polite">
        {t.sentences(...axisFaults(spec, result, t)) || t.graph.emptyIsAutomatic}
      </p>
      <div class="popup-group">
        <PopupItem onClick={() => store.edit({ ...automatic, logX: null })}>{t.graph.resetAxes}</PopupItem>
        <PopupItem onClick={() => {}}>{t.graph.done}</PopupItem>
      </div>
    </Popup>
  );
}
