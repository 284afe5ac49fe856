import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Encoding } from '../../engine/table-types';
import { score } from '../../format/numbers';
import { encodingNames } from '../../i18n';
import { traitsOf } from '../../settings/models';
import { openFile } from '../../state/data-actions';
import { exampleWith } from '../../state/examples';
import type { OpenFile } from '../../state/store';
import { clearTable } from '../../state/table-actions';
import { Grid } from '../grid';
import { useContents } from '../grid/use-contents';
import { useCursor } from '../grid/use-cursor';
import { has, usePage } from '../page';
import { Select } from '../parts/controls';
import { equationOf } from '../parts/equation-text';
import { IconButton } from '../parts/icon';
import { ColumnPickers } from './columns';
import { DataBox } from './data-box';
import { Overrides } from './overrides';
import { Reading } from './reading';
import { useStill } from './use-still';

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

/** On a phone the keyboard hides the chart, so the result is also here. */
function Glance() {
  const { result, t } = usePage();
  const r2 = (result?.scores?.training ?? result?.scores?.test)?.r2;
  return (
    <p class="glance" aria-hidden="true">
      <span>
        {result && has(result, 'table', 'selection', 'scatter', 'fit') && equationOf(result, result.fit, t).text}
      </span>
      <b>{r2 === undefined ? '\u00A0' : `R² ${score(r2)}`}</b>
    </p>
  );
}

export function DataPanel() {
  const { store, settings, result, t, shows } = usePage();
  const headingId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [wantsText, setWantsText] = useState(false);
  const example = exampleWith(settings.data);
  const canEdit = settings.table === 'edit';
  // Text that holds no table stays in view as it came, and so does its box while it is mended.
  const isNoTable = settings.data !== '' && result?.settings.data === settings.data && !result.table;
  useLayoutEffect(() => void (isNoTable && setWantsText(true)), [isNoTable]);
  const contents = useContents();
  const cursor = useCursor(contents.rowCount, contents.names.length, contents.textAt);
  const panel = useRef<HTMLElement>(null);
  useStill(panel);
  function clear() {
    void clearTable(store);
    if (wantsText) panel.current?.querySelector('textarea')?.focus();
    else cursor.moveTo({ row: 0, column: 0 });
  }
  const width = contents.names.length;
  const wanted = contents.widths.reduce((sum, column) => sum + column, contents.gutter);
  return (
    <section ref={panel} class="data" style={{ '--wanted': `${wanted}px` }}>
      <header>
        <h2 id={headingId}>{t.data.data}</h2>
        {canEdit && (
          <div class="buttons">
            <button type="button" class="small quiet" onClick={() => picker.current?.click()}>
              {t.data.open}
            </button>
            <button type="button" class="small quiet" disabled={settings.data === ''} onClick={clear}>
              {t.data.clear}
            </button>
            {!wantsText && (
              <IconButton
                icon="plus"
                label={t.grid.addColumn}
                onClick={() => cursor.editAndGo({ column: contents.ownWidth, addColumns: 1 })}
              />
            )}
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
      <Glance />
      {wantsText ? (
        <DataBox labelledBy={headingId} />
      ) : (
        <Grid contents={contents} state={cursor} labelledBy={headingId} />
      )}
      <div class="about-data">
        <button type="button" class="small quiet other-form" onClick={() => setWantsText(!wantsText)}>
          {wantsText ? t.grid.asGrid : canEdit ? t.grid.asText : t.grid.showText}
        </button>
        {result && settings.data !== '' && <Reading result={result} />}
        {/* The heads of a wide table are not all in view. */}
        {(wantsText || width > 3 || traitsOf(result?.selection?.model).hasSlopePerPredictor) &&
          shows('columns') &&
          result &&
          has(result, 'table', 'selection') && <ColumnPickers result={result} />}
        {wantsText && canEdit && result && settings.data !== '' && <Overrides result={result} />}
        {settings.file && canEdit && <FileDetails file={settings.file} />}
        {example && (
          <p class="hint credit">
            {t.sentences(t.examples.entries[example].credit, canEdit ? t.data.pasteYourOwn : '')}
          </p>
        )}
      </div>
    </section>
  );
}
