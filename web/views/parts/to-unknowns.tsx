import type { Result, Store } from '../../state/store';
import { usePage } from '../page';

/** The stores whose reader is on the way to the unknowns, which stand far down the Report. */
const arriving = new WeakSet<Store>();

export function ToUnknowns({ result }: { result: Result }) {
  const { store, settings, t } = usePage();
  if (!result.unknowns?.count || !settings.views.includes('report')) return null;
  function go() {
    arriving.add(store);
    store.set({ view: 'report' });
  }
  return (
    <p class="aside">
      <button type="button" class="link" onClick={go}>
        {t.calibration.toUnknowns}
      </button>
    </p>
  );
}

/** A ref for the element that the link leads to. */
export function useArrival() {
  const { store } = usePage();
  return (element: HTMLElement | null) => {
    if (element && arriving.delete(store)) requestAnimationFrame(() => element.focus());
  };
}
