import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { rowNumber } from '../analysis/types';
import type { TableNote } from '../engine/table-types';
import { plainScale } from '../format/values';
import type { Messages } from '../i18n';
import type { Control, Language } from '../settings';
import { traitsOf } from '../settings/models';
import type { Result, State, Store } from '../state/store';

/** What every part of the page can see. `settings` are the newest; a result carries those that gave it. */
export interface Page extends State {
  store: Store;
  language: Language;
  t: Messages;
  dark: boolean;
  printing: boolean;
  /** Whether the author has left this control in. A compact figure has the degree at most. */
  shows(control: Control): boolean;
}

export const PageContext = createContext<Page | null>(null);

export const usePage = () => useContext(PageContext) as Page;

/** A result that is known to have these parts. */
export type With<Part extends keyof Result> = Result & Required<Pick<Result, Part>>;

export type Drawn = With<'table' | 'selection' | 'scatter'>;

export function has<Known extends Result, Part extends keyof Result>(
  result: Known,
  ...parts: Part[]
): result is Known & With<Part> {
  return parts.every((part) => result[part] !== undefined);
}

export function columnName({ table }: Pick<Result, 'table'>, column: number, t: Messages): string {
  if (column === rowNumber) return t.data.rowNumber;
  const columns = table?.columns ?? [];
  const name = columns[column]?.name;
  if (!name) return t.data.column(column + 1);
  return columns.some((other, index) => other.name === name && index !== column) ? `${name} [${column + 1}]` : name;
}

/** What several columns are called together. */
export function columnNames(result: Pick<Result, 'table'>, columns: number[], t: Messages): string {
  const own = new Set(columns.map((column) => result.table?.columns[column]?.name));
  const [shared] = own;
  if (columns.length > 1 && own.size === 1 && shared) return shared;
  const names = columns.map((column) => columnName(result, column, t));
  return names.length > 3 ? `${names[0]} … ${names.at(-1)}` : t.list(names);
}

/** What is fitted: the y column on show, or all that are pooled. */
export function yName(result: Pick<Result, 'table' | 'selection'>, t: Messages): string {
  const { y = 0, ys = [], isPooled } = result.selection ?? {};
  return columnNames(result, isPooled ? ys : [y], t);
}

export const scaleIn = ({ table }: Pick<Result, 'table'>, column: number | undefined) =>
  table?.columns[column ?? -1]?.scale ?? plainScale;

/** Whether there is one x, and so a curve to draw over it. */
export const hasCurve = ({ selection, settings }: Drawn) => settings.view === 'degrees' || selection.hasOneX;

/** Whether the fit is a straight line on ln y. */
export const isOnLogs = ({ selection, settings }: Result) =>
  traitsOf(selection?.model).hasLogMethod === true && settings.method === 'log';

export const isWeighted = ({ selection }: Result) => selection !== undefined && selection.weighting !== 'none';

/** Whether the fit is linear least squares on y with an intercept, for which the textbook identities hold. */
export const isOrdinary = ({ fit }: Result) => fit?.summary.isOrdinary === true;

/** Whether the model is the straight line, with or without an intercept. */
export const isLine = ({ selection, settings }: Result) =>
  traitsOf(selection?.model).hasDegree === true && settings.degree === 1;

/** Whether a note is about the table as a whole or a column that the fit uses. */
export const isInUse = (note: TableNote, { selection }: Result) =>
  !('column' in note) || !selection || [...selection.ys, selection.weights, ...selection.x].includes(note.column);
