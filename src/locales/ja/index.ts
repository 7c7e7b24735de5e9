// Japanese. The text is model-written, and unreviewed by a native speaker.
// What a young child reads is mostly in kana, with spaces between phrases, as in a first schoolbook.
// The words of the soroban itself, such as 五珠 and 一の位, keep their kanji.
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

ship('ja', {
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
