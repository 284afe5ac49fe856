import { showSeries } from '../../state/series-actions';
import { type Drawn, usePage } from '../page';
import { Check, Select } from '../parts/controls';
import { drawsMeans, sharesChart } from './chart';
import { seriesName } from './names';
import { Swatch } from './table';
import { someDrawn } from './text';

/** Says whose statistics are on show, and chooses another's. */
export function SeriesOnShow({ result }: { result: Drawn }) {
  const { store, t } = usePage();
  const { series, settings, selection, concealed } = result;
  // In a compact figure, the panels say it.
  if (!series || (settings.compact && settings.separate && selection.hasOneX && !concealed)) return null;
  const current = series.findIndex(({ isOnShow }) => isOnShow);
  return (
    <div class="series-on-show">
      <Select
        label={t.series.onShow}
        value={current}
        options={series.map((one, index) => [index, seriesName(result, one, t)])}
        onChange={(index) => series[index] && showSeries(store, result, series[index])}
      />
      {sharesChart(result) && <Swatch index={current} />}
    </div>
  );
}

/** What the chart's points are, where that is not plain. */
export function SeriesNotes({ result }: { result: Drawn }) {
  const { t } = usePage();
  const notes = t.sentences(drawsMeans(result) ? t.series.aboutMeans : '', someDrawn(result, t));
  return notes ? <p class="hint">{notes}</p> : null;
}

export function SeriesChoices({ result }: { result: Drawn }) {
  const { store, settings, t, shows } = usePage();
  const { ys, isPooled, hasOneX } = result.selection;
  return (
    <div class="control-row series-choices screen-only">
      {ys.length > 1 && shows('columns') && (
        <Check label={t.series.pooling} value={settings.pool === true} onChange={(pool) => store.edit({ pool })} />
      )}
      {isPooled && hasOneX && shows('options') && (
        <Check label={t.series.drawMeans} value={settings.means} onChange={(means) => store.set({ means })} />
      )}
      {result.series && hasOneX && shows('options') && (
        <Check label={t.series.separate} value={settings.separate} onChange={(separate) => store.set({ separate })} />
      )}
    </div>
  );
}
