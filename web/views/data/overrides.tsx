import { defaults, pick, separators } from '../../settings';
import { switchKeys } from '../../settings/reading';
import { reread } from '../../state/data-actions';
import type { Result } from '../../state/store';
import { usePage } from '../page';
import { Check, Select } from '../parts/controls';

/** The ways to read the text otherwise than was guessed. */
export function Overrides({ result }: { result: Result }) {
  const { store, settings, t } = usePage();
  const { table } = result;
  const choices = <Value extends string | number>(
    values: readonly Value[],
    name: (value: Value) => string,
    found: Value | undefined,
    chosen: Value | null,
  ) => [
    [null, chosen === null && found !== undefined ? t.data.automaticAs(name(found)) : t.data.automatic] as const,
    ...values.map((value) => [value, name(value)] as const),
  ];
  const headerLines = [
    ...new Set([...Array(Math.min((table?.preview[0]?.line ?? 0) + 10, 200)).keys(), settings.headerLine ?? 0]),
  ];
  const hasTotals =
    settings.keepTotals || table?.notes.some((note) => note.code === 'lines_left_out' && note.reason === 'total');
  return (
    <div class="overrides">
      <Select
        label={t.data.separator}
        value={settings.separator}
        options={choices(separators, (name) => t.data.separators[name], table?.layout.separator, settings.separator)}
        onChange={(separator) => reread(store, { separator })}
      />
      <Select
        label={t.data.decimal}
        value={settings.decimal}
        options={choices(
          ['point', 'comma'] as const,
          (name) => t.data.decimals[name],
          table?.layout.decimal,
          settings.decimal,
        )}
        onChange={(decimal) => store.edit({ decimal })}
      />
      <Select
        label={t.data.header}
        value={settings.headerLine}
        options={choices(
          headerLines,
          (line) => (line === 0 ? t.data.noHeader : t.data.lineNumber(line)),
          table?.layout.headerLine,
          settings.headerLine,
        )}
        onChange={(headerLine) => reread(store, { headerLine })}
      />
      <Select
        label={t.data.orientation}
        value={settings.orientation}
        options={choices(
          ['columns', 'rows'] as const,
          (name) => t.data.orientations[name],
          table?.layout.orientation,
          settings.orientation,
        )}
        onChange={(orientation) => reread(store, { orientation })}
      />
      {(settings.dateOrder || table?.columns.some(({ kind }) => kind === 'date')) && (
        <Select
          label={t.data.dateOrder}
          value={settings.dateOrder}
          options={choices(
            ['dmy', 'mdy', 'ymd'] as const,
            (name) => t.data.dateOrders[name],
            undefined,
            settings.dateOrder,
          )}
          onChange={(dateOrder) => store.edit({ dateOrder })}
        />
      )}
      {switchKeys.some((key) => settings[key] !== defaults[key]) && (
        <button type="button" class="small" onClick={() => store.edit(pick(defaults, switchKeys))}>
          {t.data.undoSwitches}
        </button>
      )}
      {hasTotals && (
        <Check
          label={t.data.keepTotals}
          value={settings.keepTotals}
          onChange={(keepTotals) => store.edit({ keepTotals })}
        />
      )}
    </div>
  );
}
