// What a draft comes to: a homework and its problems, or else the reason that there is none.
import { LIMITS, problemsOf, settled, type Homework } from '../../homework/homework.js';
import { numberInDoubt } from '../../lists/decimal-comma.js';
import { parseProblems } from '../../lists/parse-problems.js';
import { wordMistakes } from '../../locales/lists.js';
import { schoolMessages } from '../../locales/school.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import type { Problem } from '../../problems/problem.js';
import { homeworkOf, type Draft } from './draft.js';

export interface Result {
  readonly homework?: Homework;
  /** The problems in order. What was left out of a list stands in its place among them, with its line and the reason. */
  readonly items: readonly (Problem | Wording)[];
  readonly notices: readonly Wording[];
}

export function resultOf(draft: Draft, lang: string): Result {
  const words = schoolMessages.in(lang);
  const { what, digits, decimals } = draft;
  if (what === 'list') return resultOfList(draft, lang);
  if ((what === 'sum' || what === 'read') && digits < decimals)
    return { items: [], notices: [words.word('tooFewDigits', { count: decimals })] };
  const homework = catchRefusal(() => settled(homeworkOf(draft)));
  return homework instanceof AbacusError
    ? { items: [], notices: [words.word('cannotMake'), { text: homework.message, lang: 'en' }] }
    : { homework, items: problemsOf(homework), notices: [] };
}

function resultOfList(draft: Draft, lang: string): Result {
  const words = schoolMessages.in(lang);
  const { list, decimalComma, roundTo, negative } = draft;
  const { problems, mistakes } = parseProblems(list, 'decimal', { decimalComma, roundTo, negative });
  const leftOut = mistakes.flatMap((mistake) => wordMistakes([mistake], lang));
  if (problems.length === 0) return { items: leftOut, notices: [words.word('listEmpty')] };
  if (problems.length > LIMITS.problems)
    return { items: [], notices: [words.word('listTooLong', { count: LIMITS.problems })] };
  const homework = catchRefusal(() => settled(homeworkOf(draft)));
  if (homework instanceof AbacusError)
    return { items: leftOut, notices: [words.word('cannotUseList'), { text: homework.message, lang: 'en' }] };

  const items: (Problem | Wording)[] = problemsOf(homework);
  for (const [index, { place }] of mistakes.entries()) items.splice(place - 1, 0, leftOut[index] as Wording);

  const notices: Wording[] = [];
  const number = !decimalComma && words.decimalMark === ',' && numberInDoubt(list);
  if (number) notices.push(words.word('doubtfulMark', { number }));
  if (mistakes.length > 0) notices.push(words.word('someLeftOut', { count: mistakes.length }));
  if (mistakes.some(({ cause }) => cause === 'negativeAnswer' || cause === 'inexactAnswer'))
    notices.push(words.word('seeMore'));
  if (homework.present === 'speak' && homework.problems?.includes('('))
    notices.push(words.word('cannotSpeak'));
  return { homework, items, notices };
}
