import { type ComponentChild, h } from 'preact';
import { quantity, score } from '../../format/numbers';
import type { Term, Worked } from '../../format/worked';

const token = /\\(?:num|mathrm)\{[^}]*\}|\\(?:left|right).|\\[a-z]+|\\,|[A-Za-z]+|\d*\.?\d+|\S/gu;

/** Commands that stand for a sign or a letter. Any other is the name of a function. */
const symbols: Record<string, string> = Object.fromEntries(
  'cdot· times× alphaα betaβ gammaγ deltaδ epsilonε zetaζ etaη thetaθ kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ phiφ chiχ psiψ omegaω'
    .split(' ')
    .map((pair) => [`\\${pair.slice(0, -1)}`, pair.slice(-1)]),
);

/** Set in the italic of a text font, since the mathematical italics need a font that few devices have. */
const name = (text: string) =>
  h('mi', { mathvariant: 'normal', class: text.length === 1 ? 'letter' : undefined }, text);

/** MathML for the small part of TeX that the lessons and the engine's printer use, and \num{…} for a typeset number. */
function toMathML(tex: string): ComponentChild[] {
  const tokens = tex.match(token) ?? [];
  // A precomposed letter, because without a maths font a hat over y looks like a bar.
  const accent = (mark: string) => name(`${tokens.shift()}${mark}`.normalize());

  function atom(isFirst = false): ComponentChild {
    const taken = tokens.shift() ?? '';
    const next = symbols[taken] ?? taken;
    if (next.startsWith('\\left'))
      return h('mrow', { class: next.endsWith('|') ? 'between-bars' : 'in-brackets' }, ...sequence());
    if (next === '\\,') return h('mspace', { width: '0.17em' });
    if (next === '{') return h('mrow', null, ...sequence());
    if (next === '\\frac') return h('mfrac', null, atom(), atom());
    if (next === '\\sqrt') return h('mrow', null, h('mi', null, '√'), h('mrow', { class: 'radicand' }, atom()));
    if (next === '\\overline') return h('mrow', { class: 'radicand' }, atom());
    if (next === '\\bar') return accent('\u0304');
    if (next === '\\hat') return accent('\u0302');
    if (next === '\\sum') return h('mi', { mathvariant: 'normal', class: 'sum' }, 'Σ');
    if (next.startsWith('\\num')) return h('mn', null, next.slice(5, -1));
    if (next.startsWith('\\mathrm')) return h('mi', { mathvariant: 'normal' }, next.slice(8, -1));
    if (/^\\[a-z]/.test(next)) return name(next.slice(1));
    if (/^\.?\d/.test(next)) return h('mn', null, next);
    if (/^\p{L}/u.test(next)) return name(next);
    if ('()|/'.includes(next)) return h('mo', { stretchy: 'false', lspace: '0', rspace: '0' }, next);
    return h('mo', { form: isFirst && next === '-' ? 'prefix' : 'infix' }, next === '-' ? '−' : next);
  }

  function sequence(isNested = true): ComponentChild[] {
    const items: ComponentChild[] = [];
    while (tokens.length > 0 && !/^(}|\\right)/.test(tokens[0] ?? '')) {
      const base = atom(items.length === 0 && isNested);
      const [below, above] = ['_', '^'].map((mark) => tokens[0] === mark && tokens.shift() && atom());
      const scripts = [below, above].filter(Boolean);
      items.push(scripts.length > 0 ? h(`m${below ? 'sub' : ''}${above ? 'sup' : ''}`, null, base, ...scripts) : base);
    }
    tokens.shift();
    return items;
  }
  return sequence(false);
}

/** A number inside a formula. */
export const num = (value: number | null, digits = 5) => `\\num{${quantity(value, digits)}}`;
export const scoreNum = (value: number | null) => `\\num{${score(value)}}`;

/** A term as TeX. A negative number or a sum gets brackets where it is an operand. */
export function texOf(term: Term<string>, isOperand = false): string {
  const bracket = (tex: string, isNeeded: boolean) => (isOperand && isNeeded ? `(${tex})` : tex);
  if (typeof term === 'string') return bracket(`\\num{${term}}`, term.startsWith('−'));
  if (term.length === 2) return term[0] === 'root' ? `\\sqrt{${texOf(term[1])}}` : `(${texOf(term[1])})^2`;
  const [left, operator, right] = term;
  if (operator === '/') return `\\frac{${texOf(left)}}{${texOf(right)}}`;
  if (operator === '×') return `${texOf(left, true)} × ${texOf(right, true)}`;
  return bracket(`${texOf(left)} ${operator} ${texOf(right, true)}`, true);
}

/** The end of a formula: its numbers, and what they come to. */
export const workedParts = ({ term, sign, result }: Worked) => [`= ${texOf(term)}`, `${sign} ${texOf(result)}`];

/** A whole, and then the sum that makes it. */
export const sumParts = ({ term, sign, result }: Worked) => [texOf(result), `${sign} ${texOf(term)}`];

/** Each part stays whole, and the line may break between parts. */
export function Formula({ parts }: { parts: string | string[] }) {
  return (
    <span class="formula">{[parts].flat().map((part) => h('math', { displaystyle: 'true' }, ...toMathML(part)))}</span>
  );
}

/** A derivation: each step is a sentence and the formula that it leads to. */
export function Steps({ steps }: { steps: [sentence: string, formula: string | string[]][] }) {
  return (
    <ol class="steps">
      {steps.map(([sentence, parts]) => (
        <li key={sentence}>
          <p>{sentence}</p>
          <Formula parts={parts} />
        </li>
      ))}
    </ol>
  );
}
