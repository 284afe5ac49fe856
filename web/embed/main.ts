import { R2LabElement } from './element';

if (!customElements.get('r2-lab')) customElements.define('r2-lab', R2LabElement);
