import { strToU8, zipSync } from 'fflate';

/** A workbook of sheets by name. A cell is a number, a string, { date } or { time } in Excel's days, or null. */
export function workbook(sheets, extraRows = '') {
  const cell = (value, at) => {
    if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    if (typeof value === 'number') return `<c r="${at}" s="1"><v>${value}</v></c>`;
    return value ? `<c r="${at}" s="2"><v>${value.date ?? value.time}</v></c>` : '';
  };
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, 'ABCDE'[j] + (i + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="${type}/${kind}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, i) => `<sheet name="${name}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => link(`s${i}`, 'worksheet', `s${i}.xml`)).join('')}${link('t', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="1"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  };
  for (const [i, rows] of Object.values(sheets).entries()) {
    parts[`xl/s${i}.xml`] = `<worksheet><sheetData>${rows.map(row).join('')}${extraRows}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
