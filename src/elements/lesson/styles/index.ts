import { commonStyles } from '../../shared/styles.js';
import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { lookStyles } from './theme.js';

export const lessonStyles = [commonStyles, layoutStyles, lookStyles, controlStyles];
