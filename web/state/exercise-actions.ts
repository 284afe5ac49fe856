import { type Exercise, isGiven, numeralIn, type Response, scoreOf, verdictOn } from '../exercise/marking';
import { plainScale } from '../format/values';
import { questionsIn } from '../settings/questions';
import type { Store } from './store';

/** The `detail` of an `r2-answer` event. */
export interface AnswerEvent {
  /** From 0. */
  question: number;
  prompt: string;
  response: string;
  /** Null for a written answer. */
  isRight: boolean | null;
  /** Of the whole exercise, from 0 to 1. */
  score: number;
}

export const changeExercise = (store: Store, change: Partial<Exercise>) =>
  store.set({ exercise: { ...store.state.settings.exercise, ...change } });

export function respond(store: Store, index: number, response: Response) {
  const { responses } = store.state.settings.exercise;
  const length = Math.max(responses.length, index + 1);
  changeExercise(store, {
    responses: Array.from({ length }, (_, other) => (other === index ? response : (responses[other] ?? null))),
  });
}

/** Tells the host of an answer that has been given. */
export function handIn(store: Store, index: number) {
  const { exercise, questions: text } = store.state.settings;
  const questions = questionsIn(text);
  const [question, response] = [questions[index], exercise.responses[index]];
  if (!question || !response || !isGiven(question, response)) return;
  const isRight = response.verdict ? response.verdict === 'right' : null;
  const { score } = scoreOf(questions, exercise);
  store.answered.dispatchEvent(
    new CustomEvent<AnswerEvent>('answer', {
      detail: { question: index, prompt: question.prompt, response: response.text, isRight, score },
    }),
  );
}

/** Marks a number against the figure as it stands. False if the text holds none. */
export async function check(store: Store, index: number): Promise<boolean> {
  await store.inTurn(() => {});
  const { settings } = store.state;
  const { text = '' } = settings.exercise.responses[index] ?? {};
  const { answers, table } = await store.client.analyse(settings);
  const [question, answer] = [questionsIn(settings.questions)[index], answers?.[index]];
  if (!question || answer?.kind !== 'number') return true;
  const scale = { ...plainScale, decimal: table?.layout.decimal ?? 'point' };
  const typed = await store.client.ask((engine) => engine.call('readValue', numeralIn(text), scale, answer.value));
  if (typed === null || !Number.isFinite(typed)) return false;
  if (store.state.settings.exercise.responses[index]?.text !== text) return true;
  respond(store, index, { text, verdict: verdictOn(text, typed, question, answer) });
  handIn(store, index);
  return true;
}

/** A goal that has been reached once stays reached, so that the next question can start from Reset. */
export function noteGoals(store: Store) {
  const { result, dragging } = store.state;
  if (dragging || result?.settings.questions !== store.state.settings.questions) return;
  result.answers?.forEach((answer, index) => {
    const isNew = store.state.settings.exercise.responses[index]?.verdict !== 'right';
    if (answer.kind !== 'goal' || !answer.isReached || !isNew) return;
    respond(store, index, { text: '', verdict: 'right' });
    handIn(store, index);
  });
}
