import type { View } from '.';

/** The views that share the Compare tab. */
export const comparisons: readonly View[] = ['degrees', 'models', 'predictors'];

export type Tab = View | 'compare';

/** Where an author has listed only one comparison, it has a tab of its own name. */
export const tabOf = (view: View, views: readonly View[]): Tab =>
  comparisons.includes(view) && views.some((other) => other !== view && comparisons.includes(other)) ? 'compare' : view;

export const tabsOf = (views: readonly View[]) => [...new Set(views.map((view) => tabOf(view, views)))];
