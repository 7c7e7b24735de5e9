import { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { tokensOf } from '../arithmetic/tokens.js';
import { check, checkBase, checkNames } from '../model/check.js';
import type { Base } from '../model/settings.js';
import { rounded, type Problem } from '../problems/problem.js';
import { checkRoundTo } from '../problems/recipe.js';
import { isAnswer, withPlainSigns, work, type Numbers } from './answers.js';
import { readColumns, unfoldColumns } from './columns.js';
import { asTyped } from './decimal-comma.js';
import { matches, readQuestion, WITH_REMAINDER, type Entry } from './entry.js';
import { nameGrids } from './grid.js';
import { MAX_CHARACTERS, MAX_PROBLEMS, MAX_STEPS, stepsExpected, stepsSpent } from './limits.js';
import { mistakeFor, type Cause, type Mistake } from './mistake.js';
import {
  nameAnswers,
  nameSigns,
  withLoneLabelsAttached,
  withoutKey,
  withoutNumbering,
  withoutSureLabels,
} from './numbering.js';
import { nameStrays } from './strays.js';
import {
  readRows,
  splitAtGaps,
  splitCells,
  withoutAnswersToUnfinished,
  withRightSignedAnswer,
} from './table.js';

export type { Mistake };

interface ListOptions {
  /** Whether the list writes 1,5 for one and a half, and 1.250 for 1250. */
  readonly decimalComma?: boolean;
  /** From 0 to 6: the places that every answer is rounded to, half up. */
  readonly roundTo?: number;
  /** Whether an answer may be below zero. */
  readonly negative?: boolean;
}

interface Reading {
  problems: Problem[];
  mistakes: Mistake[];
}

interface NumberedReading extends Reading {
  lines: number[];
}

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
  const hasComma = decimalComma && base !== 'hex';
  const numbers = { base, roundTo, negative };

  const refusal = (cause: Cause): NumberedReading => ({
    problems: [],
    lines: [],
    mistakes: [mistakeFor(cause, 1, 1, list)],
  });
  if (list.length > MAX_CHARACTERS) return refusal('tooManyCharacters');
  const entries = readEntries(withPlainSigns(list, numbers), numbers, hasComma);
  if (entries.length > MAX_PROBLEMS) return refusal('tooManyProblems');

  const { problems, lines, mistakes }: NumberedReading = { problems: [], lines: [], mistakes: [] };
  let steps = 0;
  for (const [index, entry] of entries.entries()) {
    const { text, answer, cause } = readQuestion(entry);
    if (!cause && steps + stepsExpected(text) > MAX_STEPS) return refusal('tooManySteps');
    const result = cause ?? work(text, numbers);
    if (typeof result !== 'string') steps += stepsSpent(text, result);
    if (steps > MAX_STEPS) return refusal('tooManySteps');

    const isSolved = typeof result !== 'string' && !(result instanceof SolveError);
    const why = isSolved ? faultOf(text, result, answer, numbers) : result;
    const shown = (isSolved ? entry.text : text).slice(0, 99);
    if (why) mistakes.push(mistakeFor(why, index + 1, entry.line, hasComma ? asTyped(shown, list) : shown));
    else if (isSolved) {
      problems.push(rounded({ text, start: '0', answer: result.value }, roundTo));
      lines.push(entry.line);
    }
  }
  return { problems, lines, mistakes };
}

/** Finds where each problem starts and ends. Each step tries its layouts on the whole list. */
function readEntries(list: string, numbers: Numbers, hasComma: boolean): Entry[] {
  const rows = withoutKey(readRows(list, numbers, hasComma));
  const labelled = unfoldColumns(nameGrids(rows, numbers), numbers)
    .flatMap(splitAtGaps)
    .map(withoutSureLabels);
  const joined = readColumns(withLoneLabelsAttached(withoutNumbering(labelled, numbers)), numbers);
  const entries = withoutAnswersToUnfinished(joined, numbers)
    .map((entry) => withRightSignedAnswer(entry, numbers))
    .flatMap(splitCells);
  // Too many are refused whatever they are, and that must not take long.
  if (entries.length > MAX_PROBLEMS) return entries;
  return nameSigns(nameStrays(nameAnswers(entries, numbers), rows), numbers);
}

/** Why a problem that can be worked still cannot be asked. */
function faultOf(
  text: string,
  solution: Solution,
  answer: string | undefined,
  numbers: Numbers,
): Cause | undefined {
  const { value, remainder } = solution;
  if (value.startsWith('-') && !numbers.negative) return 'negativeAnswer';
  if (value.startsWith('-') && isLoneNumber(text, numbers.base)) return 'negativeNumber';
  const isAsGiven = answer === undefined || isAnswer(answer, text, solution, numbers);
  if (!isAsGiven && matches(WITH_REMAINDER, answer)) return 'remainderAnswer';
  if (remainder !== '0' && numbers.roundTo === undefined) return 'inexactAnswer';
  return isAsGiven ? undefined : 'wrongAnswer';
}

/** Whether it is one number, with nothing but brackets or a sign. */
function isLoneNumber(text: string, base: Base): boolean {
  return tokensOf(text, base).filter(({ sign }) => !sign || sign === '√' || sign === '∛').length === 1;
}
