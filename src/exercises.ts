export {
  advance,
  createGame,
  withHelp,
  type Game,
  type GameOptions,
  type Help,
} from './sessions/trainer/game.js';
export { LEVELS } from './problems/levels.js';
export type { Mistake } from './lists/mistake.js';
export { parseProblems } from './lists/parse-problems.js';
export type { Problem } from './problems/problem.js';
export { createProblems, type ProblemKind, type ProblemOptions } from './problems/create.js';
export { GRADES, type Grade } from './problems/grades.js';
export { rulesOf, type RuleName } from './problems/rule-names.js';
