import { type ComponentChildren, render } from 'preact';
import type { Language } from '../settings';
import { type Result, Store } from '../state/store';
import { styles } from '../styles';
import { App } from '../views/app';
import { SandboxHelp } from '../views/parts/sandbox-help';
import { LossWarning } from './keeping/warning';
import { plainResult } from './plain-result';
import { type Obstacle, Stopped } from './stopped';

let sheet: CSSStyleSheet | undefined;

/** One sheet for all figures. A constructed sheet, unlike a `<style>`, passes a strict content security policy. */
function sharedSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  return sheet;
}

/** What is inside one element: its state, and the app or the message that stands in the app's place. */
export class Figure {
  readonly store = new Store();
  /** The empty title keeps the element's `title`, which is a setting, from also showing as a tooltip. */
  readonly box = Object.assign(document.createElement('div'), { title: '' });
  /** Stands in the header, where the settings have the control `share`. */
  shareButton: ComponentChildren = null;
  private announced: Result | null = null;
  private showing: 'app' | 'message' | 'nothing' = 'nothing';
  private isPage = false;
  private warnsOfLoss = false;

  constructor(host: HTMLElement) {
    const root = host.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sharedSheet()];
    root.append(this.box);
    this.store.answered.addEventListener('answer', (event) => {
      const { detail } = event as CustomEvent;
      host.dispatchEvent(new CustomEvent('r2-answer', { bubbles: true, composed: true, detail }));
    });
    this.store.subscribe(() => {
      const { result, busy } = this.store.state;
      if (busy) return;
      if (this.showing !== 'app') this.store.client.release();
      if (!result || result === this.announced) return;
      this.announced = result;
      // After the render that the same change has queued, and outside the store's own update.
      setTimeout(() =>
        host.dispatchEvent(
          new CustomEvent('r2-result', { bubbles: true, composed: true, detail: plainResult(result) }),
        ),
      );
    });
  }

  /** Once shown, the app follows the store by itself. */
  show(isPage: boolean) {
    if (this.showing === 'app') return;
    this.showing = 'app';
    this.isPage = isPage;
    this.renderApp();
  }

  /** Says, or stops saying, that the reader's work will not outlast the page. */
  warnOfLoss(warns: boolean) {
    if (warns === this.warnsOfLoss) return;
    this.warnsOfLoss = warns;
    if (this.showing === 'app') this.renderApp();
  }

  private renderApp() {
    render(
      <App store={this.store} isPage={this.isPage} shareButton={this.shareButton}>
        {this.warnsOfLoss && <LossWarning />}
        <SandboxHelp />
      </App>,
      this.box,
    );
  }

  stop(obstacle: Obstacle, look: { language: Language; dark: boolean; isPage: boolean }, goOn?: () => void) {
    this.showing = 'message';
    render(<Stopped obstacle={obstacle} {...look} goOn={goOn} />, this.box);
  }

  /** Frees the charts, and the engine's copy of the table once no analysis needs it. The state stays. */
  clear() {
    render(null, this.box);
    this.showing = 'nothing';
    if (!this.store.state.busy) this.store.client.release();
  }
}
