import * as check from './arguments.js';
import type * as Types from './fit-types.js';
import { column, type FitBindings, Jobs, type NamedColumn, predictorColumns, roleColumn } from './jobs.js';
import { JobRegression } from './regression.js';
import { noteUndefined } from './tape.js';

/** Numbered as `TrueCurve` in cpp/metrics/simulation.hpp. */
const trueCurves = ['line', 'quadratic', 'cubic', 'sine'];

/** The models that have each option. Any other would ignore it, and so fit something that was not asked for. */
const takes = { intercept: ['polynomial', 'multiple'], method: ['exponential', 'power'] };

function onePredictor(columns: NamedColumn[]): NamedColumn[] {
  if (columns.length > 1) throw check.invalid('x', 'one column, except for the multiple model');
  return columns;
}

function diagnosisOf(regression: Types.Regression, options: Types.DiagnoseOptions): Types.Diagnosis {
  const summary = regression.summary();
  const crossValidation = regression.crossValidate(options);
  const inference = regression.inference(options.confidence);
  const definitions = regression.kvalseth();
  const { notes } = summary;
  for (const note of [...crossValidation.notes, ...inference.notes, ...definitions.notes]) {
    if ('fields' in note) for (const field of note.fields) noteUndefined(notes, note.code, field);
  }
  return {
    ...summary,
    ...crossValidation,
    ...inference,
    ...regression.predictions(),
    ...regression.influence(),
    mae: regression.mae(),
    ...definitions,
    notes,
  };
}

export function fitCalls(module: FitBindings): Types.FitCalls {
  const jobs = new Jobs(module);
  const modelKinds = jobs.read<string[]>(module.modelKinds());

  function withRegression<T>(request: Types.FitRequest, use: (regression: Types.Regression) => T): T {
    const model: { kind: string; degree?: unknown; intercept?: unknown; method?: unknown } = check.object(
      check.object(request, 'request').model,
      'model',
    );
    const kind = check.choice(model.kind, 'model.kind', modelKinds);
    const degree = model.kind === 'polynomial' ? check.degree(model.degree, 'degree') : 1;
    const intercept = check.intercept(model.intercept);
    const logMethod = model.method !== undefined && check.choice(model.method, 'method', ['direct', 'log']) === 1;
    if (!intercept && !takes.intercept.includes(model.kind)) throw check.invalid('intercept', `true for ${model.kind}`);
    if (logMethod && !takes.method.includes(model.kind)) throw check.invalid('method', `direct for ${model.kind}`);
    const x = predictorColumns(request.x, 'x');
    const y = column(request.y, 'y');
    if (typeof use !== 'function') throw check.invalid('use', 'a function');
    return jobs.withRows(model.kind === 'multiple' ? x : onePredictor(x), y, request, (job) => {
      jobs.read(module.fit(job, kind, degree, intercept, logMethod));
      const regression = new JobRegression(jobs, job, y.values.length, x.length);
      try {
        return use(regression);
      } finally {
        regression.close();
      }
    });
  }

  return {
    withRegression,
    fit: (request) => withRegression(request, (regression) => regression.summary()),
    diagnose: (request) => withRegression(request, (regression) => diagnosisOf(regression, request)),
    predict: (request) => withRegression(request, (regression) => regression.predict(request.at, request)),

    sweep(request) {
      const degree = check.degree(check.object(request, 'request').maxDegree, 'maxDegree');
      const intercept = check.intercept(request.intercept);
      const folding = check.folding(request);
      return jobs.withRows(onePredictor(predictorColumns(request.x, 'x')), column(request.y, 'y'), request, (job) =>
        jobs.read(module.sweep(job, degree, intercept, ...folding)),
      );
    },

    score(request) {
      const { observed, predicted, weights } = check.object(request, 'request');
      if (typeof weights === 'string') throw check.invalid('weights', 'an array of numbers');
      return jobs.withRows([column(predicted, 'predicted')], column(observed, 'observed'), { weights }, (job) =>
        jobs.read(module.score(job)),
      );
    },

    simulate(request) {
      const curve = check.choice(check.object(request, 'request').curve, 'curve', trueCurves);
      const n = check.whole(request.n, 'n', 0);
      check.checkLimit('cells', 2 * n);
      const noise = check.between(request.noise, 'noise', 0, 1e300);
      return jobs.read(module.simulate(curve, n, noise, check.seed(request.seed)));
    },

    splitRows(request) {
      const share = check.between(check.object(request, 'request').testShare, 'testShare', 0, 1);
      const seed = check.seed(request.seed);
      return jobs.withColumns([roleColumn(request.roles)], (job) => jobs.read(module.splitRows(job, share, seed)));
    },

    memoryBytes: () => jobs.memory.refresh().bytes.length,
  };
}
