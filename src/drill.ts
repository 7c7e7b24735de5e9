import { SuanPanDrill } from './elements/drill/suan-pan-drill.js';
import { define } from './elements/shared/dom.js';

export * from './index.js';
export { SuanPanDrill };
export type { DrillOutcome, DrillResult } from './sessions/drill/outcome.js';

define('suan-pan-drill', SuanPanDrill);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-drill': SuanPanDrill;
  }
}
