// The numbered layouts. A number before a problem may be numbering or part of it, and only the whole list can tell.
import { decimalOrError, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { countRight } from './cells.js';
import { agreed, holdsOperation, isNumber, matches, type Entry } from './entry.js';
import { withoutLabel } from './labels.js';
import { isStray } from './question.js';

/** One line, with its label taken off. */
type Line = Required<Pick<Entry, 'label' | 'number' | 'text'>>;
type Test = (line: Line) => boolean;

/** What a whole list shows about the lines that have one style of label. */
interface Evidence {
  readonly all: (test: Test) => boolean;
  readonly some: (test: Test) => boolean;
  readonly hasOne: boolean;
  /** Whether most of the numbers have a neighbour that is one more or one less. */
  readonly counts: boolean;
  /** Whether they count from 1 on most problems, or from another number on all. */
  readonly runs: boolean;
}

/** A style's label, whether a list may be numbered by it, and whether that list makes sense unnumbered too. */
type Style = { mark: RegExp } & Record<'numbered' | 'plain', (list: Evidence) => boolean>;

const valueOf = (text: string): number => parseFloat(toAscii(text).replaceAll(',', ''));
const isOperation: Test = ({ text }) => holdsOperation(text);
const subtracts: Test = ({ number, text }) => valueOf(text) <= number;
const divides: Test = ({ number, text }) => isNumber(text) && number % valueOf(text) === 0;
const isWide: Test = ({ label }) => /[．。]/.test(label);
const isPadded: Test = ({ text }) => matches(/^0\d/, text);
const isFraction: Test = ({ text }) => matches(/^\d\/\d/, text);
/** The mark is inside a later number too, as in "1.5 + 2.5". */
const repeats: Test = ({ label, text }) => matches(RegExp(`\\d[${toAscii(label).slice(-1)}]\\d`), text);
/** The mark cannot be inside a number, as the first in "1.2.5" or "1 36" cannot. */
const breaks: Test = ({ label, text }) =>
  typeof decimalOrError(/^\d+(?:[., ]\d+)+/.exec(toAscii(label + text))?.[0] ?? '?') !== 'string';

const STYLES: readonly Style[] = [
  {
    mark: /^\d{1,4}\)(?=[\d,]+$)/, // 4)128, as a long division is printed too
    numbered: () => true,
    plain: ({ all, hasOne }) => !hasOne && all(({ number, text }) => valueOf(text) % number === 0),
  },
  {
    mark: /^\(?\d{1,4}[.)]\s*(?=-)/, // 1. -5 + 8. In "1.-5 + 8" the dash may belong to the numbering.
    numbered: ({ all, counts }) => counts || all(({ text }) => matches(/^-\S/, text)),
    plain: ({ all, counts, hasOne }) => !(counts || hasOne) || all(({ label }) => label.endsWith('.')),
  },
  {
    mark: /^\d{1,4}[.,](?=\d)/, // 1．36＋75, 1.36 + 75 or 1,36 + 75
    numbered: ({ all, some, runs, hasOne }) =>
      all(isWide)
        ? runs || hasOne
        : runs && !some(isPadded) && (some(breaks) || (some(isOperation) && !all(repeats))),
    plain: ({ all, some, runs, hasOne }) =>
      !some(breaks) && !(runs && hasOne && all(isWide) && !all(repeats)),
  },
  {
    mark: /^\d{1,4} *[、\t]\s*(?=[^-+*x×/÷=\s]|-\d)/i, // 1、804, but not the three numbers 1、2、3
    numbered: ({ all, counts }) =>
      counts || all(({ number, text }) => number < 100 && !matches(/^\d+[、\t][\d、\t]+$/, text)),
    plain: ({ some, counts, hasOne }) => !counts && !hasOne && some(({ text }) => isNumber(text)),
  },
  {
    mark: /^\d{1,4}:\s+/, // 1: 804
    numbered: ({ all, counts, hasOne }) => counts || hasOne || !all(divides),
    plain: ({ all, counts, hasOne }) => (counts ? all(divides) : !hasOne),
  },
  {
    mark: /^\d{1,4}:(?=\S)/, // 1:36 + 75
    numbered: ({ all, counts }) => counts && !all(divides),
    plain: ({ all, hasOne }) => !hasOne || !all(isOperation),
  },
  {
    mark: /^\d{1,4} ?- +/, // 1 - 36 + 75
    numbered: ({ all, some, runs, hasOne }) =>
      runs && (all(subtracts) ? hasOne && all(isOperation) : some(isOperation)),
    plain: ({ all, hasOne }) => !hasOne || !all(isOperation) || all(subtracts),
  },
  {
    mark: /^\d{1,4} +(?=[\d(√∛])/, // 1 36 + 75, but not the fraction 1 1/2 or the thousand 1 200
    numbered: ({ all, some, counts }) =>
      counts && !all(isFraction) && (some(breaks) || (all(isOperation) && !some(isPadded))),
    plain: ({ some, hasOne }) => !some(breaks) && (!hasOne || some(repeats)),
  },
];

export function withoutNumbering(entries: readonly Entry[], base: Base): readonly Entry[] {
  // Hex is grouped by spaces in too many ways for a space to mark numbering.
  const styles = base === 'hex' ? STYLES.slice(0, -1) : STYLES;
  return styles.reduce((list, style) => tryStyle(list, style, base), entries);
}

const isBare = (entry: Entry): boolean => !entry.label && entry.number === undefined && !isStray(entry.text);

function tryStyle(plain: readonly Entry[], style: Style, base: Base): readonly Entry[] {
  if (!plain.some(({ text }) => matches(style.mark, text))) return plain;
  const numbered = plain.map((entry) => (isBare(entry) ? withoutLabel(entry, style.mark) : entry));
  const differs = (_: Entry, index: number): boolean => plain[index] !== numbered[index];
  const lines = numbered.filter(differs) as (Entry & Line)[];
  // Order is not looked at, as a page with two columns counts down the first of them.
  const numbers = new Set(numbered.map(({ number }) => number));
  const inRun = lines.filter(({ number }) => numbers.has(number - 1) || numbers.has(number + 1));
  const others = numbered.filter((entry) => isBare(entry) && holdsOperation(entry.text)).length;
  const hasOne = numbers.has(1);
  const counts = inRun.length > lines.length / 2;
  const runs = counts && others < (hasOne ? lines.length : 1);
  const list: Evidence = { all: (is) => lines.every(is), some: (is) => lines.some(is), hasOne, counts, runs };
  if (lines.length === 0 || !style.numbered(list)) return plain;

  const lead = countRight(lines, base) - countRight(plain.filter(differs), base);
  if (lead !== 0) return lead > 0 ? numbered : plain;
  return style.plain(list) ? agreed(plain, numbered, 'unclearNumbering') : numbered;
}
