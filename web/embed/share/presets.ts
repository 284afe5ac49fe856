import { authorKeys, controls, pick, type Settings, views } from '../../settings';

/** What an author decides about a figure's looks and controls, apart from its words. */
export type Layout = Pick<Settings, 'views' | 'controls' | 'table' | 'compact'>;

export const presetNames = ['page', 'exercise', 'figure'] as const;

export type PresetName = (typeof presetNames)[number];

export function preset(name: PresetName, view: Settings['view']): Layout {
  const layouts: Record<PresetName, Layout> = {
    page: { views, controls, table: 'edit', compact: false },
    exercise: { views: [view], controls: ['model', 'degree', 'options'], table: 'show', compact: false },
    figure: { views: [view], controls: ['degree'], table: 'hide', compact: true },
  };
  return layouts[name];
}

/** With its examples menu or Share, a figure is the whole product rather than one part of a lesson. */
export const isWholePage = ({ controls, compact }: Layout) =>
  !compact && (controls.includes('examples') || controls.includes('share'));

/** The preset that a layout is nearest to. */
export const presetOf = (layout: Layout): PresetName =>
  layout.compact ? 'figure' : isWholePage(layout) ? 'page' : 'exercise';

/** What the Share dialog sets. */
export const authorOptions = (settings: Settings) => pick(settings, [...authorKeys, 'view']);

export type AuthorOptions = ReturnType<typeof authorOptions>;
