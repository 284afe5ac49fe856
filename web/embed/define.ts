import { catalogues } from '../i18n';
import { R2LabElement } from './element';
import { hostLanguage } from './surroundings';

/** A module with one function, which returns a SIMD vector. */
const simdModule = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
);

function hindrance(): 'oldBrowser' | 'blocked' | null {
  const isRecent =
    typeof WebAssembly === 'object' &&
    WebAssembly.validate(simdModule) &&
    'adoptedStyleSheets' in ShadowRoot.prototype &&
    CSS.supports('(container-type: inline-size) and (color: color-mix(in srgb, red, red))') &&
    CSS.supports('selector(:has(*))');
  if (!isRecent) return 'oldBrowser';
  try {
    new WebAssembly.Module(simdModule);
    return null;
  } catch {
    return 'blocked';
  }
}

/** Defines `<r2-lab>`, and says whether it can run. Where it cannot, each one shows a sentence that says why. */
export function define(): boolean {
  const reason = hindrance();
  class Apology extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot || !reason) return;
      const lang = hostLanguage(this);
      const sentence = Object.assign(document.createElement('p'), {
        lang,
        textContent: catalogues[lang].opening[reason],
      });
      this.attachShadow({ mode: 'open' }).append(sentence);
    }
  }
  // Each pasted snippet brings the script again.
  if (!customElements.get('r2-lab')) customElements.define('r2-lab', reason ? Apology : R2LabElement);
  return !reason;
}
