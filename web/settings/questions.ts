/** With no `answer`, it is a written question. An answer that is a comparison is a goal. */
export interface Question {
  prompt: string;
  /** A formula over the fit's results. */
  answer: string;
  /** A number, or a percentage of the right answer. */
  tolerance: string;
}

export const maxQuestions = 50;

export const comparison = /(<=|>=|[<>≤≥])/;

export const kindOf = ({ answer }: Question) =>
  answer === '' ? 'written' : comparison.test(answer) ? 'goal' : 'number';

/** One `prompt`, `prompt | answer` or `prompt | answer | tolerance` a line. */
export const questionsIn = (text: string): Question[] =>
  text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '')
    .slice(0, maxQuestions)
    .map((line) => {
      const [prompt = '', answer = '', tolerance = ''] = line.split('|').map((part) => part.trim());
      return { prompt, answer, tolerance };
    });

/** A bar in a prompt, as in |r|, becomes the sign for "divides", which looks the same. */
export const printQuestions = (questions: readonly Question[]) =>
  questions
    .map(({ prompt, answer, tolerance }) =>
      [prompt.replace(/\s+/g, ' ').replaceAll('|', '∣').trim() || '?', answer, answer && tolerance]
        .filter(Boolean)
        .join(' | '),
    )
    .join('\n');
