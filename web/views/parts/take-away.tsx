import { useState } from 'preact/hooks';
import { usePage } from '../page';
import { offerHelp } from './sandbox-help';

export function download(name: string, contents: Blob | null) {
  if (!contents) return;
  const address = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  if (mayBlockDownloads()) offerHelp({ name, contents });
}

/** A sandbox may refuse a download, and never says so. One that hides our origin also hides what it allows. */
function mayBlockDownloads(): boolean {
  if (parent === window) return false;
  if (origin === 'null') return location.protocol !== 'file:';
  const frame = frameElement as HTMLIFrameElement | null;
  return frame?.hasAttribute('sandbox') === true && !frame.sandbox.contains('allow-downloads');
}

/** Milliseconds in which a browser that is going to print has begun to. */
const printDelay = 1000;

/** A sandbox ignores the call, which shows only in that printing never begins. */
export function printPage() {
  const waiting = parent === window ? undefined : setTimeout(() => offerHelp('print'), printDelay);
  addEventListener('beforeprint', () => clearTimeout(waiting), { once: true });
  print();
}

/** False where the browser refuses, as it does in most frames. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Where a frame may not use the clipboard, the text appears, selected, for the reader to copy. */
export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const { t } = usePage();
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  async function copy() {
    const isCopied = await copyText(text());
    setOutcome(isCopied ? 'copied' : 'refused');
    if (isCopied) setTimeout(() => setOutcome(null), 1500);
  }
  return (
    <>
      <button type="button" class="small" aria-live="polite" onClick={copy}>
        {outcome === 'copied' ? t.page.copied : label}
      </button>
      {outcome === 'refused' && (
        <label class="copy-by-hand">
          {t.page.copyByHand}
          <textarea readOnly value={text()} ref={selectAll} onBlur={() => setOutcome(null)} />
        </label>
      )}
    </>
  );
}

function selectAll(box: HTMLTextAreaElement | null) {
  box?.focus();
  box?.select();
}
