import { toAscii } from '../model/parse.js';
import { asciiOf, holdsOperation, isNumber, splitAt, type Entry } from './entry.js';

/** What may end a problem: a digit, a bracket, "=" or a blank. */
const END = String.raw`[\da-f)\]=_?□]`;

/** A label that can be told from a number in the middle of a line: "2. ", "(2)", "b)", "2、" or "②". */
const INNER_LABEL = String.raw`(?:\d{1,3}\.\s|\(\d{1,3}\)|(?:\d{1,3}|[a-z])[)、]|[a-z]\.\s|[①-⒛])\s{0,9}[\d(√∛]`;

/** The gaps between problems that are set side by side, each with its own label if it has one. */
const GAP = new RegExp(
  [
    // Before a label, once a problem has been seen.
    String.raw`(?<=[-+*x×/÷:√∛][^\t]{0,40}${END})\s+(?=${INNER_LABEL})`,
    // After "=" and its blank or answer, where another problem with "=" follows.
    String.raw`(?<==\s{0,9}(?:[_?□]{1,20}|\(\s{0,9}\)|[\d.]{1,20})?)[ ]+(?=(?:\d[\d.,]{0,20} ?[-+*x×/÷:]|\(\d|[√∛])[^=]{1,40}=)`,
    // Two spaces or more between a finished operation and the start of another.
    String.raw`(?<=[-+*x×/÷:] ?[\d.,]{1,20}(?: ?=[_?□() ]{0,20}[_?□)]| ?=)?) {2,}(?=\d[\d.,]{0,20} ?[-+*x×/÷:])`,
    // Before the row number of a table's second half.
    String.raw`(?<=[-+*x×/÷:√∛][^\t]{1,40}(?:\t[^\t]{0,20})?)(?<=^\d{1,3}\t.{1,80})\t(?=\d{1,3}\t[^\t]{1,20}[-+*x×/÷:])`,
  ]
    .map((gap) => String.raw`(?=\s)(?<!\s)${gap}`)
    .join('|'),
  'gi',
);

/**
 * Tabs between two cells. A tab beside a lone sign or before a blank is only a space, so that
 * "36⇥+⇥75⇥=⇥___" stays whole.
 */
const TABS = /(?=\t)(?<![-+*x×/÷:(√∛\t] {0,9})\t\s*(?=[\p{L}\d.√∛[]|\(\s{0,9}[^\s)]|-\d)(?!x[\s\d])/giu;

/** A Chinese list's comma, any comma with a space after it, or a Latin one after "=" or a blank. */
const LIST_COMMA = /、|[,،](?:\s+|$)|(?<=[=)_?□]),/g;

/** A number such as "1, 234" or "15, 000", which may be one number with a stray space. */
const SPACED_THOUSANDS = /^\d{1,2}[,،] \d{3}(?![\d,])|\d[,،] 0\d\d/;

const COMMA = /,/g;

/** The sign of a negative answer. */
const MINUS = /^[-−]/;

/** A comma before three digits, as in a number's groups. */
const GROUP_COMMA = /,\d{3}(?!\d)/;

/** Parts problems that share a line, before their labels are judged. */
export function splitAtGaps(entry: Entry): Entry[] {
  const pieces = entry.cause ? [] : splitAt(entry.text, GAP);
  return pieces.length > 1 ? pieces.map((text) => ({ text })) : [entry];
}

/** Parts an entry with no label at its tabs and commas. A number in the cell after a sum is its answer. */
export function splitCells(entry: Entry): Entry[] {
  if (entry.cause) return [entry];
  const cells = splitAt(entry.text, TABS);
  if (cells.length < 2) return splitAtCommas(entry);

  const entries: Entry[] = [];
  for (const text of cells) {
    const last = entries.at(-1);
    const isAnswer =
      last !== undefined &&
      last.answer === undefined &&
      isNumber(text.replace(MINUS, '')) &&
      (holdsOperation(last.text) || (entry.label !== undefined && last.text === text));
    if (isAnswer) entries[entries.length - 1] = { ...last, answer: text };
    else entries.push({ text });
  }
  return entries.flatMap(splitAtCommas);
}

function splitAtCommas(entry: Entry): Entry[] {
  if (SPACED_THOUSANDS.test(asciiOf(entry.text))) return [{ ...entry, cause: 'unclearComma' }];
  const pieces = splitAt(entry.text, LIST_COMMA);
  const [first = entry.text] = pieces;
  // A title with a comma in it is one mistake and not several.
  if (pieces.length > 1 && !pieces.every((text) => isNumber(text) || holdsOperation(text))) return [entry];
  return (pieces.length > 1 ? pieces.map((text) => ({ text })) : [{ ...entry, text: first }]).flatMap(
    splitAtTightCommas,
  );
}

/** A comma with no space parts two sums only if it is a Chinese one that cannot be marking thousands. */
function splitAtTightCommas(entry: Entry): Entry[] {
  const pieces = splitAt(entry.text, COMMA);
  if (pieces.length < 2 || !pieces.every(holdsOperation)) return [entry];
  const isWide = !entry.text.includes(',');
  const mayGroup = GROUP_COMMA.test(toAscii(entry.text));
  if (isWide && !mayGroup) return pieces.map((text) => ({ text }));
  return !isWide && mayGroup ? [entry] : [{ ...entry, cause: 'unclearComma' }];
}
