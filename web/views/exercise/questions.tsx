import { useEffect, useId, useState } from 'preact/hooks';
import { type Response, scoreOf } from '../../exercise/marking';
import type { Messages } from '../../i18n';
import { kindOf, type Question, questionsIn } from '../../settings/questions';
import { changeExercise, check, handIn, noteGoals, respond } from '../../state/exercise-actions';
import { usePage, yName } from '../page';
import { saveWork } from './saved-work';

/** What is said of a response. Empty where there is nothing to say yet. */
export function feedbackOn(question: Question, response: Response | null | undefined, t: Messages): string {
  if (kindOf(question) === 'goal') return response?.verdict === 'right' ? t.exercise.reached : t.exercise.notReached;
  return response?.verdict ? t.exercise.verdicts[response.verdict] : '';
}

function Asked({ question, index }: { question: Question; index: number }) {
  const { store, settings, result, t } = usePage();
  const id = useId();
  const [isNoNumber, setNoNumber] = useState(false);
  const kind = kindOf(question);
  const response = settings.exercise.responses[index];
  const isRight = response?.verdict === 'right';
  const isStuck = !isRight && result?.answers?.[index]?.kind === 'unanswerable';
  const feedback = isStuck ? t.exercise.notYet : isNoNumber ? t.page.wantsNumber : feedbackOn(question, response, t);
  const box = {
    id,
    value: response?.text ?? '',
    'aria-describedby': `${id}-feedback`,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setNoNumber(false);
      respond(store, index, { text: currentTarget.value });
    },
  };
  async function submit(event: Event) {
    event.preventDefault();
    if (!isRight) setNoNumber(!(await check(store, index)));
  }
  return (
    <li class={isRight ? 'right' : response?.verdict ? 'wrong' : ''}>
      {kind === 'goal' ? <p>{question.prompt}</p> : <label for={id}>{question.prompt}</label>}
      {kind === 'written' && <textarea {...box} rows={2} maxLength={2000} onChange={() => handIn(store, index)} />}
      {kind === 'number' && (
        // A sandboxed frame may not submit a form, so this is none.
        <div class="buttons">
          <input
            {...box}
            type="text"
            autocomplete="off"
            maxLength={100}
            readOnly={isRight}
            onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && submit(event)}
          />
          <button type="button" aria-disabled={isRight} onClick={submit}>
            {t.exercise.check}
          </button>
        </div>
      )}
      <p id={`${id}-feedback`} class="feedback" aria-live="polite">
        {feedback}
      </p>
    </li>
  );
}

/** The author's questions, and what the reader hands in. */
export function Questions() {
  const page = usePage();
  const { store, settings, result, dragging, t } = page;
  useEffect(() => noteGoals(store), [result, dragging]);
  const questions = questionsIn(settings.questions);
  if (questions.length === 0) return null;
  const seriesOnShow = result
    ? t.list(
        [result.selection?.groups?.level ?? '', (result.selection?.ys.length ?? 0) > 1 ? yName(result, t) : ''].filter(
          Boolean,
        ),
      )
    : '';
  const { right, scored } = scoreOf(questions, settings.exercise);
  return (
    <section class="questions">
      <header>
        <h2>{t.exercise.questions}</h2>
        {scored > 0 && <span data-stat="score">{t.exercise.score(right, scored)}</span>}
      </header>
      {result?.series && <p class="hint">{t.exercise.ofSeries(seriesOnShow)}</p>}
      <ol>
        {questions.map((question, index) => (
          <Asked key={index} question={question} index={index} />
        ))}
      </ol>
      {!settings.compact && (
        <div class="control-row hand-in">
          <label class="field">
            {t.exercise.name}
            <input
              type="text"
              value={settings.exercise.name}
              maxLength={100}
              onInput={({ currentTarget }) => changeExercise(store, { name: currentTarget.value })}
            />
          </label>
          <button type="button" onClick={() => saveWork(page)}>
            {t.exercise.save}
          </button>
        </div>
      )}
    </section>
  );
}
