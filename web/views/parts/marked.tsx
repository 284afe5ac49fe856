import type { Span } from '../../engine/model-types';

/** A formula, with the place of its mistake marked. A long one is cut to the part around it. */
export function Marked({ text, position, length }: { text: string } & Span) {
  const [from, end] = [Math.max(position - 40, 0), position + length];
  return (
    <code>
      {(from > 0 ? '…' : '') + text.slice(from, position)}
      <mark>{text.slice(position, end)}</mark>
      {text.slice(end, end + 40) + (text.length > end + 40 ? '…' : '')}
    </code>
  );
}
