import type { Meta } from '@storybook/web-components-vite';
import everything from './examples/everything.html?raw';
import { example } from './support/example.js';

const meta: Meta = { title: 'Every tag', tags: ['!autodocs'] };
export default meta;

/**
 * An abacus school in HTML tags, and all of them work here. The toolbar changes the language, and the sidebar has
 * a playground and examples to copy for each.
 */
export const EveryTag = { ...example(everything), name: 'Every tag' };
