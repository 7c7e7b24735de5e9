import { AbacusBead } from './elements/abacus/abacus-bead.js';
import { AbacusColumn } from './elements/abacus/abacus-column.js';
import { SuanPan } from './elements/abacus/suan-pan.js';
import { define } from './elements/shared/dom.js';

export { AbacusBead, AbacusColumn, SuanPan };
export type { BeadMove } from './elements/abacus/input/pointer-controller.js';
export type { Highlight } from './elements/abacus/view/highlight.js';
export type { SuanPanChange } from './elements/abacus/events.js';

define('abacus-bead', AbacusBead);
define('abacus-column', AbacusColumn);
define('suan-pan', SuanPan);

declare global {
  interface HTMLElementTagNameMap {
    'abacus-bead': AbacusBead;
    'abacus-column': AbacusColumn;
    'suan-pan': SuanPan;
  }
}
