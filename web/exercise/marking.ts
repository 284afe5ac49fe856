import type { Answer, Slip } from '../analysis/answers';
import { amountOf } from '../settings/errors';
import { kindOf, type Question } from '../settings/questions';

/** What a reader has made of one question. */
export interface Response {
  text: string;
  /** Absent until it is checked. It stands when the figure changes later. */
  verdict?: 'right' | 'wrong' | 'fewDigits' | Slip;
}

export interface Exercise {
  name: string;
  /** By question. */
  responses: readonly (Response | null)[];
  isRevealed: boolean;
}

export const untouched: Exercise = { name: '', responses: [], isRevealed: false };

export const defaultTolerance = '1%';

/** The number at the start of an answer, without the unit or the ± that may follow it. */
export const numeralIn = (text: string) =>
  /[-+−ー]?\s*[.,]?\d[\d.,]*(e[-+−]?\d+|\s*[×x*]\s*10\^?[-+−]?\d+)?/i
    .exec(
      text
        .replace(/10([⁻⁰¹²³⁴-⁹]+)/, '10^$1')
        .normalize('NFKC')
        .replace(/^[^=]*=/, ''),
    )?.[0]
    .replace(/^[−ー]\s*/, '-')
    .replace(/[.,]$/, '') ?? '';

/** How many digits `value` has been correctly rounded to, to give this numeral. The zeros of 3900 may or may not count. */
function roundedDigits(numeral: string, typed: number, value: number): number {
  const digits =
    numeral
      .split(/[e×x*]/i)[0]
      ?.replace(/\D/g, '')
      .replace(/^0+/, '') ?? '';
  const fewest = /[.,]\d*$/.test(numeral) && Math.abs(typed) < 1000 ? digits.length : digits.replace(/0+$/, '').length;
  for (let count = digits.length; count >= Math.max(fewest, 1); count--) {
    const step = 10 ** (Math.floor(Math.log10(Math.abs(typed))) + 1 - count);
    if (Math.abs(typed - value) <= step * (0.5 + 1e-9)) return count;
  }
  return 0;
}

/** `typed` is the value of the numeral in `text`. */
export function verdictOn(
  text: string,
  typed: number,
  { tolerance }: Question,
  { value, slips }: Extract<Answer, { kind: 'number' }>,
) {
  const numeral = numeralIn(text);
  const allowed = amountOf(tolerance || defaultTolerance) ?? { value: 0, isShare: false };
  const isRounded = (target: number) => roundedDigits(numeral, typed, target) >= 2;
  const matches = (target: number, scale = 1) =>
    Math.abs(typed - target) <=
      allowed.value * (allowed.isShare ? Math.abs(target) : scale) + 1e-12 * Math.abs(target) || isRounded(target);
  // Near 1, r lies within any usual tolerance of R². Unless the author has set one, the rounding tells them apart.
  const isSlip = !tolerance && !isRounded(value) && slips.some(([, target]) => isRounded(target));
  if (matches(value) && !isSlip) return 'right';
  const [slip] = slips.find(([name, target]) => matches(target, name === 'percentage' ? 100 : 1)) ?? [];
  return slip ?? (roundedDigits(numeral, typed, value) === 1 ? 'fewDigits' : 'wrong');
}

/** The share of the scored questions that are right, or 1 where there are none. */
export function scoreOf(questions: Question[], { responses }: Exercise) {
  const scored = [...questions.keys()].filter((index) => kindOf(questions[index] as Question) !== 'written');
  const right = scored.filter((index) => responses[index]?.verdict === 'right').length;
  return { right, scored: scored.length, score: scored.length > 0 ? right / scored.length : 1 };
}

/** A written answer is given once it has a text, and any other once it has a verdict. */
export const isGiven = (question: Question, response?: Response | null) =>
  kindOf(question) === 'written' ? Boolean(response?.text.trim()) : response?.verdict !== undefined;
