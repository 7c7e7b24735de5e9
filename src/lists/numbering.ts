// A number before a problem may be numbering or part of it, and only the list as a whole can tell.
import { toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { asciiOf, holdsOperation, isNumber, type Entry } from './entry.js';
import { removeSureLabels } from './labels.js';

/** A number at the start, and the mark after it, which may make it numbering or part of the problem. */
const DOUBTFUL_LABELS = {
  beforeMinus: /^\(?(\d{1,4})[.)]\s*(?=-)/, // 1. -5 + 8
  point: /^(\d{1,4})\.(?=\d)/, // 1．36＋75, if the point is a wide one
  separator: /^(\d{1,4}) *[、\t]\s*(?=[^-+*x×/÷=\s]|-\d)/i, // 1、804
  colon: /^(\d{1,4}):\s*/, // 1: 804
  dash: /^(\d{1,4}) ?- +/, // 1 - 36 + 75
  space: /^(\d{1,4}) +(?=[\d(√∛])/, // 1 36 + 75
};

type Style = keyof typeof DOUBTFUL_LABELS;
type Verdict = 'numbering' | 'problem' | 'unclear';

/** An entry that starts with a doubtful label. */
interface Candidate {
  readonly entry: Entry;
  readonly number: number;
  readonly label: string;
  readonly rest: string;
}

type Test = (candidate: Candidate) => boolean;

/** What a whole list shows about one style of label. */
interface Evidence {
  readonly count: number;
  /** Whether a test holds for every entry in this style. Each test is run over the list only once. */
  readonly all: (test: Test) => boolean;
  /** Whether most of the numbers have a neighbour that is one more or one less. */
  readonly countsUp: boolean;
  readonly hasOne: boolean;
  /** Whether every problem of the list starts in this style. */
  readonly isEverywhere: boolean;
}

const WIDE_POINT = /[．。]/;
const WIDE_DIGIT = /[０-９]/;

/** Three digits, which after a space may be the thousands' next group. */
const GROUP = /^\d{3}(?!\d)/;

/** A minus that touches its number, as a negative number's does. */
const NEGATIVE = /^-\S/;

/** Three numbers or more in a row, as in "1、2、3", which are all problems. */
const MORE_NUMBERS = /^\d+[、\t]\d+(?:[、\t]\d+)+$/;

/** A divisor and a dividend, as English worksheets print them. */
const LONG_DIVISION = /^(\d+)\)(\d[\d,]*)$/;

/** A worksheet's numbering seldom goes higher without counting up to it. */
const HIGHEST_LONE_LABEL = 99;

const JUDGES: Record<Style, (candidate: Candidate, evidence: Evidence) => Verdict> = {
  beforeMinus({ number, rest }, { countsUp }) {
    if (countsUp) return 'numbering';
    if (!NEGATIVE.test(toAscii(rest))) return 'problem';
    return number === 1 ? 'numbering' : 'unclear';
  },

  point({ label, rest }, { countsUp, hasOne, isEverywhere, count, all }) {
    // Someone who types wide digits, or a second wide point, may well be typing decimals.
    const mayBeDecimal = WIDE_DIGIT.test(label) || WIDE_POINT.test(rest);
    if (!countsUp) return count === 1 && hasOne && isEverywhere && !mayBeDecimal ? 'unclear' : 'problem';
    if (!hasOne) return isEverywhere ? 'unclear' : 'problem';
    return mayBeDecimal && all(mayStartWithDecimal) ? 'unclear' : 'numbering';
  },

  separator({ entry, number, rest }, { countsUp }) {
    if (countsUp) return 'numbering';
    if (number > HIGHEST_LONE_LABEL || MORE_NUMBERS.test(toAscii(entry.text))) return 'problem';
    return number === 1 || !isNumber(rest) ? 'numbering' : 'unclear';
  },

  colon(candidate, { countsUp, hasOne, all }) {
    const { number, label, rest } = candidate;
    const isSpaced = label !== label.trimEnd();
    if (!countsUp) {
      if (!isSpaced) return 'problem';
      if (number === 1) return 'numbering';
      return dividesExactly(candidate) ? 'problem' : 'unclear';
    }
    if (all(dividesExactly)) return isSpaced ? 'unclear' : 'problem';
    return isSpaced || (hasOne && holdsOperation(rest)) ? 'numbering' : 'unclear';
  },

  dash(_, { countsUp, hasOne, isEverywhere, all }) {
    const leavesOperations = all(leavesOperation);
    if (!(countsUp && hasOne && isEverywhere && leavesOperations)) return 'problem';
    const canSubtract = all(subtracts);
    return canSubtract ? 'unclear' : 'numbering';
  },

  space(_, { countsUp, hasOne, all }) {
    const areThousands = all(leavesGroup);
    return countsUp && hasOne && !areThousands ? 'numbering' : 'problem';
  },
};

/** "1．1．5" has two points in a row of digits, so its first cannot be a decimal's. */
function mayStartWithDecimal({ label, rest }: Candidate): boolean {
  const startsWithDecimal = DOUBTFUL_LABELS.point.test(toAscii(rest));
  return !startsWithDecimal && (WIDE_DIGIT.test(label) || WIDE_POINT.test(rest));
}

function leavesOperation({ rest }: Candidate): boolean {
  return holdsOperation(rest);
}

function leavesGroup({ rest }: Candidate): boolean {
  return GROUP.test(toAscii(rest));
}

function subtracts({ number, rest }: Candidate): boolean {
  return parseFloat(toAscii(rest)) <= number;
}

function dividesExactly({ number, rest }: Candidate): boolean {
  return number % Number(toAscii(rest)) === 0;
}

/** Takes the bullets and the numbering off a whole list. */
export function removeLabels(entries: readonly Entry[], base: Base): Entry[] {
  let result = withLongDivisionsNamed(entries).map((entry) => removeSureLabels(entry, base));
  for (const style of Object.keys(DOUBTFUL_LABELS) as Style[]) {
    // Hex is grouped by spaces in too many ways for a space to mark numbering.
    if (style !== 'space' || base !== 'hex') result = removeDoubtfulLabels(result, style);
  }
  return result;
}

/** "4)128" may be problem 4 or 128 ÷ 4. It is numbering if the list has a "1)", or one such entry does not divide. */
function withLongDivisionsNamed(entries: readonly Entry[]): readonly Entry[] {
  const matches = entries.map(({ text }) => LONG_DIVISION.exec(asciiOf(text)));
  const hasOne = entries.some(({ text }) => /^1\s?\)/.test(asciiOf(text)));
  const allDivide = matches.every(
    (match) => !match || Number(match[2]?.replaceAll(',', '')) % Number(match[1]) === 0,
  );
  if (hasOne || !allDivide) return entries;
  return entries.map((entry, index) => (matches[index] ? { ...entry, cause: 'unclearNumbering' } : entry));
}

