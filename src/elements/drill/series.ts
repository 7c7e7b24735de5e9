// A problem in pieces, to flash or to read aloud one at a time.
import { tokensOf, type Sign } from '../../arithmetic/tokens.js';
import type { Notation } from '../../explain/columns.js';
import { drillMessages } from '../../locales/drill.js';
import { isOnlyNumber, rowsOf, type Problem } from '../../problems/problem.js';
import { canSay, spokenLang, spokenNumber } from '../lesson/spoken.js';
import { roundingOf } from '../lesson/titles.js';
import { writeLine, writeRows } from '../lesson/written.js';

const SIGN_CALLS = {
  '+': 'callPlus',
  '-': 'callMinus',
  '×': 'callTimes',
  '÷': 'callDividedBy',
  '√': 'callSquareRoot',
  '∛': 'callCubeRoot',
} as const;

/** Each row of a sum. Any other problem is flashed whole. */
export function flashesOf(problem: Problem, notation: Notation): string[] {
  const rows = rowsOf(problem, notation.base);
  return rows ? writeRows(rows, notation) : [writeLine(problem, notation)];
}

/** What a teacher calls. Each line has one number, because a browser cuts a long one short. */
export interface Calls {
  readonly opening: string;
  readonly lines: readonly string[];
  /** The language to find a voice for. */
  readonly lang: string;
}

export function callsOf(problem: Problem, page: Notation): Calls {
  const lang = spokenLang(page.lang);
  const notation = { ...page, lang };
  const words = drillMessages.in(page.lang);
  const rows = rowsOf(problem, notation.base);
  const lines = rows?.map((row, index) =>
    words.say('callRow', {
      number: spokenNumber(row.replace('-', ''), lang),
      minus: row.startsWith('-'),
      afterMinus: rows[index - 1]?.startsWith('-') ?? false,
      first: index === 0,
      last: index === rows.length - 1,
    }),
  );
  // It comes first, because it decides how far a quotient is worked.
  const rounding = roundingOf(problem, page.lang);
  const isSayable = rounding && spokenLang(rounding.lang) === spokenLang(words.langOf('callRow'));
  return {
    opening: `${isSayable ? `${rounding.text} ` : ''}${words.say('callStart')}`,
    lines: lines ?? linesOf(problem, notation),
    lang,
  };
}

function linesOf(problem: Problem, { base, lang }: Notation): string[] {
  const words = drillMessages.in(lang);
  const lines: string[] = [];
  let signs: string[] = [];
  for (const { sign, quantity } of tokensOf(problem.text, base)) {
    if (quantity) {
      lines.push([...signs, spokenNumber(quantity.text, lang)].join(' '));
      signs = [];
    } else signs.push(words.say(SIGN_CALLS[sign as Exclude<Sign, '(' | ')'>]));
  }
  if (isOnlyNumber(problem, base) || !canSay('callEquals', lang)) return lines;
  return lines.map((line, index) => (index === lines.length - 1 ? words.say('callEquals', { line }) : line));
}
