import type { Preview } from '@storybook/web-components-vite';
import '../src/course.js';
import '../src/drill.js';
import '../src/school.js';
import '../src/steps.js';
import '../src/trainer.js';
import '../src/tutor.js';
import '../src/worksheet.js';
import { logEvents } from '../stories/support/actions.js';
import { argTypesOf } from '../stories/support/arg-types.js';
import DocsPage from './docs-page.mdx';
import { onPage, pageSwitches } from './page.js';
import './guide.css';

logEvents();

export default {
  tags: ['autodocs'],
  decorators: [onPage],
  beforeEach({ viewMode }) {
    // Storybook only hides the last story behind a docs page, and an example's script would find its ids.
    if (viewMode === 'docs') document.querySelector('#storybook-root')?.replaceChildren();
  },
  globalTypes: pageSwitches,
  initialGlobals: { language: 'en', page: 'light' },
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: {
      page: DocsPage,
      codePanel: true,
      canvas: { sourceState: 'shown' },
      source: { language: 'html' },
      // Storybook's own reader lists a setting twice, and lets the part `value` replace the attribute.
      extractArgTypes: argTypesOf,
    },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Every tag',
          'Add a control',
          ['Abacus', 'Theming', 'Frameworks'],
          'Teach',
          ['School', 'Course', 'Tutor'],
          'Practise and test',
          ['Trainer', 'Drill'],
          'Print',
          'Illustrate',
          'Guides',
          ['Reference', 'Languages', 'Accessibility'],
          'Look inside',
        ],
      },
    },
  },
} satisfies Preview;