function candidateOf(entry: Entry, style: Style): Candidate[] {
  const match = !entry.label && !entry.cause && DOUBTFUL_LABELS[style].exec(asciiOf(entry.text));
  if (!match) return [];
  const label = entry.text.slice(0, match[0].length);
  if (style === 'point' && !WIDE_POINT.test(label)) return [];
  return [{ entry, label, number: Number(match[1]), rest: entry.text.slice(label.length) }];
}

function removeDoubtfulLabels(entries: readonly Entry[], style: Style): Entry[] {
  const candidates = entries.flatMap((entry) => candidateOf(entry, style));
  if (candidates.length === 0) return [...entries];
  // Order is not looked at, as a page with two columns counts down the first of them.
  const numbers = new Set(candidates.map(({ number }) => number));
  // "2. -5 + 8" is numbered like its neighbours, whose labels left no doubt and are off already.
  if (style === 'beforeMinus')
    for (const { number } of entries) if (number !== undefined) numbers.add(number);
  const inRun = candidates.filter(({ number }) => numbers.has(number - 1) || numbers.has(number + 1));
  const problems = entries.filter(({ text, cause }) => !cause && (holdsOperation(text) || isNumber(text)));
  const results = new Map<Test, boolean>();
  const evidence: Evidence = {
    count: candidates.length,
    all(test) {
      const result = results.get(test) ?? candidates.every(test);
      results.set(test, result);
      return result;
    },
    countsUp: inRun.length > candidates.length / 2,
    hasOne: numbers.has(1),
    isEverywhere: candidates.length >= problems.length,
  };

  const judged = new Map<Entry, Entry>();
  for (const candidate of candidates) {
    const { entry, rest } = candidate;
    const verdict = JUDGES[style](candidate, evidence);
    if (verdict === 'numbering') judged.set(entry, { ...entry, text: rest, label: 'number' });
    if (verdict === 'unclear') judged.set(entry, { ...entry, cause: 'unclearNumbering' });
  }
  return entries.map((entry) => judged.get(entry) ?? entry);
}
