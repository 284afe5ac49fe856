// The columns that a calibration adds to the CSV of rows.
import { type Regression, Role } from '../engine/fit-types';
import type { SheetCell } from '../format/cells';
import { limitsOf, type Remark, readSample } from './calibration';
import type { Rows } from './rows';
import type { Read } from './source';
import type { Options, Selection } from './types';
import { samplesOf } from './unknowns';

export interface CalibrationWords {
  /** The role of an unknown's row. */
  role: string;
  remarks: Record<Remark, string>;
}

/** For each row of one y column: its sample, that sample's readings and their mean, x from y with its interval, and the remarks. */
export class CalibrationColumns {
  private readonly unknowns = new Map<number, SheetCell[]>();
  private readonly readBack: Float64Array;

  constructor(
    private readonly read: Read,
    private readonly column: number,
    private readonly words: CalibrationWords,
    private readonly xCell: (x: number) => SheetCell,
  ) {
    this.readBack = new Float64Array(read.table.rowCount).fill(Number.NaN);
  }

  /** Reads one fit's standards and unknowns through its curve. */
  add(regression: Regression, rows: Rows, selection: Selection, options: Options) {
    if (!selection.isPooled && selection.y !== this.column) return;
    const isOwn = (index: number) => rows.cellOf(index).column === this.column;
    const samples = samplesOf(rows, selection, options, this.read);
    const line = limitsOf(regression, rows, selection, samples);
    for (const sample of samples) {
      const { name, y, answers } = readSample(regression, sample, rows, line, options);
      const { x, lower, upper, remarks = [] } = answers[0] ?? {};
      const numbers = [x, lower, upper].map((value) => this.xCell(value ?? Number.NaN));
      const note = remarks.map((remark) => this.words.remarks[remark]).join(' / ');
      const cells = [name, sample.readings.length, y, ...numbers, note];
      for (const index of sample.readings.filter(isOwn)) this.unknowns.set(rows.cellOf(index).row, cells);
    }
    const standards = [...rows.roles.keys()].filter((row) => rows.roles[row] !== Role.excluded && isOwn(row));
    regression.backCalculate(standards).x.forEach((x, index) => {
      this.readBack[rows.cellOf(standards[index] ?? 0).row] = x;
    });
  }

  roleAt = (row: number) => (this.unknowns.has(row) ? this.words.role : undefined);

  cellsAt = (row: number): SheetCell[] =>
    this.unknowns.get(row) ?? ['', '', '', this.xCell(this.readBack[row] ?? Number.NaN), '', '', ''];
}
