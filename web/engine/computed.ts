import * as check from './arguments.js';
import { answer, type Bridge } from './bridge.js';
import { column, numbersOf } from './columns.js';
import type { ComputedCalls, SourceColumn } from './computed-types.js';

/** A column's formula, or else its numbers, which are not yet checked. */
function partsOf(source: SourceColumn, index: number) {
  const argument = `columns[${index}]`;
  const { name } = check.object(source, argument);
  // An empty formula marks a measured column, so a blank stands for it.
  if ('formula' in source) return { name, formula: check.formula(source.formula) || ' ' };
  return {
    name,
    formula: '',
    values: column(source.values, `${argument}.values`),
    uncertainties: source.uncertainties && column(source.uncertainties, `${argument}.uncertainties`),
  };
}

export function computedCalls(bridge: Bridge): ComputedCalls {
  return {
    readColumnFormula: (formula, names) =>
      answer(bridge.readColumnFormula(check.formula(formula), check.words(names, 'names'))),

    computeColumn(request) {
      const formula = check.formula(check.object(request, 'request').formula);
      const columns = check.items(request.columns, 'columns', 1).map(partsOf);
      check.checkLimit('columns', columns.length);
      const first = columns.find(({ values }) => values)?.values;
      if (!first) throw check.invalid('columns', 'a list in which some column has values');
      const table = {
        names: check.words(
          columns.map(({ name }) => name),
          'names',
        ),
        formulas: columns.map((source) => source.formula),
        values: columns.map(({ values }) => values && numbersOf(values, first)),
        uncertainties: columns.map(({ uncertainties }) => uncertainties && numbersOf(uncertainties, first)),
      };
      return answer(bridge.computeColumn(formula, table, first.values.length));
    },
  };
}
