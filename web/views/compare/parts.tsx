import type { Selection } from '../../analysis/types';
import type { View } from '../../settings';
import { traitsOf } from '../../settings/models';
import { comparisons, tabOf } from '../../settings/tabs';
import { type Page, usePage } from '../page';
import { Segmented } from '../parts/controls';

/** The comparisons that suit the data, the one nearest to its model first. */
function suitedTo(selection: Selection | undefined): View[] {
  if (!selection) return ['degrees', 'models'];
  const { kind, hasDegree, hasSlopePerPredictor } = traitsOf(selection.model);
  if (selection.hasOneX) return hasDegree ? ['degrees', 'models'] : ['models', 'degrees'];
  if (hasSlopePerPredictor) return ['predictors'];
  return kind ? ['models', 'predictors'] : ['models'];
}

/** The part on which the Compare tab opens: the last one seen, where that still suits. */
export function openingPart({ settings: { views }, result }: Page, last: View | null): View {
  const suited = suitedTo(result?.selection);
  const wanted = [...suited.filter((view) => view === last), ...suited, ...comparisons];
  return wanted.find((view) => views.includes(view)) ?? 'degrees';
}

/** The choice among the Compare tab's parts. One that a link has opened stays on show, whether or not it suits. */
export function useParts() {
  const { store, settings, result, t } = usePage();
  const { view, views, compact } = settings;
  const suited = suitedTo(result?.selection);
  const parts = comparisons.filter((part) => part === view || (views.includes(part) && suited.includes(part)));
  if (compact || tabOf(view, views) !== 'compare' || parts.length < 2) return null;
  return (
    <Segmented
      key="parts"
      label={t.page.views.compare}
      value={view}
      options={parts.map((part) => [part, t.page.views[part]])}
      onChange={(part) => store.set({ view: part })}
    />
  );
}
