// One question, and what the pupil has made of it so far.
import type { Solution } from '../../arithmetic/solve.js';
import { accountOf, type PupilMove } from '../../judge/account.js';
import { answerOf, arrangeSteps, endOf } from '../../judge/expected-steps.js';
import { hintFor } from '../../judge/hint.js';
import { followOrCatchUp, startAttempt, type Attempt } from '../../judge/judge.js';
import { EMPTY, sameBeads, worth, type Beads } from '../../model/column.js';
import type { FrameType } from '../../model/frame-types.js';
import { stepsGiven } from '../../problems/problem.js';
import type { MoveAction } from '../actions.js';
import { playbackOf } from '../playback.js';
import { solveWith } from '../solve-settings.js';
import { beadsFor, pairOf, totalOf, type Question } from './questions.js';

export { beadsFor };

/** Milliseconds: the pause before anything is shown, how long beads are on show, and how long each row is. */
const BEATS = { ready: 1500, glance: 2500, row: 2000 };

/** How a right answer was reached. Only `alone` counts towards mastering a unit. */
type Outcome = 'alone' | 'helped' | 'not-by-rule';

export interface Work {
  readonly solution: Solution;
  readonly attempt: Attempt;
  readonly moves: readonly PupilMove[];
}

export interface Task {
  readonly question: Question;
  readonly columns: number;
  readonly frame: FrameType;
  readonly startedAt: number;
  /** There is none where the answer is a number to press. */
  readonly work?: Work;
  /** What is in the answer's box. */
  readonly typed: string;
  /** While beads or rows are being shown: which, from −1 for the pause before them, and until when. */
  readonly showing?: { readonly index: number; readonly until: number };
  /** With `how`, the pupil is shown the way. With `answer`, they are told the number to press. */
  readonly help: 'none' | 'how' | 'answer';
  /** The rules that the pupil's moves got wrong, and those that help has shown them. */
  readonly missed: readonly string[];
  readonly shown: readonly string[];
  /** How many wrong answers have been handed in. */
  readonly slips: number;
  /** What the last Check found, until the pupil does something about it. `row` is the judge's. */
  readonly refusal?: { readonly kind: 'untouched' | 'wrong'; readonly row?: number };
  readonly outcome?: Outcome;
}

export type TaskAction =
  | MoveAction
  | { readonly type: 'hint' | 'again' | 'tick' | 'hide' }
  | { readonly type: 'type'; readonly typed: string }
  /** `answer` is decimal text. Work on the beads needs none. */
  | { readonly type: 'submit'; readonly answer?: string };

export function startTask(
  question: Question,
  columns: number,
  frame: FrameType,
  isGuided: boolean,
  now: number,
): Task {
  const { ask } = question;
  return {
    question,
    columns,
    frame,
    startedAt: now,
    work: ask === 'set' || ask === 'sum' ? startWork(question, columns, frame) : undefined,
    typed: '',
    showing: isInTheHead(question) ? { index: -1, until: now + BEATS.ready } : undefined,
    help: isGuided ? 'how' : 'none',
    missed: [],
    shown: [],
    slips: 0,
  };
}

export function startWork({ problem }: Question, columns: number, type: FrameType): Work {
  const kind = { base: 'decimal', type } as const;
  const solution = solveWith({ ...kind, columns }, problem.text);
  const { steps, start } = playbackOf(solution, { given: stepsGiven(problem, solution) });
  return { solution, attempt: startAttempt([arrangeSteps(steps, start, kind)]), moves: [] };
}

export function isInTheHead({ ask }: Question): boolean {
  return ask === 'glance' || ask === 'flash';
}

export function reduceTask(task: Task, action: TaskAction, now: number): Task {
  const { work, showing, question } = task;
  if (task.outcome) return task;
  switch (action.type) {
    case 'move': {
      if (!work) return task;
      const attempt = followOrCatchUp(work.attempt, action.beads, action.input);
      const moves = [...work.moves, { ...action, ms: now - task.startedAt }];
      return withRuleShown({ ...task, work: { ...work, attempt, moves }, refusal: undefined });
    }
    case 'type':
      return work ? task : { ...task, typed: action.typed, refusal: undefined };
    case 'hint': {
      const help = work || task.help === 'none' ? 'how' : 'answer';
      return withRuleShown({ ...task, help, showing: undefined, refusal: undefined });
    }
    case 'again':
      return isInTheHead(question) ? { ...task, showing: { index: -1, until: now + BEATS.ready } } : task;
    case 'hide':
      return { ...task, showing: undefined };
    case 'tick': {
      if (!showing || now < showing.until) return task;
      const index = showing.index + 1;
      const until = now + (question.ask === 'glance' ? BEATS.glance : BEATS.row);
      return { ...task, showing: index < question.numbers.length ? { index, until } : undefined };
    }
    case 'submit':
      return work ? checkBeads(task, work) : checkNumber(task, action.answer);
  }
}

