import { useEffect } from 'preact/hooks';
import { isLarge } from '../settings';
import { openFile, replaceData } from '../state/data-actions';
import type { Store } from '../state/store';
import { holdsNumbers } from '../state/text-change';

const isTextBox = (event: Event) =>
  (event.composedPath()[0] as Element).matches?.('textarea, input[type=text], input[type=url]');
const isDataBox = (event: Event) => (event.composedPath()[0] as Element).matches?.('.data-box textarea');
const isInDialog = (event: Event) => event.composedPath().some((target) => target instanceof HTMLDialogElement);

/** Paste, drop, undo and redo anywhere in the element or, on the full page, anywhere at all. */
export function useShortcuts(store: Store, target: () => HTMLElement | null) {
  useEffect(() => {
    const stop = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name]) => void,
    ) => target()?.addEventListener(name, (event) => isInDialog(event) || listener(event), { signal: stop.signal });
    const takesData = () => store.state.settings.table === 'edit' && !store.state.settings.compact;

    function take(event: Event, transfer: DataTransfer | null, takesText: (text: string) => boolean) {
      if (!takesData() || event.defaultPrevented) return;
      // A spreadsheet copies a picture along with its text, so the text comes first unless there is a real file.
      const text = transfer?.getData('text/plain') ?? '';
      const [file] = transfer?.files ?? [];
      if (file && (event.type === 'drop' || (text === '' && !file.type.startsWith('image/'))))
        void openFile(store, file.name, file);
      else if (holdsNumbers(text) && takesText(text)) replaceData(store, text);
      else return;
      event.preventDefault();
    }
    on('paste', (event) => take(event, event.clipboardData, () => !isTextBox(event)));
    on('drop', (event) => take(event, event.dataTransfer, isLarge));
    on('dragover', (event) => takesData() && event.dataTransfer?.types.includes('Files') && event.preventDefault());
    on('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (event.defaultPrevented) return;
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || (isTextBox(event) && !isDataBox(event)))
        return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) store.redo();
      else store.undo();
    });
    return () => stop.abort();
  }, [store]);
}
