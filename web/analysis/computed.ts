// Columns that are worked out from others.
import type { Engine } from '../engine';
import type { SourceColumn } from '../engine/computed-types';
import type { FormulaProblem, Span } from '../engine/model-types';
import type { Column } from '../engine/table-types';
import type { Definition } from '../settings/computed';
import { problemOf } from './attempt';

export type DefinitionProblem = Extract<FormulaProblem, { code: 'bad_formula' }> | { code: 'circular' };
type Mention = { column: number } & Span;

export interface Computed extends Definition {
  problem: DefinitionProblem | null;
  /** The columns of the table itself that it depends on. */
  sources: number[];
  /** The rows on which it has no value, though those columns have. */
  undefinedRows: number[];
}

/** What a formula calls each column. It cannot use one of text. */
export const formulaNames = (columns: readonly { name: string; kind?: Column['kind'] }[]) =>
  columns.map(({ name, kind }) => (kind === 'text' ? '' : name));

/** Where a formula names columns, which it may also do by place, as `[@2]`. */
export function mentionsIn(
  engine: Engine,
  formula: string,
  names: string[],
  own: number,
): Mention[] | DefinitionProblem {
  const read = (known: string[]) => {
    try {
      const { mentions } = engine.readColumnFormula(formula, [...known, ...names.map((_, index) => `@${index + 1}`)]);
      return mentions.map((mention) => ({ ...mention, column: mention.column % names.length }));
    } catch (error) {
      return problemOf(error) as DefinitionProblem;
    }
  };
  // In `T = T/1000`, the T is another column's if any can be meant.
  const ofOthers = read(names.map((name, index) => (index === own ? '' : name)));
  return Array.isArray(ofOthers) ? ofOthers : read(names);
}

/** The formula with each mention written anew. */
export const withMentions = (formula: string, mentions: Mention[], write: (column: number, old: string) => string) =>
  mentions.reduceRight((text, { column, position, length }) => {
    const end = position + length;
    return text.slice(0, position) + write(column, text.slice(position, end)) + text.slice(end);
  }, formula);

/** The columns that one needs, each after those that it needs itself, and then that one. Null for a circle. */
function inOrderFor(column: number, needs: (column: number) => number[]): number[] | null {
  const order = new Set<number>();
  const visit = (next: number, path: number[]): boolean => {
    if (path.includes(next)) return false;
    if (!order.has(next) && !needs(next).every((other) => visit(other, [...path, next]))) return false;
    order.add(next);
    return true;
  };
  return visit(column, []) ? [...order] : null;
}

/** Each definition as a column of numbers. One that cannot be worked out has no values, and says why. */
export function computeColumns(engine: Engine, columns: Column[], rowCount: number, definitions: Definition[]) {
  const first = columns.length;
  const names = formulaNames([...columns, ...definitions]);
  const readings = definitions.map(({ formula }, index) => mentionsIn(engine, formula, names, first + index));
  const mentionsOf = (column: number) => {
    const reading = readings[column - first];
    return Array.isArray(reading) ? reading : [];
  };
  const noValues = () => new Float64Array(rowCount).fill(Number.NaN);
  // The engine knows each column by its place, so that it need not settle the names again.
  const formulaOf = (column: number) =>
    withMentions(definitions[column - first]?.formula ?? '', mentionsOf(column), (other) => `[@${other}]`);
  function given(place: number): SourceColumn {
    const [name, column] = [`@${place}`, columns[place]];
    if (column) return column.kind === 'text' ? { name, values: noValues() } : { ...column, name };
    return Array.isArray(readings[place - first]) ? { name, formula: formulaOf(place) } : { name, values: noValues() };
  }

  return definitions.map((definition, index): { column: Column; computed: Computed } => {
    const result = (
      problem: DefinitionProblem | null,
      values = { values: noValues() as Float64Array },
      sources: number[] = [],
    ) => {
      const inputs = sources.map((source) => columns[source]?.values ?? []);
      const undefinedRows: number[] = [];
      for (let row = 0; row < rowCount && !problem; row++) {
        if (Number.isNaN(values.values[row]) && !inputs.some((input) => Number.isNaN(input[row])))
          undefinedRows.push(row);
      }
      return {
        column: { name: definition.name, kind: 'number' as const, ...values },
        computed: { ...definition, problem, sources, undefinedRows },
      };
    };
    const reading = readings[index] ?? [];
    if (!Array.isArray(reading)) return result(reading);
    const order = inOrderFor(first + index, (column) => mentionsOf(column).map((mention) => mention.column));
    if (!order) return result({ code: 'circular' });
    const inputs = order.slice(0, -1);
    try {
      // A constant still needs to know how many rows there are.
      const rows = inputs.some((column) => column < first) ? [] : [{ name: '', values: noValues() }];
      const values = engine.computeColumn({
        formula: formulaOf(first + index),
        columns: [...rows, ...inputs.map(given)],
      });
      return result(
        null,
        values,
        inputs.filter((column) => column < first),
      );
    } catch (error) {
      return result(problemOf(error) as DefinitionProblem);
    }
  });
}
