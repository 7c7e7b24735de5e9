// Where the unit column stands. It follows from the questions and from the whole set, and so tells nothing of one answer.
import type { Solution } from '../../arithmetic/solve.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { resized } from '../../model/column.js';
import { MAX_COLUMNS, type Base } from '../../model/settings.js';
import { placesIn } from '../../problems/decimal-text.js';
import { placesToWork, rowsOf, type Problem } from '../../problems/problem.js';
import { solveWith, type SolveSettings } from '../solve-settings.js';
import type { Plan } from './plan.js';
import { sectionsOf } from './sections.js';

/** The fewest columns to show, and how many of them are after the point. Work that needs more gets them. */
export interface Layout {
  readonly columns: number;
  readonly decimals: number;
}

/** More columns than this are too narrow for a finger on a phone. */
const MOST_SHARED = 13;

/** A loan stands two columns before the number that calls for it. */
const LOAN_COLUMNS = 2;

const known = new WeakMap<Plan, Map<string, Layout[]>>();

/** One layout for a problem's whole section if that is narrow enough, and otherwise one width. */
export function layoutOf(problem: Problem, plan: Plan, settings: SolveSettings): Layout {
  const { problems } = plan.config;
  if (!plan.hasPoint && !plan.hasMinus)
    return { columns: Math.max(settings.columns, plan.answerFrame.beads.length), decimals: 0 };
  const index = problems.findIndex(
    ({ text, roundTo }) => text === problem.text && roundTo === problem.roundTo,
  );
  const { from = 0, to = problems.length } = sectionsOf(plan.grade).find((each) => index < each.to) ?? {};

  // Every problem of the section has to be worked to find this, so it is done once.
  const bySection = known.get(plan) ?? new Map<string, Layout[]>();
  const key = [from, settings.type, settings.multiplication, settings.division].join();
  const needs = bySection.get(key) ?? needsOf(problems.slice(from, to), plan, settings);
  known.set(plan, bySection.set(key, needs));

  const widest = Math.max(settings.columns, ...needs.map(({ columns }) => columns));
  const decimals = Math.max(...needs.map((each) => each.decimals));
  const shared = decimals + Math.max(...needs.map((each) => each.columns - each.decimals));
  return shared <= Math.max(widest, MOST_SHARED)
    ? { columns: Math.max(shared, widest), decimals }
    : { columns: widest, decimals: (needs[index - from] as Layout).decimals };
}

function needsOf(
  problems: readonly Problem[],
  { hasMinus, recipe }: Plan,
  settings: SolveSettings,
): Layout[] {
  const { base } = settings;
  const answerPlaces = Math.max(...problems.map(({ answer }) => placesIn(answer)));
  return problems.map((problem) => {
    const { columns, unit } = solveOn(problem, settings, { columns: 1, decimals: 0 });
    const decimals = Math.max(
      columns - 1 - unit,
      recipe?.decimals ?? 0,
      placesFor(problem, answerPlaces, base),
    );
    const lengths = rowsOf(problem, base)?.map((row) => row.replace(/^-|\..*/g, '').length);
    const wholes = Math.max(unit + 1, hasMinus && lengths ? Math.max(...lengths) + LOAN_COLUMNS : 0);
    return { columns: wholes + decimals, decimals };
  });
}

/** The columns after the point that a question like this may need, however its own digits fall. */
function placesFor({ text, roundTo }: Problem, answerPlaces: number, base: Base): number {
  const tokens = tokensOf(text, base);
  const signs = tokens.map(({ sign }) => sign);
  const written = [...text.matchAll(/\.(\w+)/g)].map(([, fraction]) => (fraction as string).length);
  const worked = roundTo === undefined ? answerPlaces : roundTo + 1;
  const divisor = signs.includes('÷') ? tokens[signs.lastIndexOf('÷') + 1]?.quantity : undefined;
  // The last digit of a quotient is followed by a gap, and then by its product with the divisor.
  if (divisor) return worked + 1 + divisor.digits.length;
  if (signs.includes('√') || signs.includes('∛')) return worked;
  return signs.includes('×') ? written.reduce((sum, each) => sum + each, 0) : Math.max(0, ...written);
}

/** A problem's solution, with empty columns on either side to fill a layout. */
export function solveOn(problem: Problem, settings: SolveSettings, { columns, decimals }: Layout): Solution {
  const solveIn = (width: number): Solution =>
    solveWith({ ...settings, columns: width, decimals: placesToWork(problem) }, problem.text);
  const width = Math.min(columns, MAX_COLUMNS);
  const plain = solveIn(decimals > 0 ? 1 : width);
  if (decimals === 0) return plain;
  const spare = Math.min(
    Math.max(decimals - (plain.columns - 1 - plain.unit), 0),
    MAX_COLUMNS - plain.columns,
  );
  const solution = width - spare > plain.columns ? solveIn(width - spare) : plain;
  const empty = resized([], spare);
  return {
    ...solution,
    columns: solution.columns + spare,
    steps: solution.steps.map((step) => ({ ...step, beads: [...step.beads, ...empty] })),
  };
}
