import './course.js';
import './drill.js';
import './locales/ar/index.js';
import './locales/es/index.js';
import './locales/ja/index.js';
import './locales/ko/index.js';
import './locales/ru/index.js';
import './trainer.js';
import './worksheet.js';
import { SuanPanSchool } from './elements/school/suan-pan-school.js';
import { define } from './elements/shared/dom.js';

export * from './index.js';
export { SuanPanSchool };

define('suan-pan-school', SuanPanSchool);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-school': SuanPanSchool;
  }
}
