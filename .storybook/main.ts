import type { StorybookConfig } from '@storybook/web-components-vite';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    // The Page switch stands in for backgrounds: it also sets `color-scheme`, which the elements follow.
    backgrounds: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
} satisfies StorybookConfig;
