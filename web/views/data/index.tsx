import { useId, useRef } from 'preact/hooks';
import type { Encoding } from '../../engine/table-types';
import { encodingNames } from '../../i18n';
import { openFile, replaceData } from '../../state/data-actions';
import { exampleWith } from '../../state/examples';
import type { OpenFile } from '../../state/store';
import { has, usePage } from '../page';
import { Select } from '../parts/controls';
import { ColumnPickers } from './columns';
import { DataBox } from './data-box';
import { Reading } from './reading';

function FileDetails({ file: { name, contents, encoding, sheet, sheets } }: { file: OpenFile }) {
  const { store, t } = usePage();
  return (
    <div class="file">
      <b>{name}</b>
      {encoding && (
        <Select
          label={t.data.encoding}
          value={encoding}
          options={Object.entries(encodingNames) as [Encoding, string][]}
          onChange={(value) => openFile(store, name, contents, { encoding: value })}
        />
      )}
      {sheet !== null && (
        <Select
          label={t.data.sheet}
          value={sheet}
          options={sheets.map((other) => [other, other])}
          onChange={(value) => openFile(store, name, contents, { sheet: value })}
        />
      )}
    </div>
  );
}

export function DataPanel() {
  const { store, settings, result, t, shows } = usePage();
  const headingId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const example = exampleWith(settings.data);
  return (
    <section class="data">
      <header>
        <h2 id={headingId}>{t.data.data}</h2>
        {settings.table === 'edit' && (
          <div class="buttons">
            <button type="button" class="small" onClick={() => picker.current?.click()}>
              {t.data.open}
            </button>
            <button type="button" class="small" disabled={settings.data === ''} onClick={() => replaceData(store, '')}>
              {t.data.clear}
            </button>
            <input
              ref={picker}
              type="file"
              hidden
              onChange={({ currentTarget }) => {
                const [file] = currentTarget.files ?? [];
                if (file) void openFile(store, file.name, file);
                currentTarget.value = '';
              }}
            />
          </div>
        )}
      </header>
      <DataBox labelledBy={headingId} />
      <div class="about-data">
        {settings.file && settings.table === 'edit' && <FileDetails file={settings.file} />}
        {shows('columns') && result && has(result, 'table', 'selection') && <ColumnPickers result={result} />}
        {result && settings.data !== '' && <Reading result={result} />}
        {example && (
          <p class="hint credit">
            {t.sentences(t.examples.entries[example].credit, settings.table === 'edit' ? t.data.pasteYourOwn : '')}
          </p>
        )}
      </div>
    </section>
  );
}
