import { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { check, checkBase, checkNames } from '../model/check.js';
import type { Base } from '../model/settings.js';
import { solveProblem, type Problem } from '../problems/problem.js';
import { splitAtGaps, splitCells } from './cells.js';
import { joinColumns, unfoldColumns } from './column-sums.js';
import { stepsExpected, stepsSpent } from './cost.js';
import { withDecimalPoints } from './decimal-comma.js';
import type { Entry } from './entry.js';
import { MAX_CHARACTERS, MAX_PROBLEMS, MAX_STEPS } from './limits.js';
import { readRows } from './lines.js';
import { mistakeFor, type Cause, type Mistake } from './mistake.js';
import { removeLabels } from './numbering.js';
import { hasRemainder, isAnswer, readQuestion } from './question.js';

export type { Mistake };

interface ListOptions {
  /** Whether the list writes 1,5 for one and a half, and 1.250 for 1250. */
  readonly decimalComma?: boolean;
}

/**
 * Reads a list of problems, as typed or as pasted from a worksheet or a spreadsheet. Each starts from a
 * cleared frame. A list that is past a limit gives no problems and one mistake.
 */
export function parseProblems(
  list: string,
  base: Base = 'decimal',
  options: ListOptions = {},
): { problems: Problem[]; mistakes: Mistake[] } {
  check(typeof list === 'string', list, 'a list of problems: use text');
  checkBase(base);
  checkNames(options, ['decimalComma']);
  const { decimalComma = false } = options;
  check(typeof decimalComma === 'boolean', decimalComma, 'a decimalComma: use true or false');
  // Hex is written the same way in every language.
  if (!decimalComma || base === 'hex' || list.length > MAX_CHARACTERS) return readList(list, base);

  const { text, asTyped } = withDecimalPoints(list);
  const { problems, mistakes } = readList(text, base);
  return { problems, mistakes: mistakes.map((mistake) => ({ ...mistake, text: asTyped(mistake.text) })) };
}

function readList(list: string, base: Base): ReturnType<typeof parseProblems> {
  const refusal = (cause: Cause): ReturnType<typeof parseProblems> => ({
    problems: [],
    mistakes: [mistakeFor(cause, 1, list)],
  });
  if (list.length > MAX_CHARACTERS) return refusal('tooManyCharacters');
  const entries = readEntries(list, base);
  if (entries.length > MAX_PROBLEMS) return refusal('tooManyProblems');

  const problems: Problem[] = [];
  const mistakes: Mistake[] = [];
  let steps = 0;
  for (const [index, entry] of entries.entries()) {
    const { text, answer, cause } = readQuestion(entry);
    if (cause) {
      mistakes.push(mistakeFor(cause, index + 1, text));
      continue;
    }
    if (steps + stepsExpected(text) > MAX_STEPS) return refusal('tooManySteps');
    const result = solveProblem(text, base);
    steps += stepsSpent(text, result);
    if (steps > MAX_STEPS) return refusal('tooManySteps');

    if (result instanceof SolveError) {
      mistakes.push(mistakeFor(result, index + 1, text));
      continue;
    }
    const fault = faultOf(result, answer, base);
    const shown = entry.answer && fault === 'wrongAnswer' ? `${entry.text} ${entry.answer}` : entry.text;
    if (fault) mistakes.push(mistakeFor(fault, index + 1, shown));
    else problems.push({ text, start: '0', answer: result.value });
  }
  return { problems, mistakes };
}

/** Finds where each problem starts and ends, and solves nothing. */
function readEntries(list: string, base: Base): Entry[] {
  const typed = unfoldColumns(readRows(list)).flatMap(splitAtGaps);
  return joinColumns(removeLabels(typed, base), typed).flatMap(splitCells);
}

/** Why a problem that can be worked still cannot be asked. */
function faultOf({ value, remainder }: Solution, answer: string | undefined, base: Base): Cause | undefined {
  if (value.startsWith('-')) return 'negativeAnswer';
  const isAsGiven = answer === undefined || isAnswer(answer, value, base);
  if (!isAsGiven && hasRemainder(answer)) return 'remainderAnswer';
  if (remainder !== '0') return 'inexactAnswer';
  return isAsGiven ? undefined : 'wrongAnswer';
}
