// Reports to a course that runs the page as a SCORM 1.2 package, and keeps the student's work there.
import { type Exercise, isGiven, scoreOf } from '../../exercise/marking';
import { pack, unpack } from '../../settings/link-packing';
import { kindOf, questionsIn } from '../../settings/questions';
import type { AnswerEvent } from '../../state/exercise-actions';
import type { Store, Work } from '../../state/store';
import type { Shelf } from '../keeping/keeper';
import type { Snapshot } from '../keeping/snapshot';

interface Runtime {
  LMSInitialize(argument: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(argument: ''): string;
  LMSFinish(argument: ''): string;
}

/** The most characters in `cmi.suspend_data`, and in a student's response. */
const [mostSuspended, mostInResponse] = [4096, 255];

/** A change to the figure is committed after this many milliseconds. An answer is committed at once. */
const commitDelay = 2000;

function findRuntime(start: Window | null): Runtime | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      const { API } = view as { API?: Runtime };
      if (API) return API;
    } catch {} // A window of another origin; the runtime may be further up.
  }
  return undefined;
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index === 0 ? 4 : 2, '0')).join(':');
}

const packed = (snapshot: Snapshot) => pack([['work', JSON.stringify(snapshot)]]);

/** The answers without the figure, with no text longer than `length`. */
function answersOnly(exercise: Exercise, length: number): Snapshot {
  const responses = exercise.responses.map(
    (response) => response && { ...response, text: response.text.slice(0, length) },
  );
  return { changes: JSON.stringify({ exercise: { ...exercise, responses } }), texts: [] };
}

class Course implements Shelf {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly isReview: boolean;
  private readonly hasCredit: boolean;

  constructor(
    private readonly runtime: Runtime,
    private readonly store: Store,
  ) {
    this.isReview = runtime.LMSGetValue('cmi.core.lesson_mode') === 'review';
    this.hasCredit = !this.isReview && runtime.LMSGetValue('cmi.core.credit') !== 'no-credit';
  }

  get(): Snapshot | null {
    const pairs = unpack(this.runtime.LMSGetValue('cmi.suspend_data'), 10_000_000);
    return typeof pairs === 'string' || !pairs[0] ? null : JSON.parse(pairs[0][1]);
  }

  /** Where all the work does not fit, the answers are kept, and the reader is told that the rest is not. */
  put(snapshot: Snapshot, { exercise }: Work, isLeaving: boolean) {
    if (this.isReview) return;
    const fits = (one: Snapshot) =>
      JSON.stringify(one).length < 100 * mostSuspended && packed(one).length <= mostSuspended;
    const kept = [snapshot, ...[2000, 200, 20, 0].map((length) => answersOnly(exercise, length))].find(fits);
    if (kept) this.runtime.LMSSetValue('cmi.suspend_data', packed(kept));
    clearTimeout(this.timer);
    if (isLeaving) this.commit();
    else this.timer = setTimeout(() => this.commit(), commitDelay);
    if (kept !== snapshot) throw new RangeError('The course has no room for all the work.');
  }

  /** Call it once the figure is open. `save` puts the work on this shelf at once. */
  follow(save: () => void) {
    if (!this.isReview) this.runtime.LMSSetValue('cmi.core.exit', 'suspend');
    this.report();
    this.store.answered.addEventListener('answer', (event) => {
      this.record((event as CustomEvent<AnswerEvent>).detail);
      this.report();
      save();
    });
    const finish = () => {
      save();
      clearTimeout(this.timer);
      this.commit();
      this.runtime.LMSFinish('');
    };
    addEventListener('pagehide', finish, { once: true });
  }

  private record({ question, response, isRight }: AnswerEvent) {
    const asked = questionsIn(this.store.state.settings.questions)[question];
    if (!this.hasCredit || !asked) return;
    const place = Number(this.runtime.LMSGetValue('cmi.interactions._count')) || 0;
    const set = (name: string, value: string) => this.runtime.LMSSetValue(`cmi.interactions.${place}.${name}`, value);
    set('id', `question-${question + 1}`);
    set('type', kindOf(asked) === 'goal' ? 'performance' : 'fill-in');
    set(
      'student_response',
      kindOf(asked) === 'goal'
        ? asked.answer.slice(0, mostInResponse)
        : response.replace(/\s+/g, ' ').slice(0, mostInResponse),
    );
    set('result', isRight === null ? 'neutral' : isRight ? 'correct' : 'wrong');
  }

  /** A relaunch lowers neither the status nor the score. It commits at once, since a closing page may get no request out. */
  private report() {
    if (this.isReview) return;
    const { runtime } = this;
    const { exercise, questions: text } = this.store.state.settings;
    const questions = questionsIn(text);
    const given = questions.filter((question, index) => isGiven(question, exercise.responses[index]));
    const { score, scored } = scoreOf(questions, exercise);
    if (this.hasCredit && (scored === 0 || given.length > 0)) {
      const raw = Math.max(Math.round(1e4 * score) / 100, Number(runtime.LMSGetValue('cmi.core.score.raw')) || 0);
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw }))
        runtime.LMSSetValue(`cmi.core.score.${name}`, `${value}`);
    }
    if (!['completed', 'passed', 'failed'].includes(runtime.LMSGetValue('cmi.core.lesson_status')))
      runtime.LMSSetValue('cmi.core.lesson_status', given.length === questions.length ? 'completed' : 'incomplete');
    this.commit();
  }

  private commit() {
    if (this.isReview) return;
    this.runtime.LMSSetValue('cmi.core.session_time', timespan(performance.now()));
    this.runtime.LMSCommit('');
  }
}

/** Null where no course is listening. */
export function joinCourse(store: Store): Course | null {
  const runtime = findRuntime(window) ?? findRuntime(top?.opener ?? null);
  return runtime && String(runtime.LMSInitialize('')) === 'true' ? new Course(runtime, store) : null;
}

export type { Course };
