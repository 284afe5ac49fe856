import { usePage } from '../page';
import { equationOf, type FittedResult } from './equation-text';

/** Splits text at those of these places that lie outside all brackets. */
function splitOutsideBrackets(text: string, places: RegExp): string[] {
  const parts: string[] = [];
  for (const piece of text.split(places)) {
    const last = parts.at(-1) ?? '';
    parts.push((last.split(/[([]/).length > last.split(/[)\]]/).length ? parts.pop() : '') + piece);
  }
  return parts;
}

/** The line breaks between terms or, where a term is too long for a line, between its factors. */
export function Equation({ result }: { result: FittedResult }) {
  const { t } = usePage();
  const { text, notes } = equationOf(result, result.fit, t);
  return (
    <div class="equation">
      <p class={text.length > 44 ? 'equation-text long' : 'equation-text'} data-stat="equation">
        {splitOutsideBrackets(text, /(?<= )(?=[+−] )/).map((term) => (
          <span key={term}>
            {splitOutsideBrackets(term, /(?=[·/]|× )|(?<= = )/).map((factor, index) => (
              <span key={index}>{factor}</span>
            ))}
          </span>
        ))}
      </p>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
    </div>
  );
}
