import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { count } from '../../format/numbers';
import { isLarge } from '../../settings';
import { isUntouchedExample, replaceData, typeData } from '../../state/data-actions';
import { headerOf, holdsNumbers, linesOf } from '../../state/text-change';
import { usePage } from '../page';

const lineHeight = 20;
/** Keystrokes closer together than this, in milliseconds, are undone as one. */
const burst = 1000;

/** The text, with line numbers. A large text stays out of the box, which would take seconds to lay it out. */
export function DataBox({ labelledBy }: { labelledBy: string }) {
  const { store, settings, result, selected, dragging, t } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  const written = useRef(0);
  const typing = useRef({ time: 0 });
  const isHidden = isLarge(settings.data);
  const text = isHidden ? '' : settings.data;
  const isReadOnly = settings.table !== 'edit';
  const lineCount = useMemo(() => linesOf(text).length, [text]);
  const numbers = useMemo(() => Array.from({ length: lineCount }, (_, index) => index + 1).join('\n'), [lineCount]);
  const line = result?.scatter?.points.find(({ row }) => row === selected)?.line;

  useLayoutEffect(() => {
    // Laying out a long text takes most of a frame, so under a drag it follows a few times a second.
    const isTooSoon = dragging && lineCount > 200 && performance.now() - written.current < 200;
    if (!box.current || box.current.value === text || isTooSoon) return;
    box.current.value = text;
    written.current = performance.now();
  }, [text, dragging]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !line) return;
    const top = (line - 1) * lineHeight;
    if (top < element.scrollTop || top > element.scrollTop + element.clientHeight - 2 * lineHeight)
      element.scrollTop = top - element.clientHeight / 3;
  }, [line]);

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { selectionStart = 0, selectionEnd = 0, value = '' } = box.current ?? {};
    if (isReadOnly || pasted === '') return;
    // A table with its own header, or any table over an example, replaces what is there, wherever the caret stands.
    const isExample = isUntouchedExample({ ...settings, data: (settings.loaded ?? store.authored).data });
    const replaces =
      (isHidden ? holdsNumbers(pasted) : selectionEnd - selectionStart === value.length) ||
      headerOf(pasted) !== null ||
      (isExample && /\d.*[\r\n]\s*\S|[[(].*,.*,/.test(pasted));
    if (replaces || isHidden || isLarge(pasted)) event.preventDefault();
    if (!replaces) {
      if (!isHidden && isLarge(pasted))
        typeData(store, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), undefined);
      return;
    }
    replaceData(store, pasted);
    box.current?.setSelectionRange(0, 0);
    box.current?.scrollTo(0, 0);
  }

  function onInput(event: InputEvent) {
    if (isHidden) return;
    if (event.timeStamp - typing.current.time > burst) typing.current = { time: 0 };
    typing.current.time = event.timeStamp;
    typeData(store, box.current?.value ?? '', typing.current);
  }

  const rows = result?.settings.data === settings.data ? result.table?.rowCount : undefined;
  const megabytes = (settings.data.length / 1e6).toFixed(1);
  return (
    <div
      class={isHidden ? 'data-box large' : 'data-box'}
      style={{ '--line': `${line ? (line - 1) * lineHeight : -100}px` }}
    >
      <div ref={gutter} class="gutter" aria-hidden="true">
        {numbers}
      </div>
      <textarea
        ref={box}
        aria-labelledby={labelledBy}
        placeholder={isHidden ? t.data.pasteToReplace : t.data.placeholder}
        readOnly={isReadOnly}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onPaste={onPaste}
        // With the text out of the box, a key would replace all of it.
        onBeforeInput={(event) => isHidden && event.preventDefault()}
        onInput={onInput}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
      />
      {isHidden && (
        <p class="large-note">
          {rows === undefined ? t.data.largeText(megabytes) : t.data.largeTable(count(rows), megabytes)}
        </p>
      )}
    </div>
  );
}
