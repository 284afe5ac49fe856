import { printSettings, type Settings } from '../../settings';
import { hashOf } from '../../settings/link';
import type { Snapshot } from './snapshot';

/** A record in `sessionStorage`, which lasts as long as the tab. A sandbox or a browser's settings may forbid it. */
export class TabStorage<Value = Snapshot> {
  readonly key: string;

  constructor(name: string) {
    this.key = `r2lab ${name}`;
  }

  get(): Value | null {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? 'null');
    } catch {
      return null;
    }
  }

  put(value: Value) {
    sessionStorage.setItem(this.key, JSON.stringify(value));
  }

  remove() {
    try {
      sessionStorage.removeItem(this.key);
    } catch {}
  }
}

/** Which frame of the tab this is. A frame may count its parent's frames, whatever their origin. */
function placeOfFrame(frame: Window): number[] {
  const { parent } = frame;
  if (parent === frame) return [];
  return [...placeOfFrame(parent), Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame)];
}

function placeOfElement(element: Element): (string | number)[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const place = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  return root instanceof ShadowRoot ? [...placeOfElement(root.host), place] : [place];
}

/** The record of a figure in a host's page, named by where it stands and what its author set. Another figure has another. */
export function storageOf(authored: Settings, element?: Element): TabStorage {
  const place = element ? [location.pathname + location.search, placeOfElement(element)] : document.referrer;
  // An element takes these two from its surroundings, which the reader may switch.
  const settings = printSettings({ ...authored, data: '', lang: null, theme: null });
  return new TabStorage(hashOf(JSON.stringify([placeOfFrame(window), place, settings])) + hashOf(authored.data));
}
