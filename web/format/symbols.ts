// Columns' names as they stand in an equation.

const longestName = 24;

const subscript = (index: number) => String(index).replace(/./g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)] ?? '');

export interface Variable {
  text: string;
  latex: string;
  /** Whether it is the column's own name, and not a letter that needs explaining. */
  isName: boolean;
}

/** `t (s)` is t, but `ln (P)` and `f(x)` have no unit. */
const stemOf = (name: string) =>
  /^(ln|log\d*|sqrt|exp|sin|cos|tan)\s*[([（]/i.test(name) ? name : name.replace(/(\s+[([]|\s*（)[^([（]*[)\]）]$/, '');

const latexEscapes: Record<string, string> = { '\\': '\\textbackslash{}', '^': '\\^{}', '~': '\\~{}' };

function named(name: string, isLeft: boolean): Variable {
  // On the right, a name such as `a-b` or `2020` would read as part of the sum.
  const text = isLeft || /^(\p{L}[\p{L}\p{M}\p{Nd}_. ]*|\[[^\]]*\])$/u.test(name) ? name : `[${name}]`;
  const escaped = text.replace(/[\\^~{}$&#_%]/g, (mark) => latexEscapes[mark] ?? `\\${mark}`);
  return { text, latex: /^[a-z]$/i.test(text) ? text : `\\text{${escaped}}`, isName: true };
}

/** y and then each x. A name that is empty or too long gives way to a letter, as all do if two would look the same. */
export function variablesFor(names: string[]): Variable[] {
  const letter = (place: number): Variable => {
    if (place > 0 && names.length > 2) return { text: `x${subscript(place)}`, latex: `x_{${place}}`, isName: false };
    return { text: place === 0 ? 'y' : 'x', latex: place === 0 ? 'y' : 'x', isName: false };
  };
  const from = (candidates: string[]) =>
    candidates.map((name, place) => (name && name.length <= longestName ? named(name, place === 0) : letter(place)));
  const areDistinct = (variables: Variable[]) => new Set(variables.map(({ text }) => text)).size === names.length;
  return [from(names.map(stemOf)), from(names)].find(areDistinct) ?? names.map((_, place) => letter(place));
}

/** Puts something in each predictor's place in a written curve. */
export const fillIn = (curve: string, fill: (index: number) => string | undefined) =>
  curve.replace(/#(\d+)#/g, (_, index) => fill(Number(index)) ?? '');

/** Letters follow their coefficient directly, as in 2x. Words get a times sign, and so does e, since 2e + 1 reads as 20. */
export function inText(curve: string, x: Variable[]): string {
  const areLetters = x.every(({ text }) => /^[a-df-zα-ω][₀-₉]*$/i.test(text));
  const spaced = areLetters
    ? curve
    : curve.replace(/(#\d+#)|·|(\d)(?=[#(])/g, (_, gap, digit = '') => gap ?? `${digit} × `);
  return fillIn(spaced, (index) => x[index]?.text);
}
