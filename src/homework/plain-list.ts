// A teacher's list as a homework holds it: only the problems, with no numbering, answers or layout.
import { SolveError } from '../arithmetic/error.js';
import { MAX_STEPS, stepsExpected, stepsSpent } from '../lists/limits.js';
import { parseProblems } from '../lists/parse-problems.js';
import { check } from '../model/check.js';
import { AbacusError, catchRefusal, refuse } from '../model/error.js';
import type { ProblemOptions } from '../problems/create.js';
import { DECIMALS, rounded, solveProblem, type Problem } from '../problems/problem.js';

/** Gives a plain list that has the same answers as the one that was typed, and that a drill reads as it is marked. */
export function toPlainList(list: string, options: ProblemOptions, decimalComma?: boolean): string {
  const { base, roundTo, negative } = options;
  const { problems, mistakes } = parseProblems(list, base, { decimalComma, roundTo, negative });
  if (problems.length === 0) {
    const advice = mistakes[0]?.message.replace(/\.$/, '') ?? 'Write one on each line';
    refuse('bad-setting', list, `holds no problems to ask. ${advice}`);
  }

  const texts = problems.map(({ text }) => text.replace(/\s+/g, ' ').replace(/ ?[=＝].*/, ''));
  // Numbers that stand alone may look like numbering, until each has an equals sign.
  const forms = [texts.join('; '), texts.map((text) => `${text} =`).join('\n')];
  const answersOf = (each: readonly Problem[]): string => each.map(({ answer }) => answer).join();
  const plain = forms.find((form) => {
    const marked = catchRefusal(() => readPlainList(form, options));
    if (marked instanceof AbacusError) return false;
    return answersOf(marked) === answersOf(problems) && drillAsks(marked, form, options);
  });
  const advice = 'write each problem on a line, with = after it';
  return plain ?? refuse('bad-setting', list, `can be read in more than one way: ${advice}`);
}

/** Whether a drill that is given this list asks exactly these problems. */
export function drillAsks(problems: readonly Problem[], list: string, options: ProblemOptions): boolean {
  const { base, roundTo, negative } = options;
  return (
    JSON.stringify(parseProblems(list, base, { roundTo, negative }).problems) === JSON.stringify(problems)
  );
}

export function linesOf(plainList: string): string[] {
  return plainList.split(/; |\n/);
}

/** It needs no reader of layouts, so no later one can change what a hand-in is marked against. */
export function readPlainList(
  list: string,
  { base = 'decimal', roundTo, negative }: ProblemOptions,
): Problem[] {
  let steps = 0;
  return linesOf(list).map((text) => {
    if (steps + stepsExpected(text) > MAX_STEPS) refuse('too-long', list, 'takes too long to work');
    const solution = solveProblem(text, base, Math.max(DECIMALS, (roundTo ?? 0) + 1));
    check(!(solution instanceof SolveError), text, 'a problem that can be worked');
    check(solution.remainder === '0' || roundTo !== undefined, text, 'a problem with an exact answer');
    check(negative || !solution.value.startsWith('-'), text, 'a problem with an answer of zero or more');
    steps += stepsSpent(text, solution);
    return rounded({ text, start: '0', answer: solution.value }, roundTo);
  });
}
