import { usePage } from '../page';
import { equationOf, type FittedResult } from './equation-text';
import { CopyButton } from './take-away';

/** The line may break between terms, and never inside brackets. */
function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const piece of text.split(/(?<= )(?=[+−] )/)) {
    const last = terms.at(-1) ?? '';
    terms.push((last.split('(').length > last.split(')').length ? terms.pop() : '') + piece);
  }
  return terms;
}

export function Equation({ result, everyForm = false }: { result: FittedResult; everyForm?: boolean }) {
  const { t, shows } = usePage();
  const { text, notes, lines, latex, spreadsheet, firstCell } = equationOf(result, result.fit, t);
  return (
    <div class="equation">
      <p class="equation-text" data-stat="equation">
        {termsOf(text).map((term) => (
          <span key={term}>{term}</span>
        ))}
      </p>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      {shows('tools') && (
        <div class="buttons">
          <CopyButton label={t.fit.copyEquation} text={() => lines.join('\n')} />
          {everyForm && <CopyButton label={t.fit.copyLatex} text={latex} />}
          {everyForm && <CopyButton label={t.fit.copyFormula(firstCell.axis, firstCell.address)} text={spreadsheet} />}
        </div>
      )}
    </div>
  );
}
