import { useState } from 'preact/hooks';
import type { Settings } from '../../settings';
import { usePage } from '../../views/page';
import { Disclosure } from '../../views/parts/controls';
import { explain } from '../stopped';
import { figureIn, pageIn } from './shared-figure';

/** Takes back anything that Share has made, however locked it is for its readers. */
export function Reopen({ onOpen }: { onOpen(settings: Settings): void }) {
  const { t } = usePage();
  const [pasted, setPasted] = useState('');
  const [fault, setFault] = useState('');
  const words = t.share.reopen;
  function open(text: string) {
    const figure = figureIn(text);
    if (figure && !('code' in figure)) onOpen(figure);
    else setFault(figure ? explain(figure, t) : words.notFound);
  }
  return (
    <Disclosure summary={words.summary}>
      <label class="stacked">
        {words.paste}
        <textarea rows={2} value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
      </label>
      <button type="button" disabled={pasted.trim() === ''} onClick={() => open(pasted)}>
        {words.open}
      </button>
      <label class="stacked">
        {words.file}
        <input
          type="file"
          accept=".html,.htm,.zip"
          onChange={async ({ currentTarget: { files } }) => files?.[0] && open(await pageIn(files[0]))}
        />
      </label>
      {fault && (
        <p class="notice problem" role="alert">
          {fault}
        </p>
      )}
    </Disclosure>
  );
}
