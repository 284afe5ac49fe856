import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../analysis/answers';
import { defaultTolerance } from '../../exercise/marking';
import { quantity } from '../../format/numbers';
import type { Messages } from '../../i18n';
import { hideable, type Settings } from '../../settings';
import { kindOf, maxQuestions, printQuestions, type Question, questionsIn } from '../../settings/questions';
import { canEditPoints } from '../../state/point-actions';
import type { Result } from '../../state/store';
import { columnName, isLine, usePage } from '../../views/page';
import { Check, Disclosure, Select } from '../../views/parts/controls';
import { IconButton } from '../../views/parts/icon';
import { NumberBox } from '../../views/parts/number-box';

/** What the menu offers for this figure: each question's name, its prompt and its answer. */
function menuFor(result: Result | null, { ask }: Messages['exercise'], t: Messages) {
  const { selection, fit, prediction } = result ?? {};
  const offer = (wording: { name: string; prompt: string }, answer: string) => ({ ...wording, answer });
  const hasLine = result && isLine(result);
  const [x = 0] = prediction?.atX ?? [result?.scatter?.xRange.max];
  const names =
    result && selection
      ? { x: columnName(result, selection.x[0] ?? 0, t), y: columnName(result, selection.y, t) }
      : null;
  return [
    ...(hasLine ? [offer(ask.slope, 'slope'), offer(ask.intercept, 'intercept')] : []),
    offer(ask.r2, 'r2'),
    ...(hasLine
      ? [offer(ask.r, 'r')]
      : (fit?.summary.names ?? []).map((name) => offer(ask.parameter(name), `[${name}]`))),
    offer(ask.sse, 'sse'),
    ...(names && selection?.hasOneX && !result?.scatter?.isOverTime
      ? [offer(ask.predict(names.y, names.x, x), `predict(${x})`)]
      : []),
    offer(ask.lowR2, 'r2 < 0.3'),
    offer(ask.highR2, 'r2 > 0.95'),
    ...(hasLine ? [offer(ask.otherSign, (fit?.summary.coefficients.at(-1) ?? 1) > 0 ? 'slope < 0' : 'slope > 0')] : []),
    offer(ask.written, ''),
  ];
}

/** The one number in an answer that a teacher may want to change. */
const numberIn = /(?<=^predict\(|^r2 [<>] )-?[\d.]+(e[+-]?\d+)?(?=\)?$)/;

function remarkOn(answer: Answer | undefined, canChange: boolean, t: Messages): [text: string, isFault?: boolean] {
  const words = t.exercise.remarks;
  if (answer?.kind === 'unanswerable') return [words[answer.reason], true];
  if (answer?.kind === 'number') return [words.answerIs(quantity(answer.value, 5))];
  if (answer?.kind !== 'goal') return [answer ? words.notScored : ''];
  return answer.isReached ? [words.alreadyReached, true] : !canChange ? [words.cannotMove, true] : [words.goal];
}

interface EditorProps {
  question: Question;
  number: number;
  remark: ReturnType<typeof remarkOn>;
  onChange(question: Question | null): void;
}

