import type { Meta } from '@storybook/web-components-vite';
import { playground } from './support/playground.js';

/**
 * `<suan-pan-school>` is a whole school in one page: the lessons, homework by link, and a teacher's class. It works on
 * any page after `import 'suan-pan/school'`. It keeps its place in the address, so a page holds only one.
 */
const meta: Meta = { title: 'Teach/School', component: 'suan-pan-school' };
export default meta;

/** Open Set homework, and then Try it as a pupil. Whatever you do here is kept in this browser alone. */
export const Playground = playground('suan-pan-school');
