import { useState } from 'preact/hooks';
import { TabStorage } from '../keeping/tab-storage';
import type { AuthorOptions, PresetName } from './presets';

/** What an author has chosen in Share. The layout stays chosen while its details are changed. */
export interface Draft {
  options: Partial<AuthorOptions>;
  preset?: PresetName;
}

/** `visit` names one figure in this tab. */
export const draftsOf = (visit: string) => new TabStorage<Draft>(`share ${visit}`);

/** The draft outlasts the dialog, and a reload where the browser allows storage. */
export function useDraft(storage: TabStorage<Draft>) {
  const [draft, setDraft] = useState<Draft>(() => storage.get() ?? { options: {} });
  function keep(next: Draft) {
    setDraft(next);
    try {
      storage.put(next);
    } catch {}
  }
  return [draft, keep] as const;
}
