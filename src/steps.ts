import { define } from './elements/shared/dom.js';
import { SuanPanSteps } from './elements/steps/suan-pan-steps.js';

export { SuanPanSteps };

define('suan-pan-steps', SuanPanSteps);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-steps': SuanPanSteps;
  }
}
