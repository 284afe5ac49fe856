import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Settings } from '../../settings';
import { usePage } from '../../views/page';
import { IconButton } from '../../views/parts/icon';
import { Options, Presets } from './options';
import { Outputs } from './outputs';
import { pinAll } from './pins';
import { type AuthorOptions, authorOptions } from './presets';
import { Preview } from './preview';
import { ExerciseOptions } from './questions';

interface Props {
  pinned: Settings;
  chosen: Partial<AuthorOptions>;
  onChoose(change: Partial<AuthorOptions>): void;
  onClose(): void;
}

function ShareDialog({ pinned, chosen, onChoose, onClose }: Props) {
  const { language, t } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const settings = useMemo((): Settings => ({ ...pinned, lang: language, ...chosen }), [pinned, language, chosen]);
  const editing = { options: authorOptions(settings), onChange: onChoose };
  return (
    <dialog ref={dialog} class="share" aria-labelledby="share-heading" onClose={onClose}>
      <div class="share-top">
        <h2 id="share-heading">{t.share.heading}</h2>
        <IconButton icon="close" label={t.share.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="share-body">
        <div class="share-options">
          <Presets {...editing} />
          <Options {...editing} />
          <ExerciseOptions settings={settings} onChange={onChoose} />
        </div>
        <Preview settings={settings} onHeight={setHeight} />
        <Outputs settings={settings} height={height} />
      </div>
    </dialog>
  );
}

/** The author's choices outlast the dialog, so that they can go back, change the figure and share again. */
export function ShareButton() {
  const { store, settings, result, t } = usePage();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Partial<AuthorOptions>>({});
  const [ready, setReady] = useState<{ from: Settings; pinned: Settings } | null>(null);
  useLayoutEffect(() => {
    if (!isOpen || result?.settings !== settings) return;
    void pinAll(result, (trial) => store.client.analyse(trial)).then((pinned) => setReady({ from: settings, pinned }));
  }, [isOpen, result]);
  function open() {
    // What is shared opens on the view that the author has before them now.
    const { view } = settings;
    const { views = settings.views } = chosen;
    setChosen({
      ...chosen,
      view,
      views: views.includes(view) ? views : views.length > 1 ? [...views, view] : [view],
    });
    setOpen(true);
  }
  return (
    <>
      <button ref={button} type="button" class="quiet" aria-haspopup="dialog" onClick={open}>
        {t.share.share}
      </button>
      {isOpen && ready?.from === settings && (
        <ShareDialog
          pinned={ready.pinned}
          chosen={chosen}
          onChoose={(change) => setChosen((before) => ({ ...before, ...change }))}
          onClose={() => {
            setOpen(false);
            button.current?.focus();
          }}
        />
      )}
    </>
  );
}
