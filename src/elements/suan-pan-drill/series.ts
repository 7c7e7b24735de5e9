// A problem in pieces, to flash or to read aloud one at a time.
import { tokensOf, type Sign } from '../../arithmetic/tokens.js';
import type { Context } from '../../explain/columns.js';
import type { Problem } from '../../exercises/problem.js';
import { rowsOf } from '../../exercises/problems/layout.js';
import { drillMessages } from '../../locales/drill.js';
import { readTag } from '../../locales/tags.js';
import { writeLine, writeNumber } from '../lesson/written.js';

const SIGN_CALLS = {
  '+': 'callPlus',
  '-': 'callMinus',
  '×': 'callTimes',
  '÷': 'callDividedBy',
  '√': 'callSquareRoot',
  '∛': 'callCubeRoot',
} as const;

/** Each row of a sum. Any other problem is flashed whole. */
export function flashesOf(problem: Problem, context: Context): string[] {
  return (
    rowsOf(problem, context.base)?.map((row) => writeNumber(row, context)) ?? [writeLine(problem, context)]
  );
}

/** What a teacher calls. Each line has one number, because a browser cuts a long one short. */
export interface Calls {
  readonly opening: string;
  readonly lines: readonly string[];
  /** The language to find a voice for. */
  readonly lang: string;
}

export function callsOf(problem: Problem, context: Context): Calls {
  const words = drillMessages.in(context.lang);
  const rows = rowsOf(problem, context.base);
  const lines = rows?.map((row, index) =>
    words.say('callRow', {
      number: writeNumber(row.replace('-', ''), context),
      minus: row.startsWith('-'),
      afterMinus: rows[index - 1]?.startsWith('-') ?? false,
      first: index === 0,
      last: index === rows.length - 1,
    }),
  );
  return {
    opening: words.say('callStart'),
    lines: lines ?? linesOf(problem, context),
    lang: voiceTag(words.langOf('callRow'), context.lang),
  };
}

function linesOf({ text }: Problem, context: Context): string[] {
  const words = drillMessages.in(context.lang);
  const lines: string[] = [];
  let signs: string[] = [];
  for (const { sign, quantity } of tokensOf(text, context.base)) {
    if (quantity) {
      lines.push([...signs, writeNumber(quantity.text, context)].join(' '));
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
