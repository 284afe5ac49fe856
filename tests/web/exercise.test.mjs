import { expect, test } from 'vitest';
import { analyseForReader } from '../../web/analysis/for-reader';
import { Source } from '../../web/analysis/source';
import { numeralIn, verdictOn } from '../../web/exercise/marking';
import { plainScale } from '../../web/format/values';
import { defaults, hideable, views } from '../../web/settings';
import { printQuestions, questionsIn } from '../../web/settings/questions';
import { openingData } from '../../web/state/examples';
import { engine } from './support.mjs';

async function analysisOf(change) {
  const settings = { ...defaults, data: openingData, ...change };
  return analyseForReader(engine, await new Source(engine, settings.data).read(settings), settings);
}

async function verdict(line, text) {
  const [answer] = (await analysisOf({ questions: `Q | ${line}` })).answers;
  const typed = engine.readValue(numeralIn(text), plainScale, answer.value);
  return verdictOn(text, typed, questionsIn(`Q | ${line}`)[0], answer);
}

// R: lm(dist ~ speed, cars) is −17.5791 + 3.93241 speed, with R² 0.651079, r 0.806895 and SSE 11353.5.
test.each([
  ['slope | 0', '3.9', 'right'],
  ['slope | 0', 'b = 3,93 ft/mph', 'right'],
  ['slope | 0', '３．９３２', 'right'],
  ['slope | 0', '3.93 ± 0.42', 'right'],
  ['slope | 0', '3.90', 'wrong'],
  ['slope | 0', '4.0', 'wrong'],
  ['slope', '4', 'fewDigits'],
  ['slope', '3.96', 'right'],
  ['slope', '3.98', 'wrong'],
  ['slope | 0.1', '4.03', 'right'],
  ['slope | 5%', '4.2', 'wrong'],
  ['slope', '−3.93', 'sign'],
  ['slope', '-17.6', 'interceptForSlope'],
  ['intercept', '17.58', 'sign'],
  ['intercept | 0', '-18', 'right'],
  ['r2', '.65', 'right'],
  ['r2', '0.81', 'rForR2'],
  ['r2', '65.1', 'percentage'],
  ['r2', '65%', 'percentage'],
  ['r', '0.651', 'r2ForR'],
  ['sse | 0', '11,000', 'right'],
  ['sse | 0', '1.14×10⁴', 'right'],
  ['sse | 0', '10000', 'fewDigits'],
  ['predict(21) | 0', '65.00', 'right'],
  ['predict(3*7) - predict(20) | 0', '3.932', 'right'],
  ['2*[b1] | 0', '7.865', 'right'],
])('for %s, “%s” is %s', async (line, text, expected) => expect(await verdict(line, text)).toBe(expected));

test('goals, written questions and those that cannot be answered, in every view', async () => {
  const questions =
    'a | r2 < 0.3\nb | 0.6 < r2 ≤ 0.7\nc\nd | tau\ne | testR2\nf | r2 | lots\ng | predict(1; 2)\nh | n >= 50';
  for (const view of views) {
    expect((await analysisOf({ questions, view })).answers, view).toEqual([
      { kind: 'goal', isReached: false },
      { kind: 'goal', isReached: true },
      { kind: 'written' },
      { kind: 'unanswerable', reason: 'unreadable' },
      { kind: 'unanswerable', reason: 'undefined' },
      { kind: 'unanswerable', reason: 'tolerance' },
      { kind: 'unanswerable', reason: 'unreadable' },
      { kind: 'goal', isReached: true },
    ]);
  }
});

test('a question follows the student’s own data, and a prompt may hold a bar', async () => {
  const questions = printQuestions([{ prompt: 'What is |k|\nhere?', answer: 'k', tolerance: '' }]);
  const { answers } = await analysisOf({ data: '1,3\n2,6\n4,12', model: 'formula', formula: 'k*x', questions });
  expect(answers).toMatchObject([{ kind: 'number', value: expect.closeTo(3, 12) }]);
});

test('what is hidden is nowhere in the analysis', async () => {
  for (const view of views) {
    const all = JSON.stringify(await analysisOf({ hide: [...hideable], view }));
    expect(all).not.toMatch(/0\.651|0\.806|3\.932|17\.579|11353|32538|15\.06/);
    const some = JSON.stringify(await analysisOf({ hide: ['r2'], view }));
    expect([/0\.651/.test(some), /3\.932/.test(some), /0\.806/.test(some)]).toEqual([false, true, true]);
  }
});

test('near 1, r is not taken for R², unless the tolerance that the author set holds it', () => {
  const answer = { value: 0.9989, slips: [['rForR2', 0.99945]] };
  const verdicts = ['', '1%'].map((tolerance) => verdictOn('0.9994', 0.9994, { tolerance }, answer));
  expect(verdicts).toEqual(['rForR2', 'right']);
});
