// Several problems on one line.
import type { Base } from '../model/settings.js';
import { holdsOperation, isNumber, matches, splitAt, type Entry } from './entry.js';
import { isRight, isStray } from './question.js';

const SIGN = '[-+*x×/÷:]';
const NEXT_PROBLEM = String.raw`\d[\d.,]{0,20} ?${SIGN}`;

/** A label that can be told from a number in the middle of a line: "2. ", "(2)", "b)", "2、" or "②". */
const INNER_LABEL = String.raw`(?:\d{1,3}\.\s|\(\d{1,3}\)|(?:\d{1,3}|[a-z])[)、]|[a-z]\.\s|[①-⒛])\s{0,9}[\d(√∛]`;

/** The gaps between problems that are set side by side, each with its own label if it has one. */
const GAP = new RegExp(
  [
    // Before a label, once a problem has been seen.
    String.raw`(?<=[-+*x×/÷:√∛][^\t]{0,40}[\da-f)\]=_?□])\s+(?=${INNER_LABEL})`,
    // After "=" and its blank or answer, where another problem with "=" follows.
    String.raw`(?<==\s{0,9}(?:[_?□]{1,20}|\(\s{0,9}\)|[\d.]{1,20})?) +(?=(?:${NEXT_PROBLEM}|\(\d|[√∛])[^=]{1,40}=)`,
    // Two spaces or more between a finished operation and the start of another.
    String.raw`(?<=${SIGN} ?[\d.,]{1,20}(?: ?=[_?□() ]{0,20}[_?□)]| ?=)?) {2,}(?=${NEXT_PROBLEM})`,
    // Before the row number of a table's second half.
    String.raw`(?<=[-+*x×/÷:√∛][^\t]{1,40}(?:\t[^\t]{0,20})?)(?<=^\d{1,3}\t.{1,80})\t(?=\d{1,3}\t[^\t]{1,20}${SIGN})`,
  ]
    .map((gap) => String.raw`(?=\s)(?<!\s)${gap}`)
    .join('|'),
  'gi',
);

/** Tabs between two cells. One beside a lone sign or before a blank is only a space, as in "36⇥+⇥75⇥=⇥___". */
const TABS = /(?=\t)(?<![-+*x×/÷:(√∛\t] {0,9})\t\s{0,99}(?=[\p{L}\d.√∛[]|\(\s{0,9}[^\s)]|-\d)(?!x[\s\d])/giu;

/** Parts problems that share a line, before their labels are judged. */
export function splitAtGaps(entry: Entry): Entry[] {
  const pieces = entry.cause ? [] : splitAt(entry.text, GAP);
  return pieces.length > 1 ? pieces.map((text) => ({ text, line: entry.line })) : [entry];
}

/** Parts an entry at its tabs and commas. Of the numbers in the cells after a problem, the first is its answer. */
export function splitCells(entry: Entry): Entry[] {
  if (entry.cause || entry.answer || (isStray(entry.text) && !matches(/\d/, entry.text))) return [entry];
  const entries: Entry[] = [];
  for (const text of splitAt(entry.text, TABS)) {
    const last = entries.at(-1);
    const isSetAgain = entry.label !== undefined && last?.text === text;
    if (last && isNumber(text.replace(/^[-−]/, '')) && (holdsOperation(last.text) || isSetAgain))
      entries[entries.length - 1] = { ...last, answer: last.answer ?? text };
    else entries.push({ ...entry, text });
  }
  return entries.flatMap(splitAtCommas);
}

/** How many of the first ten entries have their right answer, which is the best evidence of a layout. */
export function countRight(entries: readonly Entry[], base: Base): number {
  return entries.slice(0, 10).filter((entry) => isRight(splitCells(entry)[0] ?? entry, base)).length;
}

function splitAtCommas(entry: Entry): Entry[] {
  // "1, 234" or "15, 000" may be one number with a stray space.
  if (matches(/^\d{1,2}[,،] \d{3}(?![\d,])|\d[,،] 0\d\d/, entry.text))
    return [{ ...entry, cause: 'unclearComma' }];
  // A Chinese list's comma, any comma with a space after it, or a Latin one after "=" or a blank.
  const pieces = splitAt(entry.text, /、|[,،](?:\s+|$)|(?<=[=)_?□]),/g);
  // A title with a comma in it is one mistake and not several.
  const isList = pieces[0] && pieces.every((text) => isNumber(text) || holdsOperation(text));
  if (!isList || isStray(entry.text)) return [entry];
  const answer = pieces[1] ? undefined : entry.answer;
  return pieces.flatMap((text) => splitTight({ ...entry, text, answer }));
}

/** A comma or one space between two operations may be inside a number: "36+75,48+27", "136 + 175 248 + 127". */
function splitTight(entry: Entry): Entry[] {
  const { text, answer } = entry;
  const areProblems = (pieces: string[]): boolean => pieces.length > 1 && pieces.every(holdsOperation);
  if (!answer && !matches(/= ?\d/, text) && areProblems(text.split(/(?<=\d) (?=[1-9]\d\d)/)))
    return [{ ...entry, cause: 'unclearSpace' }];
  const pieces = splitAt(text, /,/g);
  const isWide = !text.includes(',');
  const mayGroup = matches(/,\d{3}(?!\d)/, text);
  if (!areProblems(pieces) || (mayGroup && !isWide)) return [entry];
  if (mayGroup || !isWide) return [{ ...entry, cause: 'unclearComma' }];
  return pieces.map((piece) => ({ ...entry, text: piece }));
}
