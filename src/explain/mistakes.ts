// What a teacher is told about a list, in the page's language.
import { numberInDoubt } from '../lists/decimal-comma.js';
import { MAX_CHARACTERS, MAX_PROBLEMS, MAX_STEPS } from '../lists/limits.js';
import type { Mistake } from '../lists/mistake.js';
import { wordSolveError } from '../locales/expression-errors.js';
import { listMessages } from '../locales/lists.js';
import type { Wording } from '../locales/translator.js';
import { DECIMALS } from '../problems/problem.js';

const MOST_SHOWN = 5;

/** The lines that tell a teacher what was left out of a list and why: the first few, then a count. */
export function wordMistakes(mistakes: readonly Mistake[], tag: string): Wording[] {
  const lines = mistakes.slice(0, MOST_SHOWN).map((mistake) => wordLine(mistake, tag));
  const count = mistakes.length - lines.length;
  return count > 0 ? [...lines, listMessages.in(tag).word('moreLeftOut', { count })] : lines;
}

/** For a list that does not say which mark it uses, on a page whose language would read it another way. */
export function wordDoubt(list: string, tag: string): Wording[] {
  const translator = listMessages.in(tag);
  const number = translator.decimalMark === ',' && list.length <= MAX_CHARACTERS && numberInDoubt(list);
  return number ? [translator.word('doubtfulMark', { number })] : [];
}

function wordLine({ place, line, text, message, error, cause }: Mistake, tag: string): Wording {
  const translator = listMessages.in(tag);
  const limit = (number: number): { limit: string } => ({
    limit: translator.number(`${number}`, { grouped: true }),
  });
  const leftOut = (why: string): Wording => translator.word('leftOut', { line, number: place, text, why });
  switch (cause) {
    case 'tooManyProblems':
      return translator.word(cause, limit(MAX_PROBLEMS));
    case 'tooManyCharacters':
      return translator.word(cause, limit(MAX_CHARACTERS));
    case 'tooManySteps':
      return translator.word(cause, limit(MAX_STEPS));
    case 'inexactAnswer':
      return leftOut(translator.say(cause, { decimals: DECIMALS }));
    case undefined:
      return leftOut(error ? wordSolveError(error, tag).text : message);
    default:
      return leftOut(translator.say(cause));
  }
}
