import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';
import { writeGuides } from './guides.ts';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', writeGuides(), '../stories/*.stories.ts'],
  staticDirs: ['../docs'],
  docs: { defaultName: 'All examples' },
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    // The Page switch stands in for backgrounds: it also sets `color-scheme`, which the elements follow.
    backgrounds: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
  // Vite does not see Storybook's own import of this, and would serve a second copy of Lit for it.
  viteFinal: (config) => mergeConfig(config, { optimizeDeps: { include: ['lit/directive-helpers.js'] } }),
} satisfies StorybookConfig;
