import * as check from './arguments.js';
import { answer, type BoundRows, type Bridge } from './bridge.js';
import { column, modelRows, predictorColumns, rowsOf } from './columns.js';
import type { ComparisonCalls } from './comparison-types.js';
import { modelOf } from './model.js';

export function comparisonCalls(bridge: Bridge): ComparisonCalls {
  const models = bridge.models();
  return {
    compareSeries(request) {
      const model = modelOf(check.object(request, 'request').model, models);
      const series = check
        .items(request.series, 'series', 2)
        .map((rows) => modelRows(check.object(rows, 'series'), model));
      const kindOf = ({ x, weighting }: BoundRows) => `${x.length} ${weighting}`;
      if (new Set(series.map(kindOf)).size > 1)
        throw check.invalid('series', 'alike in predictors and kind of weights');
      check.checkLimit(
        'cells',
        series.reduce((cells, { x, y }) => cells + (x.length + 1) * y.length, 0),
      );
      return answer(bridge.compareSeries(series, model));
    },

    replicates(request) {
      const { x, y, roles } = check.object(request, 'request');
      return answer(bridge.replicates(rowsOf([column(x, 'x')], column(y, 'y'), { roles })));
    },

    selectForward(request) {
      const given = check.items(check.object(request, 'request').terms, 'terms', 1);
      const terms = given.map((term, index) => predictorColumns(term, `terms[${index}]`));
      const x = terms.flat();
      check.checkLimit('predictors', x.length);
      const options = { sizes: terms.map(({ length }) => length), intercept: check.intercept(request.intercept) };
      return answer(bridge.selectForward(rowsOf(x, column(request.y, 'y'), request), options, check.folding(request)));
    },
  };
}
