import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Trimmed } from '../../analysis/trim';
import { type Settings, showsTable } from '../../settings';
import { usePage } from '../../views/page';

/**
 * The settings to share. With a hidden table they hold only what the figure can show, and are null until that is worked
 * out, or where it cannot be.
 */
export function useTrimmed(whole: Settings) {
  const { store } = usePage();
  const [done, setDone] = useState<{ key: string; trimmed: Trimmed | null } | null>(null);
  const isNeeded = !showsTable(whole) && whole.data !== '';
  const key = JSON.stringify([whole.view, whole.views, whole.controls, whole.compact]);
  useLayoutEffect(() => {
    // Answers come in the order of their questions.
    if (isNeeded) void store.client.trim(whole).then((trimmed) => setDone({ key, trimmed }));
  }, [key, isNeeded]);
  const trimmed = isNeeded && done?.key === key ? done.trimmed : undefined;
  const settings = useMemo(
    () => (isNeeded ? (trimmed ? { ...whole, ...trimmed.change } : null) : whole),
    [whole, trimmed],
  );
  return { settings, trimmed, isRefused: trimmed === null };
}
