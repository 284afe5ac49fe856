import type { FileOverrides } from '../engine/table-types';
import { decodingFor } from '../i18n';
import { authorKeys, columnKeys, defaults, maxBytes, pick, type Settings, settingKeys } from '../settings';
import { graphKeys } from '../settings/graph';
import { readyMadeWith, traitsOf } from '../settings/models';
import { type ExampleName, exampleSettings, openingData } from './examples';
import { choicesThroughEdit, columnsByPlace } from './places';
import type { Store, Work } from './store';
import { headerOf, replaceTable, reviseTable } from './text-change';

export const isUntouchedExample = ({ data, fromExample }: Work) => data === (fromExample?.data ?? openingData);

function isRefused(store: Store, size: number): boolean {
  if (size > maxBytes) store.update({ refusal: { code: 'too_large', limit: 'bytes', maximum: maxBytes } });
  return size > maxBytes;
}

/** The example's own settings, which should not shape the fit of the reader's data, go back to their defaults. */
function leaveExample(settings: Work): Partial<Work> {
  // A formula that the reader has changed is theirs, and the model goes with it.
  const kept = settings.formula === (settings.fromExample?.formula ?? '') ? ['view'] : ['view', 'model'];
  const keys = settingKeys.filter((key) => !kept.includes(key) && settings.fromExample?.[key] === settings[key]);
  return { ...pick(defaults, keys), fromExample: null };
}

const unmarked = { curveColumns: null, moved: [] };

/** The layout that an edit in the grid has settled is guessed again. */
const ungridded = ({ grid }: Settings) => grid && pick(defaults, ['grid', 'separator', 'headerLine', 'exclude']);

const hasOwnFormula = ({ model, formula }: Settings) => traitsOf(model).hasFormula && !readyMadeWith(formula);

const fitOptions = ['intercept', 'weights', 'split', 'folds', 'fixed', 'start', 'timeUnit'] as const;

/** What a second run under the same header keeps, besides the options of the fit. */
const columnChoices = [
  'model',
  'split',
  'testLabel',
  'weights',
  'logX',
  'computed',
  'errors',
  'baselines',
  'pool',
  'means',
  'separate',
  ...columnKeys,
  ...graphKeys,
] as const;

/** Choices made for one table suit the next run under the same header, but not a table about something else. */
export function replaceData(store: Store, data: string, extra: Partial<Work> = {}, gesture?: unknown) {
  if (isRefused(store, data.length)) return;
  const { settings } = store.state;
  const isOwn = settings.data !== '' && !isUntouchedExample(settings) && settings.trueCurve === null;
  const isNextRun = isOwn && headerOf(data) !== null && headerOf(data) === headerOf(settings.data);
  const left = {
    ...(!isNextRun && leaveExample(settings)),
    ...(isOwn && !isNextRun && pick(defaults, fitOptions)),
    // A formula that the reader typed is work, and outlasts its table.
    ...(isOwn &&
      !isNextRun &&
      !hasOwnFormula(settings) &&
      pick(store.authored, ['model', 'degree', 'method', 'formula'])),
    ...(settings.trueCurve !== null && pick(defaults, ['degree'])),
  };
  const kept = isNextRun && pick(settings, columnChoices);
  store.replace({ ...left, ...replaceTable({ ...settings, ...left }, data), ...kept, file: null, ...extra }, gesture);
}

/** The text of the data box after a keystroke. */
export function typeData(store: Store, data: string, gesture: unknown) {
  const { settings } = store.state;
  if (isRefused(store, data.length)) return;
  const change = reviseTable(settings, data);
  store.update({ selected: null });
  const pinned = choicesThroughEdit(store.state);
  const columns = columnsByPlace({ ...store.state, settings: { ...settings, ...pinned } });
  if (!change) return replaceData(store, data, {}, gesture);
  store.load({ ...columns, ...change, trueCurve: null }, gesture, pinned);
  const typed = store.state.settings;
  if (typed.computed === '') return;
  void store.inTurn(async () => {
    const computed = await store.client.followHeader(settings.data, {
      ...typed,
      computed: store.state.settings.computed,
    });
    if (computed && computed !== store.state.settings.computed) store.load({ computed }, gesture);
  });
}

/** Reads the same text in another way. Columns that are cut anew are chosen anew; a new header only renames them. */
export function reread(store: Store, change: Partial<Settings>) {
  const isCutAnew = 'separator' in change || 'orientation' in change;
  const columns = isCutAnew
    ? pick(defaults, [...columnKeys, ...graphKeys, 'errors'])
    : 'headerLine' in change
      ? columnsByPlace(store.state)
      : {};
  const isGuessed = isCutAnew || change.headerLine === null;
  store.edit({
    ...columns,
    ...(isCutAnew && unmarked),
    ...(isGuessed && { grid: false }),
    ...('orientation' in change && { exclude: [] }),
    ...change,
  });
}

export function chooseExample(store: Store, name: ExampleName) {
  const example = exampleSettings[name];
  const cleared = pick(
    defaults,
    settingKeys.filter((key) => !authorKeys.some((other) => other === key)),
  );
  store.replace({ ...cleared, ...example, file: null, fromExample: example });
}

const latestFiles = new WeakMap<Store, object>();

export async function openFile(store: Store, name: string, contents: Blob, overrides: FileOverrides = {}) {
  if (isRefused(store, contents.size)) return;
  if (/^(image|audio|video)\/|pdf$/.test(contents.type)) return store.update({ refusal: { code: 'unreadable_file' } });
  const { data } = store.state.settings;
  latestFiles.set(store, overrides);
  store.update({ opening: true });
  const decoded = await store.client.ask((engine) =>
    engine.call('decode', contents, { ...decodingFor(store.state.settings.lang), ...overrides }),
  );
  if (latestFiles.get(store) !== overrides) return;
  store.update({ opening: false });
  if (store.state.settings.data !== data) return;
  if (!decoded) return store.update({ refusal: { code: 'engine_failed' } });
  if ('code' in decoded) return store.update({ refusal: decoded });
  const { text, ...details } = decoded;
  const file = { name, contents, ...details };
  // Another encoding only respells the names of the same table.
  const isRespelled = overrides.encoding !== undefined && store.state.settings.file?.contents === contents;
  if (isRespelled)
    store.load({ ...columnsByPlace(store.state), ...unmarked, ...ungridded(store.state.settings), data: text, file });
  else replaceData(store, text, { file });
}