/** The frame that goes with a question that is answered by a number. Flashed rows are added up on it as they come. */
export function beadsShown({ question: { numbers }, columns, frame, showing }: Task): Beads {
  const total = totalOf(showing ? numbers.slice(0, showing.index + 1) : numbers);
  return beadsFor(total, columns, frame);
}

export function showsAnswer({ attempt: { beads, ways } }: Work): boolean {
  return sameBeads(beads, answerOf(ways[0]));
}

function withRuleShown(task: Task): Task {
  const hint = task.help !== 'none' && task.work && hintFor(task.work.attempt);
  if (!hint || hint.kind !== 'step' || task.question.ask !== 'sum') return task;
  return { ...task, shown: [...new Set([...task.shown, hint.step.rule])] };
}

function checkNumber(task: Task, answer: string | undefined): Task {
  if (answer === undefined) return { ...task, refusal: { kind: 'untouched' } };
  const seen = { ...task, showing: undefined, refusal: undefined };
  if (answer === task.question.problem.answer)
    return { ...seen, outcome: task.help === 'none' ? 'alone' : 'helped' };
  // The first wrong answer brings the way to find it, and the next the answer itself.
  const help = task.help === 'answer' || task.slips > 0 ? 'answer' : 'how';
  return { ...seen, help, typed: '', slips: task.slips + 1, refusal: { kind: 'wrong' } };
}

function checkBeads(task: Task, work: Work): Task {
  const { problem } = task.question;
  const { solution, attempt, moves } = work;
  // A second tap on Check is not a second answer.
  if (task.refusal) return task;
  if (moves.length === 0) return { ...task, refusal: { kind: 'untouched' } };
  const account = accountOf(problem.text, solution, attempt.ways[0], moves, stepsGiven(problem, solution));
  const missed = task.question.ask === 'sum' ? [...new Set([...task.missed, ...account.missed])] : [];
  if (!showsAnswer(work))
    return {
      ...task,
      missed,
      help: 'how',
      slips: task.slips + 1,
      refusal: { kind: 'wrong', row: account.slip?.row },
    };
  if (task.help !== 'none') return { ...task, missed, outcome: 'helped' };
  const isByRule = missed.length === 0 && isMadeByRule(task.question, work, account.right);
  return { ...task, missed, outcome: isByRule ? 'alone' : 'not-by-rule' };
}

/** Typing shows nothing, nor does clearing. Any other moves will do, until there is a complement to be seen in them. */
function isMadeByRule({ ask, rule }: Question, work: Work, made: readonly string[]): boolean {
  if (work.moves.some(({ input }) => input === 'typed')) return false;
  if (ask === 'sum' && wasCleared(work)) return false;
  if (rule && pairOf(rule)) return made.includes(rule);
  const steps = work.attempt.ways[0].groups.flatMap((group) => group.steps);
  const complements = steps.filter((step) => pairOf(step.rule));
  return complements.length === 0 || complements.some((step) => made.includes(step.rule));
}

/** Whether the pupil emptied the frame and then set the answer. To start again from the first number is not that. */
function wasCleared({ attempt, moves }: Work): boolean {
  const { start, groups } = attempt.ways[0];
  const kept = moves.slice(moves.findLastIndex(({ beads }) => sameBeads(beads, start)) + 1);
  if (!kept.some(({ beads }) => beads.every((column) => worth(column) === 0))) return false;
  // The rule itself may empty the frame, as it does in 9 + 1.
  const totals = [start, ...groups.map(endOf)];
  return totals.slice(1).every((after, index) => sharesABead(totals[index] as Beads, after));
}

function sharesABead(before: Beads, after: Beads): boolean {
  return before.some(({ heaven, earth }, index) => {
    const other = after[index] ?? EMPTY;
    return heaven * other.heaven > 0 || earth * other.earth > 0;
  });
}
