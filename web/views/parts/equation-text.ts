import { type Counting, type Printed, rowNumber } from '../../analysis/types';
import { isoDate, secondsInUnit, secondsPerDay, type TimeUnit } from '../../format/dates';
import { quantity } from '../../format/numbers';
import { addressOf, fromCell, rowNumberFormula, type SheetColumn, toCell } from '../../format/sheet-formula';
import { fillIn, inText, variablesFor } from '../../format/symbols';
import { printTime, type Scale, secondsIn } from '../../format/values';
import type { Messages } from '../../i18n';
import type { Result } from '../../state/store';
import { type Drawn, scaleIn, type With, yName } from '../page';
import { baselineNotes, termName } from './terms';

export type FittedResult = Drawn & With<'fit' | 'scores'>;

/** A list or a print has no place in a sheet, and counts as columns under one row of names. */
function sheetColumn(result: Drawn, column: number): SheetColumn {
  const scale = scaleIn(result, column);
  const isAcross = scale.sheetRow > 0 && result.table.layout.orientation === 'rows';
  return { scale, row: scale.sheetRow || 2, column: scale.sheetColumn || column + 1, isAcross };
}

/** What a number stands for in a column of dates or times; empty for any other. */
function meaningOf(scale: Scale, start: number, t: Messages): string {
  const isFromNowhere = scale.dateStyle === 'yearless' && start === 0;
  if (isFromNowhere) return t.fit.daysSinceAsIf(isoDate(start), isoDate(scale.first).slice(0, 4));
  if (scale.kind === 'date') return t.fit.daysSince(printTime(scale, start));
  if (scale.turn > 0)
    return t.fit.runningOn[scale.unit === ':s' ? 'seconds' : scale.turn === secondsPerDay ? 'day' : 'halfDay'];
  return secondsIn(scale) === 0 ? '' : t.fit.sinceZero[scale.unit === ':s' ? 'seconds' : 'leading'];
}

/** What a formula's x is, over dates or times. */
export const countedAs = (result: Result, { origin, name }: Counting, t: Messages) =>
  t.formula.since[name](printTime(scaleIn(result, result.selection?.x[0]), origin));

/** A line's slope over time, in the largest unit that the data spans twice over, and in the next one down. */
function slopeOverTime({ scatter }: Drawn, scale: Scale, slope: number, t: Messages): string[] {
  // An a:bb may as well be minutes and seconds.
  if (secondsIn(scale) === 0 || scale.unit === ':') return [];
  const span = (scatter.xRange.max - scatter.xRange.min) * secondsIn(scale);
  const units = Object.entries(secondsInUnit) as [TimeUnit, number][];
  const isDaily = scale.kind === 'date' && scatter.points.every(({ x }) => Number.isInteger(x));
  const least = isDaily ? secondsPerDay : 1;
  const spanned = units
    .filter(([, seconds]) => seconds === least || (seconds > least && 2 * seconds <= span))
    .slice(-2);
  return [
    t.fit.slopeIs(spanned.map(([unit, seconds]) => t.fit.per[unit](quantity((slope * seconds) / secondsIn(scale))))),
  ];
}

