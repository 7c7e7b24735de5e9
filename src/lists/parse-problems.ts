import { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { check, checkBase, checkNames } from '../model/check.js';
import type { Base } from '../model/settings.js';
import { rounded, type Problem } from '../problems/problem.js';
import { checkRoundTo } from '../problems/recipe.js';
import { isAnswer, readQuestion, withPlainSigns, work, type ListOptions, type Numbers } from './answers.js';
import { splitAtGaps, splitCells } from './cells.js';
import { readColumns, unfoldColumns } from './columns.js';
import { asTyped } from './decimal-comma.js';
import { holdsOperation, matches, type Entry } from './entry.js';
import { MAX_CHARACTERS, MAX_PROBLEMS, MAX_STEPS, stepsExpected, stepsSpent } from './limits.js';
import { mistakeFor, type Cause, type Mistake } from './mistake.js';
import { withoutNumbering, withoutSureLabels } from './numbering.js';
import { nameAnswers, nameStrays, withoutKey } from './strays.js';
import { readRows } from './table.js';

type Reading = { problems: Problem[]; mistakes: Mistake[] };
type NumberedReading = Reading & { lines: number[] };

const readingWith = (...mistakes: Mistake[]): NumberedReading => ({ problems: [], lines: [], mistakes });

/**
 * Reads a list of problems, as typed or as pasted from a worksheet or a spreadsheet. Each starts from a
 * cleared frame. A list that is past a limit gives no problems and one mistake.
 */
export function parseProblems(list: string, base: Base = 'decimal', options: ListOptions = {}): Reading {
  const { problems, mistakes } = readList(list, base, options);
  return { problems, mistakes };
}

/** The same, with the line that each problem starts on. */
export function readList(list: string, base: Base, options: ListOptions): NumberedReading {
  check(typeof list === 'string', list, 'a list of problems: use text');
  checkBase(base);
  checkNames(options, ['decimalComma', 'roundTo', 'negative']);
  const { decimalComma = false, roundTo, negative = false } = options;
  checkRoundTo(roundTo, base);
  check(typeof negative === 'boolean', negative, 'a value for negative: use true or false');
  check(typeof decimalComma === 'boolean', decimalComma, 'a decimalComma: use true or false');
  // Hex is written the same way in every language.
  const numbers = { base, roundTo, negative, decimalComma: decimalComma && base !== 'hex' };

  const refusal = (cause: Cause, limit: number): NumberedReading =>
    readingWith(mistakeFor(cause, { place: 1, line: 1, text: list }, limit));
  if (list.length > MAX_CHARACTERS) return refusal('tooManyCharacters', MAX_CHARACTERS);
  const entries = readEntries(withPlainSigns(list, numbers), numbers);
  if (entries.length > MAX_PROBLEMS) return refusal('tooManyProblems', MAX_PROBLEMS);

  const reading = readingWith();
  let steps = 0;
  for (const [index, entry] of entries.entries()) {
    const question = readQuestion(entry);
    const { text, line, cause } = question;
    if (!cause && steps + stepsExpected(text) > MAX_STEPS) return refusal('tooManySteps', MAX_STEPS);
    const result = cause ?? work(text, numbers);
    if (typeof result !== 'string') steps += stepsSpent(text, result);
    if (steps > MAX_STEPS) return refusal('tooManySteps', MAX_STEPS);

    const isSolved = typeof result !== 'string' && !(result instanceof SolveError);
    const why = isSolved ? faultOf(question, result, numbers) : result;
    const shown = (isSolved ? entry.text : text).slice(0, 99);
    const where = { place: index + 1, line, text: numbers.decimalComma ? asTyped(shown, list) : shown };
    if (why) reading.mistakes.push(mistakeFor(why, where));
    else if (isSolved) {
      reading.problems.push(rounded({ text, start: '0', answer: result.value }, roundTo));
      reading.lines.push(line);
    }
  }
  return reading;
}

/** Finds where each problem starts and ends. Each step tries its layouts on the whole list. */
function readEntries(list: string, numbers: Numbers): Entry[] {
  const rows = withoutKey(readRows(list, numbers));
  const labelled = unfoldColumns(rows).flatMap(splitAtGaps).map(withoutSureLabels);
  const entries = readColumns(withoutNumbering(labelled, numbers), numbers).flatMap(splitCells);
  // Too many are refused whatever they are, and that must not take long.
  if (entries.length > MAX_PROBLEMS) return entries;
  return nameStrays(nameAnswers(entries, numbers), rows);
}

/** A quotient and a remainder: "3 r 2", "3余2", "3……2", "3 (ост. 2)". */
const WITH_REMAINDER = /^\d[\d,]* ?\(?(?:(?![a-f]\d)\p{L}[\p{L} ]{0,11}\.?|[…·・]+|\.{3,}) ?\d+\)?$/iu;

/** Why a problem that can be worked still cannot be asked. */
function faultOf({ text, label, answer }: Entry, solution: Solution, numbers: Numbers): Cause | undefined {
  const { value, remainder } = solution;
  const isAsGiven = answer === undefined || isAnswer(answer, solution, numbers);
  // Where a problem may start with a minus, only a right answer shows that a dash or a △ is a bullet.
  if (numbers.negative && matches(/^[-△▲]$/, label) && !(answer && isAsGiven)) return 'unclearSign';
  if (value.startsWith('-') && !numbers.negative) return 'negativeAnswer';
  if (value.startsWith('-') && !holdsOperation(text)) return 'negativeNumber';
  if (!isAsGiven && matches(WITH_REMAINDER, answer)) return 'remainderAnswer';
  if (remainder !== '0' && numbers.roundTo === undefined) return 'inexactAnswer';
  return isAsGiven ? undefined : 'wrongAnswer';
}
