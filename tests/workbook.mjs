import { strToU8, zipSync } from 'fflate';

const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';

/**
 * A workbook of sheets by name. A sheet is its rows, or `{ rows, state, hiddenRows, before, after, isChart }`, where
 * `before` and `after` are XML around its data. A cell is a number, a string, null, `{ formula, value }`, or
 * `{ value, format }` with a format's code or built-in number. `settings` is XML for the workbook itself.
 */
export function workbook(given, settings = '') {
  const formats = [0];
  const cell = (content, at) => {
    if (typeof content === 'string') return `<c r="${at}" t="inlineStr"><is><t>${content}</t></is></c>`;
    if (content === null) return '';
    const { value = '', format = 0, formula } = typeof content === 'number' ? { value: content } : content;
    if (!formats.includes(format)) formats.push(format);
    return `<c r="${at}" s="${formats.indexOf(format)}">${formula ? `<f>${formula}</f>` : ''}<v>${value}</v></c>`;
  };
  const sheets = Object.entries(given).map(([name, sheet]) => ({
    name,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  const parts = {};
  for (const [
    i,
    { rows = [], hiddenRows = [], before = '', after = '', extraRows = '', isChart },
  ] of sheets.entries()) {
    const row = (cells, j) =>
      `<row r="${j + 1}"${hiddenRows.includes(j + 1) ? ' hidden="1"' : ''}>${cells.map((content, k) => cell(content, 'ABCDE'[k] + (j + 1))).join('')}</row>`;
    parts[`xl/worksheets/s${i}.xml`] = isChart
      ? `<chartsheet ${space}/>`
      : `<worksheet ${space}>${before}<sheetData>${rows.map(row).join('')}${extraRows}</sheetData>${after}</worksheet>`;
  }
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="${type}/${kind}" Target="${target}"/>`;
  const content = (part, kind) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const idOf = (format, i) => (typeof format === 'number' ? format : 164 + i);
  const codeOf = (format, i) =>
    typeof format === 'number'
      ? ''
      : `<numFmt numFmtId="${idOf(format, i)}" formatCode="${format.replaceAll('"', '&quot;')}"/>`;
  Object.assign(parts, {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${content('workbook', 'sheet.main')}${content('styles', 'styles')}</Types>`,
    'xl/workbook.xml': `<workbook ${space} xmlns:r="${type}">${settings}<sheets>${sheets.map(({ name, state = 'visible' }, i) => `<sheet name="${name}" state="${state}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map(({ isChart }, i) => link(`s${i}`, isChart ? 'chartsheet' : 'worksheet', `worksheets/s${i}.xml`)).join('')}${link('t', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${space}><numFmts>${formats.map(codeOf).join('')}</numFmts><fills><fill><patternFill patternType="none"/></fill></fills><cellXfs>${formats.map((format, i) => `<xf numFmtId="${idOf(format, i)}"/>`).join('')}</cellXfs></styleSheet>`,
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
