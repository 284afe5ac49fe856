import { useMemo, useRef, useState } from 'preact/hooks';
import { count } from '../../format/numbers';
import type { Settings } from '../../settings';
import { isLarge } from '../../settings';
import { writeLink } from '../../settings/link';
import { usePage } from '../../views/page';
import { Segmented } from '../../views/parts/controls';
import { copyText, download } from '../../views/parts/take-away';
import { isLocal, ownAddress, parsePublicAddress, recallPublicAddress, rememberPublicAddress } from '../address';
import { elementSnippet, fileName, iframeSnippet, offlineFile, scormPackage } from '../outputs';
import { useFrameHeight } from './frame-height';
import { isWholePage } from './presets';

const kinds = ['link', 'iframe', 'element', 'file', 'scorm'] as const;

export type Kind = (typeof kinds)[number];

/** Notion takes an address of about this many characters. */
const shortLinkLength = 2000;

/** The text stays in view and selectable, because a frame may not be allowed the clipboard. */
function Copyable({ label, text }: { label: string; text: string }) {
  const { t } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean } | null>(null);
  async function copy() {
    const isCopied = await copyText(text);
    if (!isCopied) box.current?.select();
    setOutcome({ text, isCopied });
  }
  const isCopied = outcome?.text === text ? outcome.isCopied : null;
  return (
    <div class="share-take">
      <textarea ref={box} readOnly rows={2} aria-label={label} value={text} onFocus={() => box.current?.select()} />
      <button type="button" class="primary" aria-live="polite" onClick={copy}>
        {isCopied ? t.page.copied : t.share.copy}
      </button>
      {isCopied === false && <p role="alert">{t.page.copyByHand}</p>}
    </div>
  );
}

function Download({ settings, isScorm }: { settings: Settings; isScorm: boolean }) {
  const { t } = usePage();
  const name = `${fileName(settings)}${isScorm ? '-scorm.zip' : '.html'}`;
  const write = isScorm ? scormPackage : offlineFile;
  const [isWriting, setWriting] = useState(false);
  async function save() {
    if (isWriting) return;
    setWriting(isLarge(settings.data));
    download(name, await write(document.getElementById('r2lab')?.textContent ?? '', settings));
    setWriting(false);
  }
  return (
    <div class="share-take">
      <p class="file-name">{name}</p>
      <button type="button" class="primary" aria-busy={isWriting} onClick={save}>
        {isWriting ? t.page.working : t.share.download}
      </button>
    </div>
  );
}

interface Props {
  settings: Settings;
  kind: Kind;
  setKind(kind: Kind): void;
  /** What the outputs hold, where that is not the whole table. */
  contents: string;
}

export function Outputs({ settings, kind, setKind, contents }: Props) {
  const { t } = usePage();
  const [typed, setTyped] = useState(recallPublicAddress);
  const fragment = useMemo(() => writeLink(settings), [settings]);
  const height = useFrameHeight(settings, fragment !== null);

  const needsAddress = isLocal(ownAddress());
  const publicAddress = needsAddress ? parsePublicAddress(typed) : null;
  const address = (publicAddress ?? ownAddress()).href;
  const link = fragment && `${address}#${fragment}`;
  const isFile = kind === 'file' || kind === 'scorm';
  const size = { height: height ?? 0, fills: isWholePage(settings) };
  const text =
    kind === 'element'
      ? elementSnippet(address, settings)
      : kind === 'iframe'
        ? link && iframeSnippet(link, settings, size)
        : link;
  const useFile = (
    <button type="button" class="small" onClick={() => setKind('file')}>
      {t.share.useFile}
    </button>
  );
  return (
    <div class="share-outputs">
      <Segmented
        label={t.share.format}
        value={kind}
        options={kinds.map((name) => [name, t.share.outputs[name].name])}
        onChange={(name) => setKind(name)}
      />
      {!isFile && text && needsAddress && (
        <div class={publicAddress ? 'share-address' : 'share-address notice'}>
          {!publicAddress && <p>{t.share.isLocal}</p>}
          <label>
            {t.share.publicAddress}
            <input
              type="url"
              placeholder="https://example.edu/r2lab/"
              value={typed}
              aria-invalid={typed !== '' && !publicAddress}
              onInput={({ currentTarget }) => {
                setTyped(currentTarget.value);
                rememberPublicAddress(currentTarget.value);
              }}
            />
          </label>
          {!publicAddress && useFile}
        </div>
      )}
      {isFile ? (
        <Download settings={settings} isScorm={kind === 'scorm'} />
      ) : kind === 'iframe' && link && height === null ? (
        <p class="hint">{t.page.working}</p>
      ) : text ? (
        <Copyable label={t.share.outputs[kind].name} text={text} />
      ) : (
        <div class="notice">
          <p>{t.share.tooLong[kind === 'element' ? kind : 'link']}</p>
          {useFile}
        </div>
      )}
      <p class="hint">
        {t.sentences(
          t.share.outputs[kind].use,
          kind === 'link' && link && link.length > shortLinkLength ? t.share.longLink(count(link.length)) : '',
          contents,
        )}
      </p>
    </div>
  );
}
