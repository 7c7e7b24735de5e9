import { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { check, checkBase, checkNames } from '../model/check.js';
import type { Base } from '../model/settings.js';
import { roundHalfUp } from '../problems/decimal-text.js';
import { DECIMALS, rounded, solveProblem, type Problem } from '../problems/problem.js';
import { checkRoundTo } from '../problems/recipe.js';
import { readColumns, unfoldColumns } from './columns.js';
import { asTyped } from './decimal-comma.js';
import { isAnswer, matches, readQuestion, WITH_REMAINDER, type Entry } from './entry.js';
import { MAX_CHARACTERS, MAX_PROBLEMS, MAX_STEPS, stepsExpected, stepsSpent } from './limits.js';
import { mistakeFor, type Cause, type Mistake } from './mistake.js';
import {
  nameAnswers,
  namePageNumbers,
  withLoneLabelsAttached,
  withoutKey,
  withoutNumbering,
  withoutSureLabels,
} from './numbering.js';
import { readRows, splitAtGaps, splitCells } from './table.js';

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

/**
 * Reads a list of problems, as typed or as pasted from a worksheet or a spreadsheet. Each starts from a
 * cleared frame. A list that is past a limit gives no problems and one mistake.
 */
export function parseProblems(list: string, base: Base = 'decimal', options: ListOptions = {}): Reading {
  check(typeof list === 'string', list, 'a list of problems: use text');
  checkBase(base);
  checkNames(options, ['decimalComma', 'roundTo', 'negative']);
  const { decimalComma = false, roundTo, negative = false } = options;
  checkRoundTo(roundTo, base);
  check(typeof negative === 'boolean', negative, 'a value for negative: use true or false');
  check(typeof decimalComma === 'boolean', decimalComma, 'a decimalComma: use true or false');
  // Hex is written the same way in every language.
  const hasComma = decimalComma && base !== 'hex';

  const refusal = (cause: Cause): Reading => ({ problems: [], mistakes: [mistakeFor(cause, 1, 1, list)] });
  if (list.length > MAX_CHARACTERS) return refusal('tooManyCharacters');
  const entries = readEntries(list, base, hasComma);
  if (entries.length > MAX_PROBLEMS) return refusal('tooManyProblems');

  const { problems, mistakes }: Reading = { problems: [], mistakes: [] };
  let steps = 0;
  for (const [index, entry] of entries.entries()) {
    const { text, answer, cause } = readQuestion(entry);
    if (!cause && steps + stepsExpected(text) > MAX_STEPS) return refusal('tooManySteps');
    const result = cause ?? solveProblem(text, base, Math.max(DECIMALS, (roundTo ?? 0) + 1));
    if (typeof result !== 'string') steps += stepsSpent(text, result);
    if (steps > MAX_STEPS) return refusal('tooManySteps');

    const isSolved = typeof result !== 'string' && !(result instanceof SolveError);
    const why = isSolved ? faultOf(result, answer, base, options) : result;
    const shown = (isSolved ? entry.text : text).slice(0, 99);
    if (why) mistakes.push(mistakeFor(why, index + 1, entry.line, hasComma ? asTyped(shown, list) : shown));
    else if (isSolved) problems.push(rounded({ text, start: '0', answer: result.value }, roundTo));
  }
  return { problems, mistakes };
}

/** Finds where each problem starts and ends. Each step tries its layouts on the whole list. */
function readEntries(list: string, base: Base, hasComma: boolean): Entry[] {
  const rows = withoutKey(readRows(list, base, hasComma));
  const labelled = unfoldColumns(rows).flatMap(splitAtGaps).map(withoutSureLabels);
  const entries = readColumns(withLoneLabelsAttached(withoutNumbering(labelled, base)), base).flatMap(
    splitCells,
  );
  return namePageNumbers(nameAnswers(entries, base), rows);
}

/** Why a problem that can be worked still cannot be asked. */
function faultOf(
  { value, remainder }: Solution,
  answer: string | undefined,
  base: Base,
  { roundTo, negative }: ListOptions,
): Cause | undefined {
  if (value.startsWith('-') && !negative) return 'negativeAnswer';
  const isAsGiven =
    answer === undefined ||
    isAnswer(answer, roundTo === undefined ? value : roundHalfUp(value, roundTo), base);
  if (!isAsGiven && matches(WITH_REMAINDER, answer)) return 'remainderAnswer';
  if (remainder !== '0' && roundTo === undefined) return 'inexactAnswer';
  return isAsGiven ? undefined : 'wrongAnswer';
}
