import { score } from '../../format/numbers';
import { isWeighted, usePage } from '../page';
import { Formula } from '../parts/formula';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table } from '../parts/table';
import { FoldedSection, type Reported, Section } from './section';
import { type Definition, toolConventions } from './tool-conventions';

const determination = '1 - \\frac{SSE}{SST}';
const correlation = 'corr(y, \\hat y)^2';
const uncentered = '1 - \\frac{SSE}{\\sum y^2}';

const formulas: Record<Definition, string> = {
  r2: determination,
  direct: determination,
  logOnY: determination,
  uncentered,
  correlation,
  logCorrelation: correlation,
  logScale: '1 - \\frac{SSE_{ln y}}{SST_{ln y}}',
};

const kvalsethFormulas = [
  determination,
  '\\frac{SSR}{SST}',
  '\\frac{\\sum (\\hat y - \\overline{\\hat y})^2}{SST}',
  '1 - \\frac{\\sum (e - \\bar e)^2}{SST}',
  'R_{linear}^2',
  correlation,
  uncentered,
  '\\frac{\\sum \\hat y^2}{\\sum y^2}',
  '1 - \\frac{(median |e|)^2}{(median |y - \\bar y|)^2}',
];

const formulaCell = (formula: string) => cell(formula, () => <Formula parts={formula} />);

/** Only where some tool would print another R². */
export function OtherTools({ result }: { result: Reported }) {
  const { t } = usePage();
  const { r2 } = result.fit.summary;
  const conventions = toolConventions(result.fit, isWeighted(result));
  const list = (tools: (typeof conventions)[number]['tools']) => t.list(tools.map((tool) => t.tools.names[tool]));
  if (r2 !== null && conventions.every(({ value }) => score(value ?? null) === score(r2))) return null;
  const rows = conventions.map(({ definition, value, tools }): Cell[] => [
    list(tools),
    t.tools.definitions[definition],
    formulaCell(formulas[definition]),
    cell(value ?? null, (number) => <b>{score(number)}</b>),
  ]);
  return (
    <Section title={t.tools.title} class="screen-only">
      <p>{r2 === null ? t.tools.constant : t.tools.differ(score(r2))}</p>
      {r2 !== null && (
        <Table
          name={t.tools.title}
          words={3}
          header={[t.tools.tool, t.tools.computes, t.tools.formula, t.tools.prints]}
          rows={rows}
        />
      )}
      {conventions.some(({ value }) => value === undefined) && <p class="hint">{t.tools.cannotFit}</p>}
      <p>{t.tools.rounded}</p>
      <p class="hint">{t.sentences(isWeighted(result) ? t.tools.weighted : '', t.tools.provenance)}</p>
    </Section>
  );
}

export function NineDefinitions({ result }: { result: Reported }) {
  const { t } = usePage();
  const { kvalseth, notes } = result.report.definitions;
  const nine = kvalseth.map((value, index): Cell[] => [
    String(index + 1),
    t.tools.kvalseth[index] ?? '',
    formulaCell(kvalsethFormulas[index] ?? ''),
    cell(value, score),
  ]);
  return (
    <FoldedSection title={t.tools.nine}>
      <Table
        name={t.tools.nine}
        words={3}
        header={[t.tools.number, t.tools.computes, t.tools.formula, t.tools.value]}
        rows={nine}
      />
      {notes.length > 0 && <p class="hint">{reasonFor('kvalseth', notes, t)}</p>}
    </FoldedSection>
  );
}
