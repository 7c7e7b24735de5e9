import { commonStyles } from '../../shared/styles.js';
import { textStyles } from '../../shared/text-styles.js';
import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { themeStyles } from './theme.js';

export const lessonStyles = [commonStyles, textStyles, layoutStyles, themeStyles, controlStyles];
