import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { count } from '../../format/numbers';
import { authorKeys, pick, type Settings } from '../../settings';
import { fresh } from '../../state/store';
import { usePage } from '../../views/page';
import { IconButton } from '../../views/parts/icon';
import type { TabStorage } from '../keeping/tab-storage';
import { type Draft, useDraft } from './draft';
import { Options, Presets } from './options';
import { type Kind, Outputs } from './outputs';
import { pinAll } from './pins';
import { type AuthorOptions, authorOptions, presetOf } from './presets';
import { Preview } from './preview';
import { ExerciseOptions } from './questions';
import { Reopen } from './reopen';
import { useTrimmed } from './use-trimmed';

interface Props {
  pinned: Settings;
  draft: Draft;
  onDraft(draft: Draft): void;
  onReopen(settings: Settings): void;
  onClose(): void;
}

/** Share writes down both of these, which tells its links from those written by hand. */
const wasShared = ({ model, split }: Settings) => model !== null && split !== null;

function ShareDialog({ pinned, draft, onDraft, onReopen, onClose }: Props) {
  const { store, language, t } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const [kind, setKind] = useState<Kind>('link');
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // A link that was shared with no language has none on purpose.
  const lang = wasShared(store.authored) ? pinned.lang : language;
  const whole = useMemo((): Settings => ({ ...pinned, lang, ...draft.options }), [pinned, lang, draft.options]);
  const { settings, trimmed, isRefused } = useTrimmed(whole);
  const preset = draft.preset ?? presetOf(whole);
  const choose = (change: Partial<AuthorOptions>, name = preset) =>
    onDraft({ options: { ...draft.options, ...change }, preset: name });
  const editing = { options: authorOptions(whole), onChange: (change: Partial<AuthorOptions>) => choose(change) };
  const names = trimmed?.names.map((name, index) => name || t.data.column(index + 1)) ?? [];
  const contents = trimmed ? t.share.holds(t.list(names), count(trimmed.rowCount)) : '';
  return (
    <dialog ref={dialog} class="share" aria-labelledby="share-heading" onClose={onClose}>
      <div class="share-top">
        <h2 id="share-heading">{t.share.heading}</h2>
        <IconButton icon="close" label={t.share.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="share-body">
        <div class="share-options">
          <Presets options={editing.options} chosen={preset} onChoose={choose} />
          <Options {...editing}>
            <ExerciseOptions settings={whole} onChange={editing.onChange} />
          </Options>
          <Reopen
            onOpen={(figure) => {
              dialog.current?.close();
              onReopen(figure);
            }}
          />
        </div>
        <Preview settings={settings} />
        {settings ? (
          <Outputs settings={settings} kind={kind} setKind={setKind} contents={contents} />
        ) : (
          <div class="share-outputs waiting">
            <p class={isRefused ? 'notice problem' : 'hint'} role="status">
              {isRefused ? t.share.cannotTrim : t.page.working}
            </p>
          </div>
        )}
      </div>
    </dialog>
  );
}

export function ShareButton({ drafts }: { drafts: TabStorage<Draft> }) {
  const { store, settings, result, t } = usePage();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useDraft(drafts);
  const [ready, setReady] = useState<{ from: Settings; pinned: Settings } | null>(null);
  useLayoutEffect(() => {
    if (!isOpen || result?.settings !== settings) return;
    void pinAll(result, (trial) => store.client.analyse(trial)).then((pinned) => setReady({ from: settings, pinned }));
  }, [isOpen, result]);
  function open() {
    // What is shared opens on the view that the author has before them now.
    const { view } = settings;
    const { views = settings.views } = draft.options;
    const offered = views.includes(view) ? views : views.length > 1 ? [...views, view] : [view];
    setDraft({ ...draft, options: { ...draft.options, view, views: offered } });
    setOpen(true);
  }
  function close() {
    setOpen(false);
    button.current?.focus();
  }
  /** The page takes the figure and keeps its own controls. What was chosen for the readers waits in Share. */
  function reopen(figure: Settings) {
    close();
    setDraft({ options: authorOptions(figure) });
    store.replace(fresh({ ...figure, ...pick(settings, authorKeys) }));
  }
  return (
    <>
      <button ref={button} type="button" class="quiet" aria-haspopup="dialog" onClick={open}>
        {t.share.share}
      </button>
      {isOpen && ready?.from === settings && (
        <ShareDialog pinned={ready.pinned} draft={draft} onDraft={setDraft} onReopen={reopen} onClose={close} />
      )}
    </>
  );
}