/** The fitted curve as text, LaTeX and a spreadsheet formula, with the sentences that say what its symbols are. */
export function equationOf(result: Drawn, fit: Printed, t: Messages) {
  const { predictors, start, ...written } = fit.written;
  const { y } = result.selection;
  const terms = result.scatter.terms.slice(0, predictors);
  const x = terms.map(({ column }) => column);
  const levelAt = (place: number) => terms[place - 1]?.level;
  const fullName = (column: number, place: number) => termName(result, { column, level: levelAt(place) }, t);
  const xScale = scaleIn(result, x[0]);
  const counting = 'formula' in fit.model ? result.formula?.counting : null;

  const meanings = x.map((column, index) =>
    counting && index === 0 ? countedAs(result, counting, t) : meaningOf(scaleIn(result, column), start, t),
  );
  const columns = [y, ...x];
  // Pooled columns with different names have no one name either.
  const pooled =
    result.selection.isPooled && yName(result, t) !== result.table.columns[y]?.name ? yName(result, t) : '';
  const counted = [meaningOf(scaleIn(result, y), 0, t) || pooled, ...meanings];
  // A date's column is not what the equation multiplies, so it gets a letter and a sentence.
  const names = columns.map((column, place) =>
    counted[place]
      ? ''
      : levelAt(place) === undefined
        ? (result.table.columns[column]?.name ?? '')
        : `[${fullName(column, place)}]`,
  );
  const [left, ...right] = variablesFor(names);
  const legend = [left, ...right].map((variable, place) => {
    const column = columns[place] ?? y;
    const needsLegend = !variable?.isName && (counted[place] || names[place] || column === rowNumber || predictors > 1);
    return needsLegend
      ? `${variable?.text} = ${counted[place] || (levelAt(place) === undefined ? fullName(column, place) : `[${fullName(column, place)}]`)}`
      : '';
  });
  const slope = 'degree' in fit.model && fit.model.degree === 1 ? fit.summary.coefficients.at(-1) : undefined;
  const notes = [legend.slice(1).filter(Boolean).join(', '), legend[0] ?? '', ...baselineNotes(result, t)].filter(
    Boolean,
  );
  const overTime = slope === undefined ? [] : slopeOverTime(result, xScale, slope, t);

  const hasCommas = result.table.layout.decimal === 'comma';
  function cellOf(index: number) {
    const column = x[index] ?? rowNumber;
    if (column === rowNumber) return rowNumberFormula(sheetColumn(result, y));
    const from = (day: number) => fromCell(sheetColumn(result, column), day, hasCommas ? ';' : ',');
    if (!counting || index > 0) return from(start);
    const day = xScale.kind === 'date' ? Math.floor(counting.origin) : 0;
    const since = counting.origin === day ? from(day) : `(${from(day)}-${counting.origin - day})`;
    return counting.unit === 1
      ? since
      : `(${since}${counting.unit > 1 ? `/${counting.unit}` : `*${Math.round(1 / counting.unit)}`})`;
  }
  function spreadsheet() {
    const curve = fillIn(written.spreadsheet, (index) =>
      terms[index]?.level === undefined ? cellOf(index) : `#${index}#`,
    );
    const formula = toCell(sheetColumn(result, y), curve);
    // The levels go in last, since a point in one is no decimal mark.
    return fillIn(`=${hasCommas ? formula.replaceAll('.', ',') : formula}`, (index) => {
      const { column = 0, level = '' } = terms[index] ?? {};
      return `EXACT(${addressOf(sheetColumn(result, column))}${hasCommas ? ';' : ','}"${level.replaceAll('"', '""')}")`;
    });
  }

  const text = `${left?.text} = ${inText(written.text, right)}`;
  // A column called b could not be told from the parameter b.
  const inForm = right.some((variable) => fit.summary.names.includes(variable.text))
    ? variablesFor(names.map(() => '')).slice(1)
    : right;
  const [first = rowNumber] = x;
  return {
    text,
    /** With the parameters' names in place of their values. */
    form: `${left?.text} = ${inText(written.form, inForm)}`,
    symbols: { y: left?.text ?? 'y', x: right.map((variable) => variable.text) },
    notes,
    overTime,
    lines: [text, ...notes, ...overTime],
    latex: () => `${left?.latex} = ${fillIn(written.latex, (index) => right[index]?.latex)}`,
    spreadsheet,
    /** The cell that the formula reads or, where x is the row number, stands beside. */
    firstCell: {
      axis: first === rowNumber ? 'y' : 'x',
      address: addressOf(sheetColumn(result, first === rowNumber ? y : first)),
    },
  };
}
