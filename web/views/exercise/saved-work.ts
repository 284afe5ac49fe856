// One page to print or hand in: a file that needs nothing else, and runs no script.
import { cellAt, rowOf } from '../../analysis/cells';
import { lineOfKey, rowAt, rowKey } from '../../analysis/row-keys';
import { escapeMarkup } from '../../embed/markup';
import { scoreOf } from '../../exercise/marking';
import { count } from '../../format/numbers';
import { printValue } from '../../format/values';
import { showsTable } from '../../settings';
import { questionsIn } from '../../settings/questions';
import type { Result } from '../../state/store';
import { shortly } from '../grid/use-contents';
import { columnName, type Page, scaleIn } from '../page';
import { mainPictures } from '../parts/figure';
import { lineList } from '../parts/omissions';
import { download } from '../parts/take-away';
import { feedbackOn } from './questions';

const mostRows = 200;

const style = `@page{margin:14mm}body{max-width:180mm;margin:16px auto;padding:0 8px;font:10.5pt/1.35 sans-serif;overflow-wrap:anywhere}
h1{margin:0;font-size:16pt}h2{margin:8pt 0 2pt;font-size:11.5pt}p,ol{margin:2pt 0;white-space:pre-wrap}li{break-inside:avoid}
img{display:block;max-width:100%;max-height:100mm;margin:6pt auto}.data{display:flex;flex-wrap:wrap;align-items:start;gap:6pt 14pt}
table{border-collapse:collapse;font-size:8.5pt;break-inside:avoid}td,th{padding:0 5pt;border-bottom:.5pt solid #ccc;text-align:right}.out{text-decoration:line-through}`;

const tag = (name: string, text: string) => (text ? `<${name}>${escapeMarkup(text)}</${name}>` : '');

function addressOf(picture: Blob) {
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsDataURL(picture);
  });
}

/** The table as the grid has it or, where the author hides that, the points on the chart. */
async function dataOf(result: Result, { store, t }: Page) {
  const { settings, selection, scatter } = result;
  const cells = await store.client.cells(settings);
  const out = new Set(settings.exclude);
  const changes = settings.moved.flatMap(({ key, column, text }) => {
    const now = cellAt(cells, (cells ? rowAt(cells, key) : undefined) ?? -1, column);
    return now === text ? [] : t.exercise.movedCell(lineOfKey(key), columnName(result, column, t), text, now);
  });
  if (cells && showsTable(settings)) {
    const rows = Array.from(cells.sourceLines.subarray(0, mostRows), (line, row) => ({
      isOut: out.has(rowKey(cells, row)),
      texts: [`${line}`, ...rowOf(cells, row), ...cells.computed.map((column) => shortly(column, row))],
    }));
    return { columns: [...[...cells.names, ...cells.computed].keys()], rows, total: cells.sourceLines.length, changes };
  }
  const columns = selection ? [selection.x[0] ?? 0, selection.y] : [];
  const rows = (scatter?.points ?? []).map(({ key, line, x, y }) => ({
    isOut: out.has(key),
    texts: [`${line}`, ...[x, y].map((value, axis) => printValue(scaleIn(result, columns[axis]), value))],
  }));
  return { columns, rows: rows.slice(0, mostRows), total: rows.length, changes };
}

async function dataSection(result: Result, page: Page) {
  const { store, t } = page;
  const { columns, rows, total, changes } = await dataOf(result, page);
  const header = [t.data.line, ...columns.map((column) => columnName(result, column, t))].map((name) =>
    tag('th', name),
  );
  // Short tables side by side keep the page to one.
  const length = Math.max(Math.ceil(rows.length / Math.max(Math.floor(9 / header.length), 1)), 5);
  const tables = Array.from({ length: Math.ceil(rows.length / length) }, (_, part) => {
    const lines = rows.slice(part * length, (part + 1) * length).map(({ isOut, texts }) => {
      return `<tr${isOut ? ' class="out"' : ''}>${texts.map((text) => `<td>${escapeMarkup(text)}</td>`).join('')}</tr>`;
    });
    return `<table><tr>${header.join('')}</tr>${lines.join('')}</table>`;
  });
  const leftOut = result.settings.exclude.map(lineOfKey).sort((a, b) => a - b);
  const given = store.authored.data;
  const isEdited = given !== '' && (result.settings.loaded?.data ?? given) !== given;
  const remarks = [
    isEdited ? t.exercise.edited : '',
    ...changes,
    leftOut.length > 0 ? t.exercise.leftOut(lineList(leftOut, leftOut.length, t)) : '',
    changes.length + leftOut.length === 0 ? t.exercise.noChanges : '',
    total > rows.length ? t.exercise.firstRows(count(rows.length), count(total)) : '',
  ];
  return `${tag('h2', t.data.data)}${tag('p', t.sentences(...remarks))}<div class="data">${tables.join('')}</div>`;
}

export async function saveWork(page: Page) {
  const { store, settings, result, language, t } = page;
  const { exercise } = settings;
  const questions = questionsIn(settings.questions);
  const { right, scored } = scoreOf(questions, exercise);
  const answers = questions.map((question, index) => {
    const response = exercise.responses[index];
    const said = [tag('b', response?.text ?? ''), tag('i', feedbackOn(question, response, t))].filter(Boolean);
    return `<li>${escapeMarkup(question.prompt)}<br>${said.join(' ') || tag('i', t.exercise.noAnswer)}</li>`;
  });
  const picture = await mainPictures.get(store)?.();
  const title = settings.title || t.exercise.myWork;
  const facts = [exercise.name, new Date().toLocaleDateString(language), scored > 0 && t.exercise.score(right, scored)];
  const html = `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
${tag('title', title)}<style>${style}</style>
${tag('h1', title)}${tag('p', facts.filter(Boolean).join(' · '))}${tag('p', settings.prompt)}
${tag('h2', t.exercise.questions)}<ol>${answers.join('')}</ol>
${picture ? `<img alt="${escapeMarkup(t.chart.scatter)}" src="${await addressOf(picture)}">` : ''}
${result?.table ? await dataSection(result, page) : ''}</html>`;
  const name =
    `${title} ${exercise.name}`
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 80) ?? 'work';
  download(`${name}.html`, new Blob([html], { type: 'text/html' }));
}
