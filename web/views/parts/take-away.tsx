import { useState } from 'preact/hooks';
import { usePage } from '../page';

export function download(name: string, contents: Blob | null) {
  if (!contents) return;
  const address = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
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
