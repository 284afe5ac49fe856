import type { Printed } from '../../analysis/types';
import { type Drawn, usePage } from '../page';
import { equationOf } from './equation-text';

/** Splits text at those of these places that lie outside all brackets. */
function splitOutsideBrackets(text: string, places: RegExp): string[] {
  const parts: string[] = [];
  for (const piece of text.split(places)) {
    const last = parts.at(-1) ?? '';
    parts.push((last.split(/[([]/).length > last.split(/[)\]]/).length ? parts.pop() : '') + piece);
  }
  return parts;
}

/** In characters: the most that a term keeps on one line, and the most that an equation shows without scrolling. */
const longestTerm = 32;
const longestUnscrolled = 120;

/** Where a line may break: between terms and, in a long term, between its factors. */
const piecesOf = (text: string) =>
  splitOutsideBrackets(text, /(?<= )(?=[+−] )|(?<= = )/).flatMap((term) =>
    term.length > longestTerm ? splitOutsideBrackets(term, /(?=[·/]|× )/) : term,
  );

export function Equation({ result, fit }: { result: Drawn; fit: Printed }) {
  const { t } = usePage();
  const { text, notes } = equationOf(result, fit, t);
  // The type shrinks to fit, in steps, so that one more digit seldom changes it.
  const style = { '--characters': 6 * Math.ceil(text.length / 6) };
  return (
    <div class="equation">
      <p
        class="equation-text"
        data-stat="equation"
        style={style}
        tabIndex={text.length > longestUnscrolled ? 0 : undefined}
      >
        {piecesOf(text).map((piece, index) => (
          <span key={index}>{piece}</span>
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
