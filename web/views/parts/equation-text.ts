import type { Printed } from '../../analysis/types';
import { isoDate } from '../../format/dates';
import { atFullPrecision, latexNotation, spreadsheetNotation, textNotation, writeCurve } from '../../format/equation';
import { quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { columnName, type Drawn, isDate, type With } from '../page';

export type FittedResult = Drawn & With<'fit' | 'scores'>;

const subscript = (index: number) => String(index).replace(/./g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)] ?? '');

/** A, B, …, Z, AA, … */
const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** The fitted curve as text, LaTeX and a spreadsheet formula, with the sentences that say what its symbols are. */
export function equationOf(result: Drawn, fit: Printed, t: Messages) {
  const { model } = fit;
  const selection = { ...result.selection, x: result.selection.x.slice(0, model.kind === 'multiple' ? undefined : 1) };
  const isSingle = model.kind !== 'multiple';
  const overDates = isSingle && isDate(result, selection.x[0]);
  const start = overDates && fit.isShifted ? fit.equation.origin : 0;
  const printed = { ...fit.equation, origin: fit.equation.origin - start };

  const symbols = selection.x.map((_, index) => (isSingle ? 'x' : `x${subscript(index + 1)}`));
  const cells = selection.x.map((column) => {
    const cell = column < 0 ? '(ROW()-1)' : `${columnLetters(column)}2`;
    return isDate(result, column) ? `(${cell}-DATE(${isoDate(start).split('-').map(Number).join(',')}))` : cell;
  });
  const meanings = selection.x.map((column, index) => {
    const name = columnName(result, column, t);
    return `${symbols[index]} = ${isDate(result, column) ? t.fit.daysSince(isoDate(start)) : name}`;
  });
  const slope =
    overDates && model.kind === 'polynomial' && model.degree === 1 ? fit.summary.coefficients.at(-1) : undefined;
  const notes = [
    ...(overDates || !isSingle ? [meanings.join(', ')] : []),
    ...(isDate(result, selection.y) ? [`y = ${t.fit.daysSince(isoDate(0))}`] : []),
    ...(slope === undefined ? [] : [t.fit.slopePerTime(quantity(slope), quantity(slope * 365.25))]),
  ];
  const text = `y = ${writeCurve(model, printed, symbols, textNotation)}`;
  return {
    text,
    notes,
    lines: [text, ...notes],
    latex: () =>
      `y = ${writeCurve(model, printed, isSingle ? ['x'] : symbols.map((_, index) => `x_{${index + 1}}`), latexNotation)}`,
    spreadsheet: () => `=${writeCurve(model, atFullPrecision(printed), cells, spreadsheetNotation)}`,
    firstCell: cells[0]?.match(/[A-Z]+2/)?.[0] ?? 'A2',
  };
}
