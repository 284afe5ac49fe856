import type { ComponentChildren } from 'preact';
import { controls, languages, views } from '../../settings';
import { usePage } from '../../views/page';
import { Check, Disclosure, RadioGroup, Select } from '../../views/parts/controls';
import { type AuthorOptions, type PresetName, preset, presetNames } from './presets';

interface Props {
  options: AuthorOptions;
  onChange(change: Partial<AuthorOptions>): void;
}

const sketches: Record<PresetName, string> = {
  page: 'M1 1h42v30H1zM1 7h42M13 7v24M4 12h6m-6 4h6m-6 4h6M17 27q9-2 14-15m4 1h5m-5 4h5m-5 4h5',
  exercise: 'M1 4h42v24H1zM13 4v24M4 10h6m-6 4h6m-6 4h6M18 24q13-2 20-15',
  figure: 'M5 6h34v20H5zM9 22q11-1 17-12m4 6h5',
};

export function Presets({
  options,
  chosen,
  onChoose,
}: {
  options: AuthorOptions;
  chosen: PresetName;
  onChoose(change: Partial<AuthorOptions>, name: PresetName): void;
}) {
  const { settings, t } = usePage();
  // Most course pages are light, whatever theme a student's system has.
  const themeFor = (name: PresetName) => (name === 'page' ? settings.theme : (options.theme ?? 'light'));
  return (
    <RadioGroup class="presets" label={t.share.layout}>
      {presetNames.map((name) => (
        <label key={name}>
          <input
            type="radio"
            name="preset"
            checked={name === chosen}
            onChange={() => onChoose({ ...preset(name, options.view), theme: themeFor(name) }, name)}
          />
          <svg viewBox="0 0 44 32" aria-hidden="true">
            <path d={sketches[name]} />
          </svg>
          <b>{t.share.presets[name].name}</b>
          <span class="hint">{t.share.presets[name].detail}</span>
        </label>
      ))}
    </RadioGroup>
  );
}

function Checks<Name extends string>(props: {
  legend: string;
  names: readonly Name[];
  labels: Record<Name, string>;
  chosen: readonly Name[];
  onChange(chosen: Name[]): void;
}) {
  const { legend, names, labels, chosen, onChange } = props;
  return (
    <fieldset class="checks">
      <legend>{legend}</legend>
      {names.map((name) => (
        <Check
          key={name}
          label={labels[name]}
          value={chosen.includes(name)}
          onChange={(isOn) => onChange(names.filter((other) => (other === name ? isOn : chosen.includes(other))))}
        />
      ))}
    </fieldset>
  );
}

/** A compact figure has no room for tabs, a table or most controls. */
function Permissions({ options, onChange }: Props) {
  const { t } = usePage();
  const { compact, view } = options;
  return (
    <Disclosure summary={t.share.more} open={innerWidth >= 900}>
      <Check label={t.share.drag} value={options.drag} onChange={(drag) => onChange({ drag })} />
      {!compact && (
        <Select
          label={t.share.table}
          value={options.table}
          options={(['edit', 'show', 'hide'] as const).map((mode) => [mode, t.share.tables[mode]])}
          onChange={(table) => onChange({ table })}
        />
      )}
      {!compact && (
        <Checks
          legend={t.share.views}
          names={views}
          labels={t.page.views}
          chosen={options.views}
          onChange={([first = view, ...rest]) =>
            onChange({ views: [first, ...rest], view: rest.includes(view) ? view : first })
          }
        />
      )}
      <Checks
        legend={t.share.controls}
        names={compact ? (['degree'] as const) : controls}
        labels={t.share.controlNames}
        chosen={options.controls}
        onChange={(chosen) => onChange({ controls: chosen })}
      />
    </Disclosure>
  );
}

/** The `children` stand above the list of what readers may do. */
export function Options({ options, onChange, children }: Props & { children: ComponentChildren }) {
  const { t } = usePage();
  const isSingle = options.views.length === 1 || options.compact;
  return (
    <>
      <label class="stacked">
        {t.share.title}
        <input type="text" value={options.title} onInput={(event) => onChange({ title: event.currentTarget.value })} />
      </label>
      <label class="stacked">
        {t.share.prompt}
        <textarea
          rows={2}
          placeholder={t.share.promptExample}
          value={options.prompt}
          onInput={(event) => onChange({ prompt: event.currentTarget.value })}
        />
      </label>
      <div class="share-selects">
        <Select
          label={t.share.opensOn}
          value={options.view}
          options={(isSingle ? views : options.views).map((view) => [view, t.page.views[view]])}
          onChange={(view) => onChange({ view, ...(isSingle && { views: [view] }) })}
        />
        <Select
          label={t.share.language}
          value={options.lang}
          options={[[null, t.share.automatic], ...languages.map((code) => [code, t.share.languages[code]] as const)]}
          onChange={(lang) => onChange({ lang })}
        />
        <Select
          label={t.share.theme}
          value={options.theme}
          options={[
            [null, t.share.automatic],
            ['light', t.share.themes.light],
            ['dark', t.share.themes.dark],
          ]}
          onChange={(theme) => onChange({ theme })}
        />
      </div>
      {children}
      <Permissions options={options} onChange={onChange} />
    </>
  );
}
