import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { MahJonggDeal } from './mah-jongg/mah-jongg-deal.js';

// Here, because a build drops a bare import of a file that is not among the package's `sideEffects`.
if (!customElements.get('mah-jongg-deal')) customElements.define('mah-jongg-deal', MahJonggDeal);

/**
 * The tutor's lessons are played by a sequencer that knows nothing about beads. A script is a generator: it
 * yields a motion, or a group of them, and is resumed when that is over. So it can look at where the pieces
 * really are, branch and loop. To show that, here it deals Mah-Jongg. The package exports neither the
 * sequencer nor the game. The script is `stories/mah-jongg/deal.ts` in the repository.
 */
const meta: Meta = { title: 'Look inside/Sequencer' };
export default meta;

/**
 * Each step is decided from where the tiles lie. Press Play, and try to cheat before the deal is over: drag
 * a tile out of a hand, or onto another to swap them. That pauses the deal, and Play carries on from there.
 */
export const MahJongg: StoryObj = {
  name: 'Mah-Jongg',
  // This seed meets a four-of-a-kind, and a replacement that has to be replaced.
  render: () => html`<mah-jongg-deal seed="121"></mah-jongg-deal>`,
  parameters: {
    controls: { disable: true },
    // There is nothing to copy, because it would not run outside this repository.
    docs: { codePanel: false, canvas: { sourceState: 'none' } },
  },
};
