// The words at the head of a worksheet, and on the cover of a drill.
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import { paperOf, type Grade } from '../../problems/grades.js';
import type { Problem } from '../../problems/problem.js';
import type { ProblemSource } from '../../sessions/problem-source.js';

const TITLES = {
  sum: 'titleSum',
  set: 'titleSet',
  read: 'titleRead',
  product: 'titleProduct',
  quotient: 'titleQuotient',
  'square-root': 'titleSquareRoot',
  'cube-root': 'titleCubeRoot',
} as const;

const SCHEMES = { kyu: 'titleKyu', flash: 'titleFlash', exam: 'titleExam' } as const;

/** The name of a grade, or else of a kind of problem. */
export function titleOf({ kind, grade }: Pick<ProblemSource, 'kind' | 'grade'>, lang: string): Wording {
  const words = sheetMessages.in(lang);
  if (!grade) return words.word(kind ? TITLES[kind] : 'titlePractice');
  const [scheme, number = ''] = grade.split('-');
  return words.word(SCHEMES[scheme as keyof typeof SCHEMES], { grade: words.number(number) });
}

export function passMarkOf(grade: Grade, lang: string): Wording {
  const words = sheetMessages.in(lang);
  const { pass, total } = paperOf(grade);
  return words.word('passMark', { pass: words.number(`${pass}`), total: words.number(`${total}`) });
}

/** How an answer is to be rounded, if it is. */
export function roundingOf({ roundTo }: Pick<Problem, 'roundTo'>, lang: string): Wording | undefined {
  return roundTo === undefined ? undefined : sheetMessages.in(lang).word('roundTo', { places: roundTo });
}
