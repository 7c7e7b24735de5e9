// What a draft comes to: a homework and its problems, or else the reason that there is none.
import { LIMITS, problemsOf, settled, type Homework } from '../../homework/homework.js';
import { numberInDoubt } from '../../lists/decimal-comma.js';
import type { Mistake } from '../../lists/mistake.js';
import { readList } from '../../lists/parse-problems.js';
import { wordMistakes } from '../../explain/mistakes.js';
import { schoolMessages } from '../../locales/school.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import type { Problem } from '../../problems/problem.js';
import { homeworkOf, type Draft } from './draft.js';

export interface Result {
  readonly homework?: Homework;
  /** The problems in order. What was left out of a list stands in its place among them, with its line and the reason. */
  readonly items: readonly (Problem | Wording)[];
  /** For a list, the line that each problem starts on. */
  readonly lines?: ReadonlyMap<Problem, number | undefined>;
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
  const { problems, lines, mistakes } = readList(list, 'decimal', { decimalComma, roundTo, negative });
  const leftOut = mistakes.flatMap((mistake) => wordMistake(mistake, lang));
  const number = !decimalComma && numberInDoubt(words.decimalMark === ',' ? list : commasIn(list, mistakes));
  const notices = number ? [words.word('doubtfulMark', { number })] : [];
  if (problems.length === 0) return { items: leftOut, notices: number ? notices : [words.word('listEmpty')] };
  if (problems.length > LIMITS.problems)
    return { items: [], notices: [words.word('listTooLong', { count: LIMITS.problems })] };
  const homework = catchRefusal(() => settled(homeworkOf(draft)));
  if (homework instanceof AbacusError)
    return { items: leftOut, notices: [words.word('cannotUseList'), { text: homework.message, lang: 'en' }] };

  const asked = problemsOf(homework);
  const items: (Problem | Wording)[] = [...asked];
  for (const [index, { place }] of mistakes.entries()) items.splice(place - 1, 0, leftOut[index] as Wording);

  if (mistakes.length > 0) notices.push(words.word('someLeftOut', { count: mistakes.length }));
  if (mistakes.some(({ cause }) => cause === 'negativeAnswer' || cause === 'inexactAnswer'))
    notices.push(words.word('seeMore'));
  if (homework.present === 'speak' && homework.problems?.includes('('))
    notices.push(words.word('cannotSpeak'));
  return { homework, items, notices, lines: new Map(asked.map((problem, index) => [problem, lines[index]])) };
}

/** Where a page's author is told of an attribute, a teacher is told of the form's control. */
function wordMistake(mistake: Mistake, lang: string): Wording[] {
  const words = schoolMessages.in(lang);
  const { cause, text } = mistake;
  const line = words.number(`${mistake.line}`);
  if (cause === 'negativeAnswer')
    return [words.word('needsNegative', { line, text, control: words.say('negative') })];
  if (cause === 'inexactAnswer')
    return [words.word('needsRounding', { line, text, control: words.say('rounding') })];
  return wordMistakes([mistake], lang);
}

/** The numbers with a comma, on the lines that were left out. One such as 1,250 is most likely in thousands. */
function commasIn(list: string, mistakes: readonly Mistake[]): string {
  const lines = list.split(/\r\n?|\n/);
  const leftOut = [...new Set(mistakes.map(({ line }) => line))].map((line) => lines[line - 1]).join(' ');
  return leftOut.match(/(?<!\d)\d+,(?!\d{3}(?!\d))\d+/g)?.join(' ') ?? '';
}
