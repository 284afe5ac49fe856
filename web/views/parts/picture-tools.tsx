import { useState } from 'preact/hooks';
import { usePage } from '../page';
import { PopupItem } from './popup';
import { download } from './take-away';

/** The menu's two ways to take a picture away. Where the browser will not copy it, the menu says so. */
export function PictureTools({ name, picture }: { name: string; picture(): Promise<Blob> }) {
  const { t } = usePage();
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  async function copy() {
    try {
      // Safari copies only within the click, so the item takes the picture before it is ready.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture() })]);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }
  return (
    <div class="popup-group">
      <PopupItem onClick={async () => download(`${name}.png`, await picture())}>{t.chart.savePicture}</PopupItem>
      <button type="button" class="popup-item" aria-live="polite" onClick={copy}>
        {outcome === 'copied' ? t.page.copied : t.graph.copyImage}
      </button>
      {outcome === 'refused' && (
        <p class="hint axis-hint" role="alert">
          {t.graph.cannotCopy}
        </p>
      )}
    </div>
  );
}
