import { analyse } from '../../web/analysis/analyse';
import { exportRows } from '../../web/analysis/export-rows';
import { ModelTrials } from '../../web/analysis/models';
import { Source } from '../../web/analysis/source';
import { createEngine } from '../../web/engine';
import { defaults } from '../../web/settings';

export const engine = await createEngine();

/** What the page would show for these settings. */
export async function resultFor(change) {
  const settings = { ...defaults, loaded: null, moved: [], ...change };
  const source = new Source(engine, settings.data);
  const ask = async (options) => analyse(engine, await source.read(options), options);
  let result;
  for await (result of new ModelTrials(ask).addTo(await ask(settings), settings));
  return { ...result, settings };
}

/** The CSV of rows that the Report would save. */
export async function csvFor(change, header = ['header'], calibration = undefined) {
  const settings = { ...defaults, ...change };
  const reading = await new Source(engine, settings.data).read(settings);
  return exportRows(engine, reading, settings, { header, roles: ['fitted', 'test', 'out'], calibration }).text();
}

export const csv = (header, ...columns) =>
  [header, ...columns[0].map((_, row) => columns.map((column) => column[row]).join(','))].join('\n');
