import type { PageProblem } from '../analysis/types';
import { catalogues, type Messages } from '../i18n';
import type { Language } from '../settings';
import type { LinkProblem } from '../settings/link';
import { problemText } from '../views/notices';

/** Why a figure cannot open as its author meant it. */
export type Obstacle =
  | LinkProblem
  | { code: 'source_unreachable'; address: string }
  | { code: 'source_refused'; address: string; status: number }
  | { code: 'source_unreadable'; problem: PageProblem };

const shortened = (text: string) => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

export function explain(obstacle: Obstacle, t: Messages): string {
  switch (obstacle.code) {
    case 'rejected_setting':
      return t.opening.rejected(obstacle.name, shortened(obstacle.value));
    case 'source_unreachable':
      return t.opening.unreachable(shortened(obstacle.address));
    case 'source_refused':
      return t.opening.refused(shortened(obstacle.address), obstacle.status);
    case 'source_unreadable':
      return problemText(obstacle.problem, null, t);
    default:
      return t.opening.links[obstacle.code];
  }
}

interface Props {
  obstacle: Obstacle;
  language: Language;
  dark: boolean;
  isPage: boolean;
  /** Opens what can be opened. */
  goOn?(): void;
}

/** Stands in the place of the whole app, so that no number is on show that the author did not mean. */
export function Stopped({ obstacle, language, dark, isPage, goOn }: Props) {
  const t = catalogues[language];
  const [Body, Heading] = isPage ? (['main', 'h1'] as const) : (['div', 'h2'] as const);
  const labels: Partial<Record<Obstacle['code'], string>> = {
    rejected_setting: t.opening.ignoreSetting,
    link_without_data: t.opening.ignoreData,
  };
  return (
    <Body class={`root stopped ${isPage ? 'page' : 'embedded'} ${dark ? 'dark' : 'light'}`} lang={language}>
      <div role="alert">
        <Heading>{t.opening.heading}</Heading>
        <p>{explain(obstacle, t)}</p>
        {goOn && (
          <button type="button" class="primary" onClick={goOn}>
            {labels[obstacle.code] ?? t.opening.openExample}
          </button>
        )}
      </div>
    </Body>
  );
}
