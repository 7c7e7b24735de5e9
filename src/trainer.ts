import { define } from './elements/shared/define.js';
import { SuanPanTrainer } from './elements/suan-pan-trainer/suan-pan-trainer.js';

export * from './index.js';
export { SuanPanTrainer };
export type { Problem } from './exercises/problem.js';

define('suan-pan-trainer', SuanPanTrainer);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-trainer': SuanPanTrainer;
  }
}