function QuestionEditor({ question, number, remark: [remark, isFault], onChange }: EditorProps) {
  const { t } = usePage();
  const { prompt, answer, tolerance } = question;
  const [own] = numberIn.exec(answer) ?? [];
  const isShare = (tolerance || defaultTolerance).endsWith('%');
  function changeNumber(value: number) {
    // The prompt has the same number, last.
    const at = prompt.lastIndexOf(own ?? '');
    const worded = at < 0 ? prompt : prompt.slice(0, at) + value + prompt.slice(at + (own?.length ?? 0));
    onChange({ ...question, prompt: worded, answer: answer.replace(numberIn, `${value}`) });
  }
  return (
    <li>
      <div class="asked">
        <textarea
          rows={2}
          aria-label={t.exercise.questionNumber(number)}
          value={prompt}
          onInput={({ currentTarget }) => onChange({ ...question, prompt: currentTarget.value })}
        />
        <IconButton icon="close" label={t.exercise.remove(number)} onClick={() => onChange(null)} />
      </div>
      <div class="control-row">
        {own && (
          <NumberBox
            label={kindOf(question) === 'goal' ? answer.slice(0, 4).replace('r2', 'R²') : 'x'}
            value={Number(own)}
            onChange={changeNumber}
          />
        )}
        {kindOf(question) === 'number' && (
          <NumberBox
            label={isShare ? t.exercise.tolerancePercent : t.exercise.tolerance}
            value={Number.parseFloat(tolerance || defaultTolerance) || 0}
            accepts={(value) => value >= 0}
            onChange={(value) => onChange({ ...question, tolerance: `${value}${isShare ? '%' : ''}` })}
          />
        )}
      </div>
      <p class={isFault ? 'notice problem' : 'hint'} role={isFault ? 'alert' : undefined}>
        {remark}
      </p>
    </li>
  );
}

interface Props {
  settings: Settings;
  onChange(change: Partial<Pick<Settings, 'questions' | 'hide' | 'controls'>>): void;
}

/** The questions to ask, each with its answer as the figure stands, and what is hidden until Reveal. */
export function ExerciseOptions({ settings, onChange: choose }: Props) {
  const { store, t } = usePage();
  // Share shows the answers, so a figure that becomes an exercise loses that button, until the teacher ticks it again.
  const isExercise = settings.questions !== '' || settings.hide.length > 0;
  const onChange: Props['onChange'] = (change) =>
    choose(isExercise ? change : { ...change, controls: settings.controls.filter((control) => control !== 'share') });
  // The setting loses a space at the end of a prompt, which the teacher may be about to type after.
  const [questions, setQuestions] = useState(() => questionsIn(settings.questions));
  const [result, setResult] = useState<Result | null>(null);
  useEffect(() => {
    let isWanted = true;
    const plain = { ...store.state.settings, ...settings, hide: [], view: 'fit' as const };
    void store.client.analyse(plain).then((analysis) => isWanted && setResult({ ...analysis, settings: plain }));
    return () => {
      isWanted = false;
    };
  }, [settings.questions]);
  function change(next: Question[]) {
    setQuestions(next);
    onChange({ questions: printQuestions(next) });
  }
  const canChange =
    !result ||
    canEditPoints({ ...result, settings: { ...result.settings, ...settings } }) ||
    (settings.table === 'edit' && !settings.compact);
  const menu = menuFor(result, t.exercise, t);
  return (
    <div class="exercise-options">
      {questions.length > 0 && (
        <ol>
          {questions.map((question, index) => (
            <QuestionEditor
              key={`${index} of ${questions.length}`}
              question={question}
              number={index + 1}
              remark={remarkOn(result?.answers?.[index], canChange, t)}
              onChange={(changed) =>
                change(questions.flatMap((other, place) => (place === index ? (changed ?? []) : other)))
              }
            />
          ))}
        </ol>
      )}
      {questions.length < maxQuestions && (
        <Select<number | null>
          key={questions.length}
          label={t.exercise.add}
          value={null}
          options={[[null, t.exercise.choose], ...menu.map(({ name }, index) => [index, name] as const)]}
          onChange={(index) => {
            const { prompt = '', answer = '' } = menu[index ?? -1] ?? {};
            if (index !== null) change([...questions, { prompt, answer, tolerance: '' }]);
          }}
        />
      )}
      {questions.length > 0 && <p class="hint">{t.exercise.practiceOnly}</p>}
      <Disclosure summary={t.exercise.hideUntil} open={settings.hide.length > 0}>
        <div class="checks">
          {hideable.map((name) => (
            <Check
              key={name}
              label={t.exercise.hideable[name]}
              value={settings.hide.includes(name)}
              onChange={(isOn) =>
                onChange({ hide: hideable.filter((other) => (other === name ? isOn : settings.hide.includes(other))) })
              }
            />
          ))}
        </div>
      </Disclosure>
    </div>
  );
}
