import { useErrorBoundary, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { isUnfinished } from '../analysis/models';
import type { View } from '../settings';
import { type Tab, tabOf, tabsOf } from '../settings/tabs';
import type { Result } from '../state/store';
import { DegreesView } from './compare/degrees';
import { ModelsView } from './compare/models';
import { openingPart } from './compare/parts';
import { PredictorsView } from './compare/predictors';
import { RivalsView } from './compare/rivals';
import { CorrelationView } from './correlation';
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
  if (has(result, 'models')) return <ModelsView result={result} />;
  if (has(result, 'rivals')) return <RivalsView result={result} />;
  if (has(result, 'steps')) return <PredictorsView result={result} />;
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
  const page = usePage();
  const { store, settings, t } = page;
  const tabs = tabsOf(settings.views);
  const current = tabOf(settings.view, settings.views);
  const lastPart = useRef<View | null>(null);
  if (current === 'compare') lastPart.current = settings.view;
  function open(tab: Tab) {
    if (tab !== current) store.set({ view: tab === 'compare' ? openingPart(page, lastPart.current) : tab });
  }
  function onKeyDown(event: KeyboardEvent) {
    const at = tabs.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    open(tabs.at(target) ?? current);
    [...(event.currentTarget as HTMLElement).querySelectorAll('button')].at(target)?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label={t.page.viewsLabel} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`${id}-${tab}`}
          aria-selected={tab === current}
          aria-controls={id}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => open(tab)}
        >
          {t.page.views[tab]}
        </button>
      ))}
    </div>
  );
}

export function Workspace() {
  const { settings, result, busy, opening, editing, t } = usePage();
  const id = useId();
  const hasTabs = historyPlace(settings) === 'tabs';
  const panel = hasTabs
    ? ({ role: 'tabpanel', 'aria-labelledby': `${id}-${tabOf(settings.view, settings.views)}` } as const)
    : {};
  const isWorking = busy || opening || editing;
  // Rows that are still arriving say so themselves, and those that have come can be read.
  const isFilling = result?.settings === settings && isUnfinished(result) && !opening && !editing;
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
        <div class={isFilling ? 'result filling' : 'result'} aria-busy={isWorking}>
          <Notices />
          <GuardedView result={result} />
        </div>
        {isWorking && !isFilling && (
          <div class="progress" role="progressbar" aria-label={t.page.working}>
            <span>{opening || result?.settings.data !== settings.data ? t.page.reading : t.page.working}</span>
          </div>
        )}
      </div>
    </section>
  );
}
