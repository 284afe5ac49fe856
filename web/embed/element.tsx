import { render } from 'preact';
import { openingData } from '../state/examples';
import { defaults, parseSettings } from '../state/settings';
import { Store } from '../state/store';
import { styles } from '../styles';
import { App } from '../views/app';

export class R2LabElement extends HTMLElement {
  private readonly store = new Store();
  private readonly root = this.attachShadow({ mode: 'open' });

  connectedCallback() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.root.adoptedStyleSheets = [sheet];
    const isPage = this.hasAttribute('page');
    const link = new URLSearchParams(isPage ? location.hash.slice(1) : '');
    const { settings } = parseSettings((name) => link.get(name) ?? this.getAttribute(name));
    this.store.open({ ...defaults, data: this.textContent.trim() || openingData, ...settings });
    render(<App store={this.store} isPage={isPage} />, this.root);
  }

  disconnectedCallback() {
    render(null, this.root);
    this.store.release();
  }
}
