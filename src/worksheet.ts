import { define } from './elements/shared/dom.js';
import { SuanPanWorksheet } from './elements/worksheet/suan-pan-worksheet.js';

export { SuanPanWorksheet };

define('suan-pan-worksheet', SuanPanWorksheet);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-worksheet': SuanPanWorksheet;
  }
}
