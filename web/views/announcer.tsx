import { useEffect, useState } from 'preact/hooks';
import { isUnfinished } from '../analysis/models';
import { Role } from '../engine/fit-types';
import { score } from '../format/numbers';
import { printNear } from '../format/values';
import { findPoint, pickedIn } from '../state/point-actions';
import { recommendationOf } from './compare/degrees/sentences';
import { findingOf } from './compare/models/sentences';
import { noiseOf } from './compare/predictors/sentences';
import { problemText } from './notices';
import { has, type Page, scaleIn, usePage } from './page';

function describe(page: Page): string {
  const { result, refusal, t } = page;
  const problem = refusal ?? result?.problem;
  if (problem) return problemText(problem, result, t);
  if (!result) return '';
  const { point } = findPoint(result, pickedIn(page));
  const shown = result.adjusted ?? result.scores;
  const scores = result.yourLine ?? shown?.training ?? shown?.test;
  return t.sentences(
    point
      ? t.page.pointIs(
          point.line,
          printNear(scaleIn(result, result.selection?.x[0]), point.x),
          printNear(scaleIn(result, result.selection?.y), point.y),
          point.role === Role.excluded,
        )
      : '',
    scores ? (scores.r2 === null ? t.variation.constant : t.page.resultIs(score(scores.r2))) : '',
    has(result, 'table', 'selection', 'scatter', 'degrees') ? recommendationOf(result, t) : '',
    result.models && !isUnfinished(result) ? findingOf(result.models, t) : '',
    has(result, 'table', 'selection', 'scatter', 'steps') ? noiseOf(result, t) : '',
  );
}

/** The one live region. It waits for a pause, and keeps quiet about the result that the page opens with. */
export function Announcer() {
  const page = usePage();
  const text = describe(page);
  const [spoken, setSpoken] = useState<{ text: string; isFirst: boolean } | null>(null);
  useEffect(() => {
    if (text === '') return;
    if (!spoken) return setSpoken({ text, isFirst: true });
    const timer = setTimeout(() => setSpoken({ text, isFirst: false }), 500);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class="unseen" role="status">
      {spoken?.isFirst ? '' : spoken?.text}
    </div>
  );
}
