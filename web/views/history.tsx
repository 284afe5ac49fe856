import { useRef } from 'preact/hooks';
import { printSettings, type Settings } from '../settings';
import { tabsOf } from '../settings/tabs';
import { usePage } from './page';
import { IconButton } from './parts/icon';

/** The buttons join a row that is there anyway. */
export function historyPlace({ views, compact, title, prompt }: Settings) {
  if (tabsOf(views).length > 1 && !compact) return 'tabs';
  return title || prompt ? 'header' : 'toolbar';
}

export function HistoryButtons() {
  const { store, settings, dragging, t } = usePage();
  const { baseline, history } = store;
  // The text is compared apart, because printing it again would be slow.
  const differs = (ignored: Partial<Settings>) => {
    const written = (state: Settings) => String(printSettings({ ...state, data: '', view: 'fit', ...ignored }));
    return settings.data !== baseline.data || written(settings) !== written(baseline);
  };
  const isChanged = differs({});
  // Beside the tabs they wait for the first change, and for the end of a drag, since they may move the chart.
  const isWanted = useRef(false);
  isWanted.current ||= !dragging && (differs({ lang: null, theme: null }) || history.canUndo);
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
