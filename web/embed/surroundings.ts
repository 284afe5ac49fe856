import { preferredLanguage } from '../i18n';
import type { Language } from '../settings';

/** The element and all that it is drawn inside, across shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [element, ...lineage(parent)] : [element];
}

/** From 0 to 1; null for a colour that is mostly transparent. Mixing turns any CSS colour into `color(srgb …)`. */
function brightness(colour: string, probe: HTMLElement): number | null {
  if (!CSS.supports('color', colour)) return null;
  probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
  const channels = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels.map(Number);
  return alpha < 0.5 ? null : 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Dark on a dark ground. Where the host paints no ground, its text colour tells. */
export function hostTheme(element: Element): 'dark' | 'light' {
  const own = getComputedStyle(element);
  const grounds = [
    own.getPropertyValue('--r2-background'),
    ...lineage(element).map((ancestor) => getComputedStyle(ancestor).backgroundColor),
  ];
  const probe = document.createElement('span');
  element.shadowRoot?.append(probe);
  const ground = [...new Set(grounds)].map((colour) => brightness(colour, probe)).find((value) => value !== null);
  const isDark = (ground ?? 1 - (brightness(own.color, probe) ?? 0)) < 0.5;
  probe.remove();
  return isDark ? 'dark' : 'light';
}

/** The language of the text around an element if there is a catalogue for it, and otherwise the reader's. */
export function hostLanguage(element: Element): Language {
  const tag = lineage(element)
    .map((ancestor) => ancestor.getAttribute('lang'))
    .find(Boolean);
  return preferredLanguage([tag?.toLowerCase() ?? '', ...navigator.languages]);
}

/** Calls back when the host may have switched its theme or language. */
export function watchSurroundings(element: Element, onChange: () => void, signal: AbortSignal) {
  const ancestors = lineage(element).slice(1);
  const observer = new MutationObserver(onChange);
  for (const ancestor of ancestors) observer.observe(ancestor, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onChange, { signal });
  addEventListener('transitionend', ({ target }) => ancestors.includes(target as Element) && onChange(), { signal });
}
