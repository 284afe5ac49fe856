import { secondsIn } from '../format/values';
import { rowNumberRef } from '../settings';
import { withoutUnit } from './names';
import { type ColumnProblem, type ColumnSetting, type ColumnSummary, type Options, rowNumber } from './types';

/** `@3` is the third column, and `@c2` the second of the computed ones, which stand last. */
export function placeRef(columns: readonly { name: string; computed?: unknown }[], column: number): string {
  const first = columns[column]?.computed ? columns.findIndex(({ computed }) => computed) : -1;
  return first < 0 ? `@${column + 1}` : `@c${column - first + 1}`;
}

/** By its name, by its place, or by its name less a unit that the reader added. */
export function find(
  columns: (Pick<ColumnSummary, 'name' | 'ref' | 'scale'> & { computed?: unknown })[],
  ref: string,
): number | undefined {
  const places = [
    columns.findIndex((column) => column.ref === ref),
    /^@?\d+$/.test(ref) ? Number(ref.replace('@', '')) - 1 : -1,
    /^@c\d+$/.test(ref) ? columns.findIndex((_, index) => placeRef(columns, index) === ref) : -1,
    columns.findIndex(({ name }) => name === ref),
    columns.filter(({ name }) => withoutUnit(name) === ref).length === 1
      ? columns.findIndex(({ name }) => withoutUnit(name) === ref)
      : -1,
    // The first release read "22 Uhr" as a number, and added its unit to the name.
    columns.findIndex(({ name, scale }) => secondsIn(scale) > 0 && name === withoutUnit(ref)),
  ];
  return places.find((place) => columns[place]);
}

/** Finds the columns that settings name, and keeps the first problem with one. */
export class References {
  problem: ColumnProblem | null = null;
  private readonly usesFormerNames: boolean;

  constructor(
    private readonly columns: ColumnSummary[],
    { x, y, model, split }: Options,
  ) {
    const isFormer = (ref: string) => columns.some(({ formerRef }) => formerRef === ref);
    // Share writes down the model and the split too, which tells its names from those that an author typed.
    const isShared = model !== null && split !== null;
    this.usesFormerNames = [...x, y].some((ref) => isFormer(ref) && (isShared || find(columns, ref) === undefined));
  }

  column(setting: ColumnSetting, ref: string): number | undefined {
    if (ref === '') return undefined;
    if (ref === rowNumberRef && setting === 'x') return rowNumber;
    const former = this.usesFormerNames ? this.columns.findIndex(({ formerRef }) => formerRef === ref) : -1;
    return former >= 0 ? former : (find(this.columns, ref) ?? this.refuse('unknown_column', setting, ref));
  }

  numbers(setting: ColumnSetting, ref: string): number | undefined {
    const column = this.column(setting, ref);
    return this.columns[column ?? -1]?.kind === 'text' ? this.refuse('text_column', setting, ref) : column;
  }

  refuse(code: ColumnProblem['code'], setting: ColumnSetting, ref: string): undefined {
    this.problem ??= { code, setting, ref };
  }
}
