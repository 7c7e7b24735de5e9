// Arabic. The text is model-written, and no native speaker has reviewed it.
import { ship } from '../ship.js';
import { abacus } from './abacus.js';
import { course } from './course.js';
import { drill } from './drill.js';
import { errors } from './errors.js';
import { expressionErrors } from './expression-errors.js';
import { lesson } from './lesson.js';
import { lists } from './lists.js';
import { rules } from './rules.js';
import { school } from './school.js';
import { sheets } from './sheets.js';
import { trainer } from './trainer.js';

ship('ar', {
  abacus,
  course,
  drill,
  errors,
  expressionErrors,
  lesson,
  lists,
  rules,
  school,
  sheets,
  trainer,
});
