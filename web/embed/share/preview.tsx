import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Settings } from '../../settings';
import { differsFromBaseline } from '../../views/history';
import { usePage } from '../../views/page';
import { figureWidth } from '../outputs';
import { isWholePage } from './presets';
import { Stage } from './stage';

/** Shows where readers have the button, and does nothing. */
function ShareStandIn() {
  return <span class="share-stand-in">{usePage().t.share.share}</span>;
}

/** While `settings` is null, it keeps what it shows. */
export function Preview({ settings }: { settings: Settings | null }) {
  const { t } = usePage();
  const place = useRef<HTMLDivElement>(null);
  const [stage] = useState(() => new Stage());
  const [isChanged, setChanged] = useState(false);
  const { store } = stage.figure;

  useLayoutEffect(() => {
    stage.figure.shareButton = <ShareStandIn />;
    return store.subscribe(() => store.state.dragging || setChanged(differsFromBaseline(store)));
  }, []);
  useLayoutEffect(() => {
    if (!settings) return;
    stage.show(settings);
    if (!stage.element.isConnected) place.current?.append(stage.element);
  }, [settings]);

  const maxWidth = !settings || isWholePage(settings) ? 'none' : `${figureWidth}px`;
  return (
    <section class="share-preview" aria-label={t.share.preview}>
      <div ref={place} style={{ maxWidth }} />
      {isChanged ? (
        <div class="notice" role="status">
          <p>{t.share.previewChanged}</p>
          <button type="button" class="small" onClick={() => store.reset()}>
            {t.share.discard}
          </button>
        </div>
      ) : (
        <p class="hint">{t.share.previewHint}</p>
      )}
    </section>
  );
}
