import { useErrorBoundary, useId, useLayoutEffect } from 'preact/hooks';
import type { View } from '../settings';
import type { Result } from '../state/store';
import { CorrelationView } from './correlation';
import { DegreesView } from './degrees';
import { ConcealedView } from './exercise/concealed';
import { FitView } from './fit';
import { HistoryButtons, historyPlace } from './history';
import { ModelControls } from './model';
import { Notices } from './notices';
import { has, usePage } from './page';
import { ReportView } from './report';
import { VariationView } from './variation';

function CurrentView({ result }: { result: Result | null }) {
  const { t } = usePage();
  if (!result || result.selection?.problem) return <div class="blank" />;
  if (!has(result, 'table', 'selection', 'scatter')) {
    return (
      <div class="blank">
        <p>{t.page.empty}</p>
        <p class="hint">{t.page.emptyHint}</p>
      </div>
    );
  }
  const { view } = result.settings;
  if (has(result, 'concealed')) return <ConcealedView result={result} />;
  if (has(result, 'degrees')) return <DegreesView result={result} />;
  if (has(result, 'scores', 'adjusted')) return <CorrelationView result={result} />;
  if (has(result, 'scores', 'fit', 'prediction', 'report', 'calibration')) return <ReportView result={result} />;
  if (view === 'variation' && has(result, 'scores')) return <VariationView result={result} />;
  return (
    <>
      {view === 'report' && !result.problem && <p class="lead">{t.report.nothingFitted}</p>}
      <FitView result={result} />
    </>
  );
}

/** A view that fails leaves the data and the controls working, and gets another try with the next result. */
function GuardedView({ result }: { result: Result | null }) {
  const { t } = usePage();
  const [error, retry] = useErrorBoundary((fault) => console.error(fault));
  useLayoutEffect(() => void (error && retry()), [result]);
  return error ? <p class="notice problem">{t.page.viewFailed}</p> : <CurrentView result={result} />;
}

function Tabs({ id }: { id: string }) {
  const { store, settings, t } = usePage();
  const { views, view: current } = settings;
  function onKeyDown(event: KeyboardEvent) {
    const at = views.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: (at + 1) % views.length, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    store.set({ view: views.at(target) as View });
    [...(event.currentTarget as HTMLElement).querySelectorAll('button')].at(target)?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label={t.page.viewsLabel} onKeyDown={onKeyDown}>
      {views.map((view) => (
        <button
          key={view}
          type="button"
          role="tab"
          id={`${id}-${view}`}
          aria-selected={view === current}
          aria-controls={id}
          tabIndex={view === current ? 0 : -1}
          onClick={() => store.set({ view })}
        >
          {t.page.views[view]}
        </button>
      ))}
    </div>
  );
}

export function Workspace() {
  const { settings, result, busy, opening, editing, t } = usePage();
  const id = useId();
  const hasTabs = historyPlace(settings) === 'tabs';
  const panel = hasTabs ? ({ role: 'tabpanel', 'aria-labelledby': `${id}-${settings.view}` } as const) : {};
  const isWorking = busy || opening || editing;
  return (
    <section class={hasTabs ? 'workspace' : 'workspace single'}>
      <h2 class="unseen">{t.page.views[settings.view]}</h2>
      {hasTabs && (
        <div class="tab-row">
          <Tabs id={id} />
          <HistoryButtons />
        </div>
      )}
      <div id={id} class="panel" {...panel}>
        <div class="toolbar">
          <ModelControls />
          {historyPlace(settings) === 'toolbar' && <HistoryButtons />}
        </div>
        <div class="result" aria-busy={isWorking}>
          <Notices />
          <GuardedView result={result} />
        </div>
        {isWorking && (
          <div class="progress" role="progressbar" aria-label={t.page.working}>
            <span>{opening || result?.settings.data !== settings.data ? t.page.reading : t.page.working}</span>
          </div>
        )}
      </div>
    </section>
  );
}
