import * as check from './arguments.js';
import { answer, type BoundModel, type Bridge, type ModelOptions } from './bridge.js';
import type { FormulaModel, Model, ModelCalls, ModelTraits, Notation } from './model-types.js';

const notations: Notation[] = ['text', 'latex', 'spreadsheet'];

function numeral(value: unknown): string {
  if (!/^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(String(value))) throw check.invalid('coefficients', 'finite numbers');
  return String(value);
}

function namedValues(given: Record<string, number> = {}, argument: string) {
  for (const [name, value] of Object.entries(check.object(given, argument))) check.finite(value, `${argument}.${name}`);
  return given;
}

function formulaOptions({
  formula,
  variables = [],
  fixed,
  start,
  origin = 0,
  unit = 1,
}: Omit<FormulaModel, 'kind'>): ModelOptions {
  return {
    formula: check.formula(formula),
    variables: check.words(variables, 'variables'),
    fixed: namedValues(fixed, 'fixed'),
    start: namedValues(start, 'start'),
    origin: check.finite(origin, 'origin'),
    unit: check.between(unit, 'unit', 1e-300, 1e300),
  };
}

/** Checks a request's model, and gives it as C++ reads it. An option that it would ignore is refused. */
export function modelOf(given: Model, models: ModelTraits[]): BoundModel & ModelTraits {
  const model = check.object(given, 'model') as {
    kind: string;
    degree?: unknown;
    intercept?: unknown;
    method?: unknown;
  };
  const kind = check.choice(
    model.kind,
    'model.kind',
    models.map(({ kind }) => kind),
  );
  const traits = models.find((other) => other.kind === kind) as ModelTraits;
  const degree = traits.hasDegree ? check.degree(model.degree, 'degree') : 1;
  const intercept = check.intercept(model.intercept);
  const logMethod = model.method !== undefined && check.choice(model.method, 'method', ['direct', 'log']) === 'log';
  if (!intercept && !traits.hasInterceptOption) throw check.invalid('intercept', `true for ${kind}`);
  if (logMethod && !traits.hasLogMethod) throw check.invalid('method', `direct for ${kind}`);
  return { ...traits, degree, intercept, logMethod, ...(traits.hasFormula && formulaOptions(given as FormulaModel)) };
}

export function modelCalls(bridge: Bridge): ModelCalls {
  const models = bridge.models();
  return {
    models: () => bridge.models(),

    parameterNames(model, predictors = 1) {
      check.checkLimit('predictors', check.whole(predictors, 'predictors', 1));
      return bridge.parameterNames(modelOf(model, models), predictors);
    },

    readFormula: (formula, variables = [], columns = []) =>
      answer(
        bridge.readFormula(
          formulaOptions({ formula, variables }),
          Math.max(variables.length, 1),
          check.words(columns, 'columns'),
        ),
      ),

    printCurve(given, options = {}) {
      const model = modelOf(given, models);
      const { notation = 'text', variables = [], coefficients = [], origin = 0 } = check.object(options, 'options');
      const predictors = check.words(variables, 'variables').length || model.variables?.length || 1;
      check.checkLimit('predictors', predictors);
      return answer(
        bridge.printCurve(model, predictors, {
          notation: check.choice(notation, 'notation', notations),
          variables,
          values: Array.from(check.list(coefficients, 'coefficients'), numeral),
          origin: String(check.finite(origin, 'origin')),
        }),
      );
    },
  };
}
