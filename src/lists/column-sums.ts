import { asciiOf, holdsOperation, isNumber, splitAt, type Entry } from './entry.js';

/** The sign that starts a lower row of a column. Chinese worksheets put a bracket after it: "+) 128". */
const SIGN = /^([-+*x×÷/])\)?\s*/i;

/** The line that is ruled under a column. */
const RULE = /^[-_=─━―]{2,}$/;

/** The "=" before a column's answer, which may be left blank. */
const EQUALS = /^=\s*/;

/** An "=" that closes the last row. */
const CLOSING_EQUALS = /[=＝]$/;

/** An answer that is left to be filled in. */
const NO_ANSWER = /^[\s_?()]*$/;

/** What parts columns that stand side by side: a tab or a wide gap, or else one space, as a PDF leaves. */
const WIDE_GAP = /\t|(?<=[^-+*x×÷/)\s]) {2,}|(?<=--) +/gi;
const NARROW_GAP = /(?<=[^-+*x×÷/)\s]) /gi;

/** Signs that may be bullets too, and those that can be mixed in a column with only one reading. */
const BULLETS = '-*';
const SUM_SIGNS = '+-';

interface Row {
  readonly sign: string;
  readonly number: string;
}

function signedRow(text: string): Row | undefined {
  const [match, sign = ''] = SIGN.exec(asciiOf(text)) ?? [];
  const number = text.slice(match?.length);
  return match && isNumber(number.replace(CLOSING_EQUALS, '')) ? { sign, number } : undefined;
}

/** Puts column sums that stand side by side one after another. */
export function unfoldColumns(entries: readonly Entry[]): Entry[] {
  const result: Entry[] = [];
  for (let start = 0; start < entries.length;) {
    const head = entries[start] as Entry;
    const top = cellsOf(head);
    /** The cells that are this many lines below the head, if there is one for each column and all pass. */
    const below = (count: number, test: (cell: string) => unknown): string[] | undefined => {
      const entry = entries[start + count];
      const cells = entry?.line === (head.line ?? NaN) + count ? cellsOf(entry) : [];
      return cells.length === top.length && cells.every(test) ? cells : undefined;
    };
    const rows = [top];
    if (top.length > 1 && top.every(isNumber))
      for (let cells; (cells = below(rows.length, signedRow));) rows.push(cells);
    if (rows.length === 1) {
      result.push(head);
      start++;
      continue;
    }
    const isRuled = Boolean(below(rows.length, (cell) => RULE.test(asciiOf(cell))));
    // Numbers with signed rows under them start the next sums.
    const answers =
      isRuled && !below(rows.length + 2, signedRow) ? below(rows.length + 1, isNumber) : undefined;
    result.push(
      ...top.map((_, column) => ({
        ...sumOf(rows.map((cells) => cells[column] as string)),
        answer: answers?.[column],
      })),
    );
    start += rows.length + Number(isRuled) + Number(answers !== undefined);
  }
  return result;
}

function cellsOf({ text }: Entry): string[] {
  const cells = splitAt(text, WIDE_GAP);
  return cells.length > 1 ? cells : splitAt(text, NARROW_GAP);
}

function sumOf([first = '', ...lines]: readonly string[]): Entry {
  const rows = lines.flatMap((line) => signedRow(line) ?? []);
  return { text: writeSum(first, rows), cause: hasOneReading(rows) ? undefined : 'unclearColumn' };
}

/** A × or ÷ among other rows may be meant to come first, or in its turn. */
function hasOneReading(rows: readonly Row[]): boolean {
  return rows.length === 1 || rows.every(({ sign }) => SUM_SIGNS.includes(sign));
}

function writeSum(first: string, rows: readonly Row[]): string {
  return [first, ...rows.map(({ sign, number }) => `${sign.replace('-', '−')} ${number}`)].join(' ');
}

/**
 * Joins each sum that is written down the page into one entry. `typed` has the same entries with their
 * labels on, because a lower row's "- " looks like a bullet.
 */
export function joinColumns(entries: readonly Entry[], typed: readonly Entry[]): Entry[] {
  const result: Entry[] = [];
  for (let start = 0; start < entries.length;) {
    const { joined, length } = readColumn(entries, typed, start);
    result.push(...joined);
    start += length;
  }
  return result;
}

/** Reads the column that starts at an entry, or else passes on the entries that it has looked at. */
function readColumn(
  entries: readonly Entry[],
  typed: readonly Entry[],
  start: number,
): { joined: Entry[]; length: number } {
  const head = entries[start] as Entry;
  /** The text that is this many lines below the head, with no empty line between. */
  const below = (count: number): string => {
    const entry = typed[start + count];
    return head.line !== undefined && entry?.line === head.line + count ? entry.text : '';
  };
  if (RULE.test(asciiOf(head.text))) return { joined: [], length: 1 };
  if (head.cause || !isNumber(head.text)) {
    const worked = readWorking(head, below);
    if (worked) return worked;
    // A row that starts with a sign, and has no number above it, may be the rest of the line before.
    const next = head.cause ? undefined : signedRow(below(1));
    if (!next || BULLETS.includes(next.sign) || signedRow(head.text)) return { joined: [head], length: 1 };
    return { joined: [{ text: `${head.text} ${below(1)}`, cause: 'unclearColumn' }], length: 2 };
  }

  const rows: Row[] = [];
  const isBare = (count: number): boolean => isNumber(below(count)) && !entries[start + count]?.label;
  while (isBare(rows.length + 1)) rows.push({ sign: '+', number: below(rows.length + 1) });
  const unsigned = rows.length;
  for (let row; (row = signedRow(below(rows.length + 1)));) rows.push(row);

  let length = rows.length + 1;
  const isBulleted = head.label === 'bullet' && BULLETS.includes(rows[0]?.sign ?? '-');
  if (isBulleted) return { joined: [head], length: 1 };
  if (rows.length === unsigned) return { joined: entries.slice(start, start + length), length };

  const isRuled = RULE.test(asciiOf(below(length)));
  if (isRuled) length++;
  const equals = EQUALS.exec(asciiOf(below(length)))?.[0];
  const isAnswered = equals !== undefined || (isRuled && isBare(length) && !signedRow(below(length + 1)));
  const answer = isAnswered ? below(length++).slice(equals?.length) : undefined;

  // Without a ruled line, rows with no sign may be problems of their own.
  const isClear = (unsigned === 0 || isRuled) && hasOneReading(rows);
  if (!isClear) {
    const lines = rows.map((_, index) => below(index + 1));
    return { joined: [{ text: [head.text, ...lines].join(' '), cause: 'unclearColumn' }], length };
  }
  return { joined: [{ text: writeSum(head.text, rows), answer }], length };
}

/** Lines that start with "=" under a problem are its working, and the last of them is its answer. */
function readWorking(
  head: Entry,
  below: (count: number) => string,
): { joined: Entry[]; length: number } | undefined {
  if (head.cause || !holdsOperation(head.text) || asciiOf(head.text).includes('=')) return undefined;
  for (let count = 1, equals; (equals = EQUALS.exec(asciiOf(below(count)))); count++) {
    const answer = below(count).slice(equals[0].length);
    if (isNumber(answer) || NO_ANSWER.test(asciiOf(answer)))
      return { joined: [{ ...head, answer }], length: count + 1 };
  }
  return undefined;
}
