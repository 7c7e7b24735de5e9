// A problem in pieces, to flash or to read aloud one at a time.
import { tokensOf, type Sign } from '../../arithmetic/tokens.js';
import type { Notation } from '../../explain/columns.js';
import { drillMessages } from '../../locales/drill.js';
import { readTag } from '../../locales/tags.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { writeLine, writeNumber, writeRows } from '../lesson/written.js';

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
  // An English voice on a German page would read 1.250 as one and a quarter, so the numbers are in the voice's language.
  const lang = voiceTag(drillMessages.in(page.lang).langOf('callRow'), page.lang);
  const notation = { ...page, lang };
  const words = drillMessages.in(page.lang);
  const rows = rowsOf(problem, notation.base);
  const lines = rows?.map((row, index) =>
    words.say('callRow', {
      number: writeNumber(row.replace('-', ''), notation),
      minus: row.startsWith('-'),
      afterMinus: rows[index - 1]?.startsWith('-') ?? false,
      first: index === 0,
      last: index === rows.length - 1,
    }),
  );
  return {
    opening: words.say('callStart'),
    lines: lines ?? linesOf(problem, notation),
    lang,
  };
}

function linesOf({ text }: Problem, notation: Notation): string[] {
  const words = drillMessages.in(notation.lang);
  const lines: string[] = [];
  let signs: string[] = [];
  for (const { sign, quantity } of tokensOf(text, notation.base)) {
    if (quantity) {
      lines.push([...signs, writeNumber(quantity.text, notation)].join(' '));
      signs = [];
    } else signs.push(words.say(SIGN_CALLS[sign as Exclude<Sign, '(' | ')'>]));
  }
  return lines;
}

/** The page's own tag names a region too, but is of use only if the calls are in its language. */
function voiceTag(spoken: string, page: string): string {
  const locale = readTag(page);
  const isSpoken = locale?.ids.some((id) => id === spoken || id === readTag(spoken)?.ids[0]);
  return locale && isSpoken ? locale.tag : spoken;
}
