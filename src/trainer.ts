import { define } from './elements/shared/dom.js';
import { SuanPanTrainer } from './elements/trainer/suan-pan-trainer.js';

export * from './index.js';
export { SuanPanTrainer };
export type { Problem } from './problems/problem.js';

define('suan-pan-trainer', SuanPanTrainer);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-trainer': SuanPanTrainer;
  }
}
