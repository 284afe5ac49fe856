import type { Settings } from '../../settings';
import { R2LabElement } from '../element';
import { elementAttributes } from '../outputs';

/** A real `<r2-lab>` with the snippet's own attributes, so that the two cannot differ. */
export class Stage {
  readonly element = document.createElement('r2-lab') as R2LabElement;
  readonly figure = R2LabElement.preview(this.element);
  private data: string | null = null;

  constructor() {
    for (const name of ['r2-result', 'r2-answer'])
      this.element.addEventListener(name, (event) => event.stopPropagation());
  }

  show(settings: Settings) {
    const { element } = this;
    if (settings.data !== this.data) element.data = settings.data;
    this.data = settings.data;
    const wanted = new Map(elementAttributes(settings));
    for (const name of element.getAttributeNames()) if (!wanted.has(name)) element.removeAttribute(name);
    for (const [name, value] of wanted) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
