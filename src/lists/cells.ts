// Problems and answers that share a line, with tabs, gaps or commas between them.
import { isAnswer, readQuestion, work, type Numbers } from './answers.js';
import { holdsOperation, isAmount, isNumber, isStray, matches, named, splitAt, type Entry } from './entry.js';
import { stepsExpected } from './limits.js';

/** A label that can be told from a number inside a line: "2. ", "(2)", "b)", "2、" or "②". */
const INNER_LABEL = String.raw`(?:\d{1,3}\.\s|\(\d{1,3}\)|(?:\d{1,3}|[a-z])[)、]|[a-z]\.\s|[①-⒛])\s{0,9}[\d(√∛]`;
const PROBLEM_END = String.raw`[-+*x×/÷:√∛][^\t]{0,40}[\da-f)\]=_?□]`;
const NEXT_PROBLEM = String.raw`\d[\d.,]{0,20} ?[-+*x×/÷:]`;
const GAPS = [
  String.raw`(?<=${PROBLEM_END}|[.)] \d{1,20})\s+(?=${INNER_LABEL}|(?<=\t)\d{1,3} ?[-.:] ?${NEXT_PROBLEM})`, // (1) 36+75 (2) 48+27, or 1.36+75⇥2.48+27
  String.raw`(?<==\s{0,9}(?:[_?□]{1,20}|\(\s{0,9}\)|-?[\d.]{1,20})?) +(?=${NEXT_PROBLEM}[^=]{1,40}=)`, // 36+75= 48+27=
  String.raw`(?<=[-+*x×/÷:] ?[\d.,]{1,20}) {2,}(?=${NEXT_PROBLEM})`, // the same with no "=", and a wide gap
  String.raw`(?<== ?-[\d.]{1,20}) +(?=-${NEXT_PROBLEM}[^=]{1,40}=)`, // 2-5=-3 -4+9=5
];
const GAP = new RegExp(String.raw`(?=\s)(?<!\s)(?:${GAPS.join('|')})`, 'gi');

/** Tabs between two cells. One beside a lone sign or before a blank is only a space, as in "36⇥+⇥75⇥=⇥___". */
const TABS = /(?=\t)(?<![-+*x×/÷:(√∛\t] {0,9})\t\s{0,99}(?=[\p{L}\d.√∛[]|\(\s{0,9}[^\s)]|-\d)(?!x[\s\d])/giu;

/** Parts problems that share a line, before their labels are judged. */
export function splitAtGaps(entry: Entry): Entry[] {
  const pieces = splitAt(entry.text, GAP);
  return pieces[1] && !entry.cause ? pieces.map((text) => ({ text, line: entry.line })) : [entry];
}

/** Parts an entry at its tabs and commas. Of the numbers in the cells after a problem, the first is its answer. */
export function splitCells(entry: Entry): Entry[] {
  const cells = splitAt(entry.text, TABS);
  const isTitled = isStray(cells[0]) && !cells.slice(1).some(holdsOperation);
  if (entry.cause || entry.answer || isTitled) return [entry];
  // A number in the second of two cells is the answer, even if it has a sign or the question ends on one.
  const [text = '', answer, more] = splitAt(entry.text, /\t/g);
  if (holdsOperation(text) && isAmount(answer) && !more) return splitAtCommas({ ...entry, text, answer });
  const entries: Entry[] = [];
  for (const text of cells) {
    const last = entries.at(-1);
    const isAsked = holdsOperation(last?.text) || (entry.label !== undefined && last?.text === text);
    if (last && isAsked && isAmount(text)) entries.splice(-1, 1, { ...last, answer: last.answer ?? text });
    else entries.push({ ...entry, text });
  }
  return entries.flatMap(splitAtCommas);
}

function splitAtCommas(entry: Entry): Entry[] {
  // "1, 234" or "15, 000" may be one number with a stray space.
  if (matches(/^\d{1,2}[,،] \d{3}(?![\d,])|\d[,،] 0\d\d/, entry.text)) return [named(entry, 'unclearComma')];
  // A Chinese list's comma, any comma with a space after it, or a Latin one after "=" or a blank.
  const loose = splitAt(entry.text, /、|[,،](?:\s+|$)|(?<=[=)_?□]),/g);
  // A full-width comma has its space built in, so between two operations it parts them too.
  const pieces = loose.flatMap((text) => {
    const parts = text.split(/，(?!\p{Nd}{3}(?!\p{Nd}))/u);
    return parts.every(holdsOperation) ? parts : text;
  });
  // A title with a comma in it is one mistake and not several.
  const isList = pieces[0] && pieces.every((text) => isNumber(text) || holdsOperation(text));
  if (!isList || isStray(entry.text)) return [entry];
  // Numbers that are numbered as one may be a sum.
  if (entry.number && pieces[1] && pieces.every(isNumber)) return [named(entry, 'unclearColumn')];
  const answer = pieces[1] ? undefined : entry.answer;
  return pieces.map((text) => ({ ...entry, text, answer, cause: doubtOf(text, answer) }));
}

/** A comma or a space between two operations may be inside a number: "36+75,48+27", "136 + 175 248 + 127". */
function doubtOf(text: string, answer?: string): Entry['cause'] {
  const parts = (mark: RegExp): boolean => mark.test(text) && text.split(mark).every(holdsOperation);
  const isAnswered = answer || matches(/= ?\d/, text);
  // In "36 + 75   /2", the 2 may be the marks that it is worth.
  const hasMarks = matches(/\d(?:\s{2,99}|\t)\/\d\d?$/, text);
  if (!isAnswered && (hasMarks || parts(/(?<=\d) +(?=[1-9]\d\d)/))) return 'unclearSpace';
  return parts(/，|,(?!\d{3}(?!\d))/) ? 'unclearComma' : undefined;
}

/** How many of the first ten entries have their right answer, which is the best evidence of a layout. */
export function countRight(entries: Entry[], numbers: Numbers): number {
  return entries.slice(0, 10).filter((entry) => {
    const { text, answer, cause } = readQuestion(splitCells(entry)[0] ?? entry);
    // A huge product is not worked only to try a layout.
    if (cause || answer === undefined || stepsExpected(text) > 500) return false;
    const result = work(text, numbers);
    return 'value' in result && isAnswer(answer, result, numbers);
  }).length;
}
