import * as check from './arguments.js';
import { answer, type BoundRows, type Bridge } from './bridge.js';
import { column, modelRows, onePredictor, predictorColumns, rolesOf, rowsOf } from './columns.js';
import { diagnosisOf } from './diagnosis.js';
import type * as Types from './fit-types.js';
import { modelOf } from './model.js';
import { lendRegression } from './regression.js';

const trueCurves: Types.SimulationRequest['curve'][] = ['line', 'quadratic', 'cubic', 'sine'];

function scoredRows(request: Types.ScoreRequest, roles?: Types.Rows['roles']): BoundRows {
  const { observed, predicted, weights } = check.object(request, 'request');
  if (typeof weights === 'string') throw check.invalid('weights', 'an array of numbers');
  return rowsOf([column(predicted, 'predicted')], column(observed, 'observed'), { weights, roles });
}

export function fitCalls(bridge: Bridge): Types.FitCalls {
  const models = bridge.models();

  function withRegression<T>(request: Types.FitRequest, use: (regression: Types.Regression) => T): T {
    const model = modelOf(check.object(request, 'request').model, models);
    if (typeof use !== 'function') throw check.invalid('use', 'a function');
    return lendRegression(bridge, modelRows(request, model), model, use);
  }

  return {
    withRegression,
    fit: (request) => withRegression(request, (regression) => regression.summary()),
    diagnose: (request) => withRegression(request, (regression) => diagnosisOf(regression, request)),
    predict: (request) => withRegression(request, (regression) => regression.predict(request.at, request)),
    score: (request) => answer(bridge.score(scoredRows(request))),
    scoreRows: (request) => answer(bridge.scoreRows(scoredRows(request, request?.roles))),

    sweep(request) {
      const degree = check.degree(check.object(request, 'request').maxDegree, 'maxDegree');
      const intercept = check.intercept(request.intercept);
      const folding = check.folding(request);
      const rows = rowsOf(onePredictor(predictorColumns(request.x, 'x')), column(request.y, 'y'), request);
      return answer(bridge.sweep(rows, { degree, intercept }, folding));
    },

    simulate(request) {
      const curve = check.choice(check.object(request, 'request').curve, 'curve', trueCurves);
      const n = check.whole(request.n, 'n', 0);
      check.checkLimit('cells', 2 * n);
      const noise = check.between(request.noise, 'noise', 0, 1e300);
      return bridge.simulate(curve, n, noise, check.seed(request.seed));
    },

    normalNoise(request) {
      const n = check.whole(check.object(request, 'request').n, 'n', 0);
      check.checkLimit('cells', n);
      return bridge.normalNoise(n, check.seed(request.seed));
    },

    splitRows(request) {
      const share = check.between(check.object(request, 'request').testShare, 'testShare', 0, 1);
      const seed = check.seed(request.seed);
      return bridge.splitRows(rolesOf(request.roles), share, seed);
    },

    memoryBytes: () => bridge.memoryBytes(),
  };
}
