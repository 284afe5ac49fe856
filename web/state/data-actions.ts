import type { FileOverrides } from '../engine/table-types';
import { decodingFor } from '../i18n';
import { authorKeys, columnKeys, defaults, isLarge, maxBytes, pick, type Settings, settingKeys } from '../settings';
import { type ExampleName, exampleSettings, openingData } from './examples';
import { columnsByPlace } from './pin';
import type { Store, Work } from './store';
import { replaceTable, reviseTable } from './text-change';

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

const fitOptions = ['intercept', 'weights', 'split', 'folds', 'fixed', 'start', 'timeUnit'] as const;

/** Options chosen for one table suit the next run under the same header, but not a table about something else. */
function isOtherSubject(settings: Work, data: string): boolean {
  const heading = (text: string) =>
    text
      .slice(0, 200)
      .trim()
      .split(/[\r\n]/)[0];
  return settings.data !== '' && !isUntouchedExample(settings) && heading(settings.data) !== heading(data);
}

export function replaceData(store: Store, data: string, extra: Partial<Work> = {}, gesture?: unknown) {
  if (isRefused(store, data.length)) return;
  const { settings } = store.state;
  const left = { ...leaveExample(settings), ...(isOtherSubject(settings, data) && pick(defaults, fitOptions)) };
  store.load({ ...left, ...replaceTable({ ...settings, ...left }, data), file: null, ...extra }, gesture);
}

/** The text of the data box after a keystroke. */
export function typeData(store: Store, data: string, gesture: unknown) {
  const { settings } = store.state;
  const change = isLarge(settings.data) || isLarge(data) ? null : reviseTable(settings, data);
  if (change) store.load({ ...columnsByPlace(store.state), ...change, file: null, trueCurve: null }, gesture);
  else replaceData(store, data, {}, gesture);
}

/** Reads the same text in another way. Columns that are cut anew are chosen anew; a new header only renames them. */
export function reread(store: Store, change: Partial<Settings>) {
  const isCutAnew = 'separator' in change || 'orientation' in change;
  const columns = isCutAnew ? pick(defaults, columnKeys) : 'headerLine' in change ? columnsByPlace(store.state) : {};
  store.edit({ ...columns, ...('orientation' in change && { exclude: [] }), ...change });
}

export function chooseExample(store: Store, name: ExampleName) {
  const example = exampleSettings[name];
  const cleared = pick(
    defaults,
    settingKeys.filter((key) => !authorKeys.some((other) => other === key)),
  );
  store.load({ ...cleared, ...example, file: null, fromExample: example });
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
  replaceData(store, text, { file: { name, contents, ...details } });
}
