// Checks the columns of a request, and makes typed arrays of them.
import { checkLimit, choice, flag, invalid, isList, list } from './arguments.js';
import type { BoundRows, Numbers } from './bridge.js';
import { type FitRequest, Role, type Rows, type Values, type WeightRule } from './fit-types.js';
import type { ModelTraits } from './model-types.js';

/** A column whose items are not yet checked. */
export interface NamedColumn {
  name: string;
  values: Values;
}

const weightRules: WeightRule[] = ['1/x', '1/x2', '1/y', '1/y2'];

export function column(values: unknown, name: string): NamedColumn {
  return { name, values: list(values, name) };
}

/** One column of numbers, or an array of columns. */
export function predictorColumns(x: unknown, name: string): NamedColumn[] {
  const values = list(x, name);
  if (!isList(values[0])) return [{ name, values }];
  checkLimit('predictors', values.length);
  return Array.from(values, (item, index) => column(item, `${name}[${index}]`));
}

export function onePredictor(columns: NamedColumn[]): NamedColumn[] {
  if (columns.length > 1) throw invalid('x', 'one column, except for the multiple and formula models');
  return columns;
}

/** The column as a typed array, which must be as long as `first`. */
export function numbersOf({ name, values }: NamedColumn, first: NamedColumn = { name, values }): Numbers {
  if (values.length !== first.values.length) throw invalid(name, `as long as ${first.name}`);
  checkLimit('cells', values.length);
  if (ArrayBuffer.isView(values) && typeof values[0] === 'number') return values as Numbers;
  const numbers = new Float64Array(values.length);
  for (let i = 0; i < numbers.length; i++) {
    const value = values[i] ?? Number.NaN;
    if (typeof value !== 'number') throw invalid(`${name}[${i}]`, 'a number or null');
    numbers[i] = value;
  }
  return numbers;
}

/** As `numbersOf`, for codes or row numbers: each is a whole number from 0, and below `end`. */
export function codesOf(given: NamedColumn, end: number, first?: NamedColumn): Numbers {
  const codes = numbersOf(given, first);
  for (let i = 0; i < codes.length; i++) {
    const code = codes[i] as number;
    if (code >>> 0 !== code || code >= end) throw invalid(`${given.name}[${i}]`, `a whole number from 0 to ${end - 1}`);
  }
  return codes;
}

export function rolesOf(roles: unknown, first?: NamedColumn): Numbers {
  return codesOf(column(roles, 'roles'), Role.excluded + 1, first);
}

function weightingOf(weights: Rows['weights'], predictors: number): [BoundRows['weighting'], NamedColumn?] {
  if (weights === undefined || weights === null) return ['none'];
  if (typeof weights === 'string') {
    choice(weights, 'weights', weightRules);
    if (predictors > 1 && weights.includes('x'))
      throw invalid('weights', 'a rule of y when there are several predictors');
    return [weights];
  }
  if (typeof weights !== 'object' || !('standardDeviations' in weights)) return ['column', column(weights, 'weights')];
  const isAbsolute = flag(weights.absolute ?? false, 'absolute');
  return [isAbsolute ? 'errorBars' : 'standardDeviations', column(weights.standardDeviations, 'standardDeviations')];
}

/** Rows that are to be fitted or scored. */
export function rowsOf(x: NamedColumn[], y: NamedColumn, { weights, roles }: Omit<Rows, 'y'>): BoundRows {
  checkLimit('cells', (x.length + 1) * y.values.length);
  const [weighting, weightColumn] = weightingOf(weights, x.length);
  const [first = y] = x;
  // y comes first, since the limit was checked on its length.
  const observed = numbersOf(y, first);
  return {
    x: x.map((predictor) => numbersOf(predictor, first)),
    y: observed,
    weighting,
    weights: weightColumn && numbersOf(weightColumn, first),
    roles: roles === undefined ? undefined : rolesOf(roles, first),
  };
}

/** Rows that this model is to be fitted to. */
export function modelRows(request: Omit<FitRequest, 'model'>, model: ModelTraits): BoundRows {
  const x = predictorColumns(request.x, 'x');
  const y = column(request.y, 'y');
  return rowsOf(model.hasSlopePerPredictor || model.hasFormula ? x : onePredictor(x), y, request);
}
