// Carries columns into the module and results out of it.
import { checkLimit, choice, invalid, isList, list } from './arguments.js';
import { Role, type Rows, type Values } from './fit-types.js';
import { Memory, readTape } from './tape.js';

/** The address of a job: some columns, and what has been fitted to them. */
export type Job = number;
/** The address of a result. */
export type Reply = number;

/** What cpp/wasm/fit.cpp binds. */
export interface FitBindings {
  memory(): Uint8Array;
  clearTape(): void;
  modelKinds(): Reply;
  createJob(rows: number, columns: number): Job;
  cellsOf(job: Job): number;
  describeRows(job: Job, predictors: number, weighting: number, hasRoles: boolean): void;
  deleteJob(job: Job): void;
  fit(job: Job, kind: number, degree: number, intercept: boolean, logMethod: boolean): Reply;
  summary(job: Job): Reply;
  predictions(job: Job): Reply;
  weights(job: Job): Reply;
  influence(job: Job): Reply;
  mae(job: Job): Reply;
  crossValidate(job: Job, folds: number, seed: number): Reply;
  inference(job: Job, confidence: number): Reply;
  kvalseth(job: Job): Reply;
  predict(job: Job, points: Job, confidence: number, weight: number): Reply;
  invert(job: Job, y: number, confidence: number, weight: number): Reply;
  backCalculate(job: Job, rows: Job): Reply;
  normalQuantiles(job: Job, limit: number): Reply;
  equation(job: Job, origin: number): Reply;
  score(job: Job): Reply;
  sweep(job: Job, degree: number, intercept: boolean, folds: number, seed: number): Reply;
  simulate(curve: number, n: number, noise: number, seed: number): Reply;
  splitRows(roles: Job, testShare: number, seed: number): Reply;
}

export interface NamedColumn {
  name: string;
  values: Values;
  /** For a column of codes or row numbers: each is a whole number from 0 and below this. */
  below?: number;
}

/** Numbered as `Weighting` in cpp/fit/dataset.hpp, where the rules follow these. */
const Weighting = { none: 0, column: 1, standardDeviations: 2, firstRule: 3 };
const weightRules = ['1/x', '1/x2', '1/y', '1/y2'];

export function column(values: unknown, name: string): NamedColumn {
  return { name, values: list(values, name) };
}

export function roleColumn(roles: unknown): NamedColumn {
  return { ...column(roles, 'roles'), below: Role.excluded + 1 };
}

/** One column of numbers, or an array of columns. */
export function predictorColumns(x: unknown, name: string): NamedColumn[] {
  const values = list(x, name);
  if (!isList(values[0])) return [{ name, values }];
  checkLimit('predictors', values.length);
  return Array.from(values, (item, index) => column(item, `${name}[${index}]`));
}

function copy({ name, values, below }: NamedColumn, target: Float64Array, start: number): void {
  const { length } = values;
  if (ArrayBuffer.isView(values) && typeof values[0] === 'number') {
    target.set(values as ArrayLike<number>, start);
  } else {
    for (let i = 0; i < length; i++) {
      const value = values[i];
      if (typeof value === 'number') target[start + i] = value;
      else if (value === null || value === undefined) target[start + i] = Number.NaN;
      else throw invalid(`${name}[${i}]`, 'a number or null');
    }
  }
  if (below === undefined) return;
  for (let i = 0; i < length; i++) {
    const code = target[start + i] as number;
    if (code >>> 0 !== code || code >= below) throw invalid(`${name}[${i}]`, `a whole number from 0 to ${below - 1}`);
  }
}

export class Jobs {
  readonly memory: Memory;

  constructor(readonly module: FitBindings) {
    this.memory = new Memory(module.memory);
  }

  read<Result>(reply: Reply): Result {
    try {
      return readTape(this.memory, reply);
    } finally {
      this.module.clearTape();
    }
  }

  /** Copies columns of one length into a job, which lives while `use` runs. */
  withColumns<T>(columns: NamedColumn[], use: (job: Job) => T): T {
    const first = columns[0] as NamedColumn;
    const rows = first.values.length;
    for (const { name, values } of columns) {
      if (values.length !== rows) throw invalid(name, `as long as ${first.name}`);
    }
    checkLimit('cells', rows);
    const job = this.module.createJob(rows, columns.length);
    try {
      let start = this.module.cellsOf(job) / 8;
      for (const item of columns) {
        copy(item, this.memory.refresh().doubles, start);
        start += rows;
      }
      return use(job);
    } finally {
      this.module.deleteJob(job);
    }
  }

  /** As `withColumns`, for rows that are to be fitted or scored. */
  withRows<T>(x: NamedColumn[], y: NamedColumn, { weights, roles }: Omit<Rows, 'y'>, use: (job: Job) => T): T {
    const columns = [...x, y];
    checkLimit('cells', columns.length * y.values.length);
    let weighting = Weighting.none;
    if (typeof weights === 'string') {
      weighting = Weighting.firstRule + choice(weights, 'weights', weightRules);
      if (x.length > 1 && weights.includes('x'))
        throw invalid('weights', 'a rule of y when there are several predictors');
    } else if (typeof weights === 'object' && weights !== null && 'standardDeviations' in weights) {
      weighting = Weighting.standardDeviations;
      columns.push(column(weights.standardDeviations, 'standardDeviations'));
    } else if (weights !== undefined && weights !== null) {
      weighting = Weighting.column;
      columns.push(column(weights, 'weights'));
    }
    if (roles !== undefined) columns.push(roleColumn(roles));
    return this.withColumns(columns, (job) => {
      this.module.describeRows(job, x.length, weighting, roles !== undefined);
      return use(job);
    });
  }
}
