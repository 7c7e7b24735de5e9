// The numbered layouts. A number before a problem may be numbering or part of it, and only the whole list can tell.
import { decimalOrError, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { splitCells } from './cells.js';
import { agreed, holdsOperation, isNumber, matches, type Entry } from './entry.js';
import { withoutLabel } from './labels.js';
import { isRight, isStray, SAMPLE } from './question.js';

/** A line as a style of numbering reads it. */
type Line = Required<Pick<Entry, 'label' | 'number' | 'text'>>;

/** What a whole list shows about one style. */
interface Evidence {
  readonly lines: readonly Line[];
  /** Whether most of the numbers have a neighbour that is one more or one less. */
  readonly countsUp: boolean;
  readonly hasOne: boolean;
  /** Whether the numbers count up on every problem, or from 1 on most of them. */
  readonly isThroughout: boolean;
}

interface Style {
  readonly mark: RegExp;
  readonly fits: (list: Evidence) => boolean;
  /** Which layout a list that fits has, if no given answer shows it. */
  readonly settle: (list: Evidence) => 'numbered' | 'plain' | 'either';
}

const leavesOperation = ({ text }: Line): boolean => holdsOperation(text);
const subtracts = ({ number, text }: Line): boolean => parseFloat(toAscii(text)) <= number;
const divides = ({ number, text }: Line): boolean => number % Number(toAscii(text)) === 0;
const goesInto = ({ number, text }: Line): boolean =>
  Number(toAscii(text).replaceAll(',', '')) % number === 0;
const isWide = ({ label }: Line): boolean => /[．。]/.test(label);
const startsWithZero = ({ text }: Line): boolean => matches(/^0\d/, text);

/** Whether the mark cannot be inside a number, as the first in "1.2.5" or "1 36" cannot. */
const breaksNumber = ({ label, text }: Line): boolean =>
  typeof decimalOrError(/^[\d., ]*/.exec(toAscii(label + text))?.[0] as string) !== 'string';

/** Whether the mark is inside a later number too, as in "1.5 + 2.5". */
const repeatsMark = ({ label, text }: Line): boolean =>
  new RegExp(`\\d[${toAscii(label).slice(-1)}]\\d`).test(toAscii(text));

/** 1．36＋75, 1.36 + 75 or 1,36 + 75 */
const insideNumber = (mark: RegExp): Style => ({
  mark,
  fits: ({ lines, isThroughout, hasOne }) =>
    isThroughout || (hasOne && lines.length === 1 && lines.every(isWide)),
  settle({ lines, countsUp, hasOne }) {
    if (lines.some(startsWithZero)) return 'plain';
    if (hasOne && lines.some(breaksNumber)) return 'numbered';
    if (lines.every(isWide)) return countsUp && hasOne && !lines.every(repeatsMark) ? 'numbered' : 'either';
    const isLikely = lines.some(leavesOperation) && !lines.every(repeatsMark) && (hasOne || lines.length > 2);
    return isLikely ? 'either' : 'plain';
  },
});

const STYLES: readonly Style[] = [
  {
    mark: /^\d{1,4}\)(?=[\d,]+$)/, // 4)128, as a long division is printed too
    fits: () => true,
    settle: ({ lines, hasOne }) => (!hasOne && lines.every(goesInto) ? 'either' : 'numbered'),
  },
  {
    mark: /^\(?\d{1,4}[.)]\s*(?=-)/, // 1. -5 + 8. In "1.-5 + 8" the dash may belong to the numbering.
    fits: ({ lines, countsUp }) => countsUp || lines.every(({ text }) => matches(/^-\S/, text)),
    settle: ({ lines, countsUp, hasOne }) =>
      (countsUp || hasOne) && !lines.every(({ label }) => label.endsWith('.')) ? 'numbered' : 'either',
  },
  insideNumber(/^\d{1,4}\.(?=\d)/),
  insideNumber(/^\d{1,4},(?=\d)/),
  {
    mark: /^\d{1,4} *[、\t]\s*(?=[^-+*x×/÷=\s]|-\d)/i, // 1、804, but not the three numbers 1、2、3
    fits: ({ lines, countsUp }) =>
      countsUp ||
      lines.every(({ number, text }) => number < 100 && !matches(/^\d+[、\t]\d+(?:[、\t]|$)/, text)),
    settle: ({ lines, countsUp, hasOne }) =>
      countsUp || hasOne || !lines.some(({ text }) => isNumber(text)) ? 'numbered' : 'either',
  },
  {
    mark: /^\d{1,4}:\s+/, // 1: 804
    fits: ({ lines, countsUp, hasOne }) => countsUp || hasOne || !lines.every(divides),
    settle: ({ lines, countsUp, hasOne }) =>
      (countsUp ? !lines.every(divides) : hasOne) ? 'numbered' : 'either',
  },
  {
    mark: /^\d{1,4}:(?=\S)/, // 1:36 + 75
    fits: ({ lines, countsUp }) => countsUp && !lines.every(divides),
    settle: ({ lines, hasOne }) => (hasOne && lines.every(leavesOperation) ? 'numbered' : 'either'),
  },
  {
    mark: /^\d{1,4} ?- +/, // 1 - 36 + 75
    fits: ({ lines, isThroughout }) => isThroughout && lines.some(leavesOperation),
    settle({ lines, hasOne }) {
      const isLikely = hasOne && lines.every(leavesOperation);
      if (lines.every(subtracts)) return isLikely ? 'either' : 'plain';
      return isLikely ? 'numbered' : 'either';
    },
  },
  {
    mark: /^\d{1,4} +(?=[\d(√∛])/, // 1 36 + 75, but not the fraction 1 1/2 or the thousand 1 200
    fits: ({ lines, countsUp }) => countsUp && !lines.every(({ text }) => matches(/^\d\/\d/, text)),
    settle({ lines, hasOne }) {
      if (lines.some((line) => breaksNumber(line) || !matches(/^\d/, line.text))) return 'numbered';
      if (lines.some(startsWithZero) || !lines.every(leavesOperation)) return 'plain';
      return hasOne && !lines.some(repeatsMark) ? 'numbered' : 'either';
    },
  },
];

export function withoutNumbering(entries: readonly Entry[], base: Base): readonly Entry[] {
  // Hex is grouped by spaces in too many ways for a space to mark numbering.
  return STYLES.slice(0, base === 'hex' ? -1 : undefined).reduce(
    (list, style) => tryStyle(list, style, base),
    entries,
  );
}

function tryStyle(plain: readonly Entry[], { mark, fits, settle }: Style, base: Base): readonly Entry[] {
  const isOpen = ({ label, number, text }: Entry): boolean =>
    !label && number === undefined && !isStray(text);
  const numbered = plain.map((entry) => (isOpen(entry) ? withoutLabel(entry, mark) : entry));
  const lines = numbered.filter((entry, index) => entry !== plain[index]) as (Entry & Line)[];
  if (lines.length === 0) return plain;

  // Order is not looked at, as a page with two columns counts down the first of them.
  const numbers = new Set(numbered.map(({ number }) => number));
  const hasOne = numbers.has(1);
  const countsUp =
    lines.filter(({ number }) => numbers.has(number - 1) || numbers.has(number + 1)).length >
    lines.length / 2;
  const others = numbered.filter((entry) => isOpen(entry) && holdsOperation(entry.text)).length;
  const evidence = {
    lines,
    countsUp,
    hasOne,
    isThroughout: countsUp && others <= (hasOne ? lines.length : 0),
  };
  if (!fits(evidence)) return plain;

  const right = (entries: readonly Entry[]): number =>
    entries.slice(0, SAMPLE).filter((entry) => isRight(splitCells(entry)[0] as Entry, base)).length;
  const lead = right(lines) - right(plain.filter((entry, index) => entry !== numbered[index]));
  const layout = lead === 0 ? settle(evidence) : lead > 0 ? 'numbered' : 'plain';
  return layout === 'either' ? agreed(plain, numbered, 'unclearNumbering') : { plain, numbered }[layout];
}
