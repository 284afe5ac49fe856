import { useRef } from 'preact/hooks';
import { printSettings, type Settings } from '../settings';
import { tabsOf } from '../settings/tabs';
import type { Store } from '../state/store';
import { usePage } from './page';
import { IconButton } from './parts/icon';

/** The buttons join a row that is there anyway. */
export function historyPlace({ views, compact, title, prompt }: Settings) {
  if (tabsOf(views).length > 1 && !compact) return 'tabs';
  return title || prompt ? 'header' : 'toolbar';
}

/** Whether there is anything for Reset to take back. Another tab is nothing. */
export function differsFromBaseline({ state: { settings }, baseline }: Store) {
  // The text is compared apart, because printing it again would be slow.
  const written = (state: Settings) => String(printSettings({ ...state, data: '', view: 'fit' }));
  return settings.data !== baseline.data || written(settings) !== written(baseline);
}

export function HistoryButtons() {
  const { store, settings, dragging, t } = usePage();
  const { history } = store;
  const isChanged = differsFromBaseline(store);
  // Beside the tabs they wait for the first change, and for the end of a drag, since they may move the chart.
  const isWanted = useRef(false);
  isWanted.current ||= !dragging && (isChanged || history.canUndo);
  if (!isWanted.current && historyPlace(settings) === 'tabs') return null;
  return (
    <div class="history">
      {(settings.drag || (settings.table === 'edit' && !settings.compact)) && (
        <>
          <IconButton icon="undo" label={t.page.undo} disabled={!history.canUndo} onClick={() => store.undo()} />
          <IconButton icon="redo" label={t.page.redo} disabled={!history.canRedo} onClick={() => store.redo()} />
        </>
      )}
      <button type="button" class="quiet" aria-disabled={!isChanged} onClick={() => isChanged && store.reset()}>
        {t.page.reset}
      </button>
    </div>
  );
}
