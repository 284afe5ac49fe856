import anscombe from '../state/examples/anscombe.csv?raw';
import biased from '../state/examples/biased.csv?raw';
import negativeTest from '../state/examples/negative-test.csv?raw';

const study = '1,52\n2,49\n3,63\n4,58\n5,74\n6,66\n7,83\n8,79\n';

const rowsOf = (table: string) => table.slice(table.indexOf('\n') + 1);

/** Each figure's attributes, the answers to its tasks, and its rows. A translation gives the header, and the words around it. */
export const figures = {
  leastSquares: {
    attributes: {
      view: 'variation',
      squares: '',
      'your-line': '1,60,8,70',
      drag: 'false',
      controls: '',
      hide: 'curve,r2,sse',
    },
    answers: ['yourSse < 1.1*sse'],
    rows: study,
  },
  share: { attributes: { view: 'variation', controls: '' }, answers: ['r2 > 0.95', 'r2 < 0.2'], rows: study },
  shapes: {
    attributes: { groups: '@1', separate: 'true', drag: 'false', controls: '' },
    answers: [],
    rows: rowsOf(anscombe),
  },
  overfitting: {
    attributes: { drag: 'false', controls: 'degree' },
    answers: ['testR2 < 0'],
    rows: rowsOf(negativeTest),
  },
  correlation: {
    attributes: { view: 'correlation', model: 'predictions', x: '@2', y: '@1', drag: 'false', controls: '' },
    answers: ['r2 > 0.9'],
    rows: rowsOf(biased),
  },
};

/** `text` and `answer` are HTML; the rest is plain text. */
export interface Part {
  heading: string;
  text: string[];
  header: string;
  prompt: string;
  /** One for each of the figure's answers. */
  tasks: string[];
  question: string;
  answer: string;
}

export interface Lesson {
  title: string;
  lead: string;
  parts: Record<keyof typeof figures, Part>;
  summary: { heading: string; points: string[] };
  footer: string;
}
