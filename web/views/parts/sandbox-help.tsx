import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../page';

type Refused = 'print' | { name: string; contents: Blob };

/** A text box takes too long to lay out more bytes than this. */
const mostText = 300_000;

/** That of the figure which was last clicked. */
let show: ((refused: Refused) => void) | undefined;

export const offerHelp = (refused: Refused) => show?.(refused);

function kindOf({ type, size }: Blob) {
  if (type === 'image/png') return 'image';
  if (size > mostText) return 'address';
  return type === 'text/csv' ? 'table' : type === 'text/html' ? 'page' : 'address';
}

function Help({ refused, onClose }: { refused: Refused; onClose(): void }) {
  const { t } = usePage();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const file = refused === 'print' ? null : refused;
  const kind = file ? kindOf(file.contents) : 'print';
  const [text, setText] = useState(kind === 'address' ? location.href : '');
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Outside the sandbox a blob's address means nothing, so a picture gets a data address.
    const reader = new FileReader();
    reader.onload = () => setText(String(reader.result));
    if (file && kind === 'image') reader.readAsDataURL(file.contents);
    else if (file && kind !== 'address') reader.readAsText(file.contents);
  }, []);
  return (
    <dialog ref={dialog} class="sandbox-help" aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{t.share.sandbox.heading}</h2>
      <p role="alert">{t.share.sandbox[kind]}</p>
      <button type="button" onClick={() => dialog.current?.close()}>
        {t.share.close}
      </button>
      {text && kind === 'image' && <img src={text} alt={file?.name} />}
      {text && kind !== 'image' && (
        <textarea
          readOnly
          rows={5}
          aria-label={file?.name}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </dialog>
  );
}

/** Gives another way to what a sandboxed frame may not save or print. */
export function SandboxHelp() {
  const [refused, setRefused] = useState<Refused | null>(null);
  const anchor = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const claim = () => {
      show = setRefused;
    };
    anchor.current?.parentElement?.addEventListener('click', claim, { capture: true });
  }, []);
  return <div ref={anchor}>{refused && <Help refused={refused} onClose={() => setRefused(null)} />}</div>;
}
