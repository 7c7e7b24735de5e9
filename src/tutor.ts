import { define } from './elements/shared/dom.js';
import { SuanPanTutor } from './elements/tutor/suan-pan-tutor.js';

export * from './index.js';
export { SuanPanTutor };

define('suan-pan-tutor', SuanPanTutor);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-tutor': SuanPanTutor;
  }
}
