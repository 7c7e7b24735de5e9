// Node has no HTMLElement, and importing the package there must still be safe.
const BaseElement = globalThis.HTMLElement ?? Object;

/**
 * One bead. Its column draws and moves it: with no shadow root or template of its own, a page of
 * abacuses mounts twice as fast.
 *
 * @tagname abacus-bead
 * @attr {'heaven' | 'earth'} rack - The rack that the bead is in.
 * @attr {boolean} counted - Present while the bead counts.
 */
export class AbacusBead extends BaseElement {}
