import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'suan-pan' }),
  // An abacus is tall. On a laptop, a panel below it would hide whatever the example prints.
  layout: { panelPosition: 'right', navSize: 240, rightPanelWidth: 440 },
  // This story has no controls, and needs the width.
  layoutCustomisations: { showPanel: ({ storyId }, shown) => shown && storyId !== 'every-tag--every-tag' },
});
