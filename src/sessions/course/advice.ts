// What the course says, as data, and which move the hand shows.
import { answerOf } from '../../judge/expected-steps.js';
import { hintFor, type Hint } from '../../judge/hint.js';
import type { Attempt } from '../../judge/judge.js';
import { worth, type Beads } from '../../model/column.js';
import { movesBetween, type Move } from '../../model/move.js';
import { toAscii } from '../../model/parse.js';
import { unitsOf } from '../../model/value.js';
import type { Intro } from './path.js';
import { pairOf, totalOf, type Question } from './questions.js';
import { isInTheHead, showsAnswer, type Task, type Work } from './task.js';

/** A sentence with no numbers in it. Its words are in `locales/en/course.ts`, under the same name. */
export type Remark =
  | Intro
  | 'askSum'
  | 'askRead'
  | 'askHidden'
  | 'askTotal'
  | 'lookWell'
  | 'howToCount'
  | 'howToCountFive'
  | 'howToReadColumns'
  | 'howToPair'
  | 'moveFirst'
  | 'pressNumber'
  | 'pressCheck'
  | 'notYet'
  | 'notThat'
  | 'useFive'
  | 'useTen'
  | 'right'
  | 'pushYourself'
  | 'useTheRule'
  | 'mastered';

export type Sentence =
  | { readonly kind: 'remark'; readonly remark: Remark }
  | { readonly kind: 'stroke'; readonly move: Move }
  /** `amount` is negative for a number that is taken away. */
  | { readonly kind: 'first' | 'next' | 'made' | 'wanted' | 'noRoom' | 'lookAt'; readonly amount: number }
  | { readonly kind: 'make' | 'shows' | 'youMade' | 'itIs'; readonly number: number }
  | { readonly kind: 'askPair' | 'pair'; readonly part: number; readonly whole: number };

export interface Advice {
  readonly sentences: readonly Sentence[];
  /** The move that the hand shows. */
  readonly move?: Move;
  /** The rule that the move belongs to. */
  readonly hint?: Hint;
}

type StepHint = Extract<Hint, { kind: 'step' }>;

export const remark = (name: Remark): Sentence => ({ kind: 'remark', remark: name });

export function adviceFor(task: Task): Advice {
  const { work, outcome, refusal } = task;
  if (outcome === 'not-by-rule') {
    const isByKeys = work?.moves.some(({ input }) => input === 'typed' || input === 'count');
    return { sentences: [remark('right'), remark(isByKeys ? 'pushYourself' : 'useTheRule')] };
  }
  if (outcome) return { sentences: [remark('right')] };
  if (!work) return { sentences: isTypedWithHelp(task) ? [remark('pressCheck')] : aboutNumber(task) };
  if (task.help === 'none') return { sentences: [refusal ? remark('moveFirst') : askingOf(task.question)] };

  const hint = wayOn(work, task.question);
  const move = hint?.moves[0];
  if (!hint || !move) return { sentences: [remark(showsAnswer(work) ? 'pressCheck' : 'notYet')] };
  const found = refusal?.kind === 'wrong' ? diagnosisOf(task, work, hint) : undefined;
  if (hint.kind === 'step') {
    const sentences = [...(found ?? []), sentenceFor(hint, work.attempt, task.question)];
    return { sentences, move, hint };
  }
  // Where a long sum went wrong is not always known, but the way back is.
  if (hint.kind === 'back' && found?.length === 1)
    return { sentences: [...found, { kind: 'stroke', move }], move };
  if (hint.kind === 'exchange') return { sentences: [exchangeOf(work.attempt.beads, move)], move };
  return { sentences: found ?? [remark('notThat'), { kind: 'stroke', move }], move };
}

/** A number to set has no rule to start again from, so wrong beads go straight to the right ones. */
function wayOn({ attempt }: Work, { ask }: Question): Hint | undefined {
  const hint = hintFor(attempt);
  if (ask !== 'set' || hint?.kind !== 'back') return hint;
  const to = answerOf(attempt.ways[0]);
  return { kind: 'back', moves: movesBetween(attempt.beads, to), to };
}

/** A complement is told by the numbers of its formula, and anything else by the finger that makes it. */
export function sentenceFor(
  { step, moves }: StepHint,
  { beads, readings }: Attempt,
  { ask }: Question,
): Sentence {
  const move = moves[0] as Move;
  const start = readings[0].position.beads;
  const isAlike = (other: Move): boolean =>
    other.column === move.column && other.to > other.from === move.to > move.from;
  // The 9 of a formula takes two fingers. It is named once, and the second finger only finishes it.
  const isFinishing = movesBetween(start, beads).some(isAlike);
  if (ask !== 'sum' || !pairOf(step.rule) || isFinishing) return { kind: 'stroke', move };
  const amount = totalOf(moves.filter(isAlike).map((each) => worthOf(each, beads.length)));
  return { kind: numberOn(beads) === numberOn(start) ? 'first' : 'next', amount };
}

/** 7 is 5 and 2, and 23 is 20 and 3. Any other number is just itself. */
export function partsOf(number: number): Sentence {
  const part = number < 10 ? 5 : number - (number % 10);
  return number > part ? { kind: 'pair', part, whole: number } : { kind: 'shows', number };
}

function askingOf({ ask, numbers }: Question): Sentence {
  const [first = 0, second = 0] = numbers;
  if (ask === 'set') return { kind: 'make', number: first };
  if (ask === 'pair') return { kind: 'askPair', part: -second, whole: first };
  if (ask === 'sum') return numbers.length === 2 ? { kind: 'first', amount: second } : remark('askSum');
  return remark(({ read: 'askRead', glance: 'askHidden', flash: 'askTotal' } as const)[ask]);
}

function aboutNumber({ question, help, refusal, showing }: Task): Sentence[] {
  const answer = totalOf(question.numbers);
  if (showing) return [remark('lookWell')];
  if (refusal?.kind === 'untouched') return [remark('pressNumber')];
  if (help === 'none') return [askingOf(question)];
  const found = refusal ? [remark('notYet')] : [];
  if (help === 'answer') return [...found, { kind: 'itIs', number: answer }];
  if (question.ask === 'pair') return [...found, remark('howToPair')];
  if (isInTheHead(question) && !refusal) return [askingOf(question)];
  return [...found, remark(answer > 9 ? 'howToReadColumns' : answer > 4 ? 'howToCountFive' : 'howToCount')];
}

/** A child who has pressed a number does not know that there is more to do. One who was told the answer must copy it first. */
function isTypedWithHelp({ question: { problem }, typed, help, showing, outcome }: Task): boolean {
  if (help === 'none' || showing || outcome) return false;
  return help === 'answer' ? toAscii(typed) === problem.answer : typed.length >= problem.answer.length;
}

/** What a wrong Check found. It names an amount only where the beads leave no doubt of it. */
function diagnosisOf({ question, refusal }: Task, { attempt }: Work, hint: Hint): Sentence[] {
  const { ask, numbers } = question;
  const total = numberOn(attempt.beads);
  if (ask === 'set')
    return [{ kind: 'youMade', number: total }, ...(hint.kind === 'step' ? [] : [askingOf(question)])];
  const [first = 0, second = 0] = numbers;
  // The pupil has stopped halfway, and the next sentence says what is left.
  if (hint.kind === 'step') {
    const from = numbers.length === 2 ? first : numberOn(attempt.readings[0].position.beads);
    const isStartOfRow = numbers.some((_, index) => totalOf(numbers.slice(0, index + 1)) === from);
    return isStartOfRow && total !== from ? [{ kind: 'made', amount: total - from }] : [remark('notYet')];
  }
  if (numbers.length === 2 && total !== first)
    return [
      { kind: 'made', amount: total - first },
      { kind: 'wanted', amount: second },
    ];
  const row = refusal?.row ? numbers[refusal.row] : undefined;
  return row === undefined ? [remark('notYet')] : [remark('notYet'), { kind: 'lookAt', amount: row }];
}

/** The right total stands on the spare beads. Halfway through an exchange it does not, and only the move is told. */
function exchangeOf(beads: Beads, move: Move): Sentence {
  if (beads.some((column) => worth(column) > 9)) return remark('useTen');
  return beads.some(({ earth }) => earth > 4) ? remark('useFive') : { kind: 'stroke', move };
}

function numberOn(beads: Beads): number {
  return Number(unitsOf(beads, 'decimal'));
}

function worthOf({ column, rack, from, to }: Move, columns: number): number {
  return (to - from) * (rack === 'heaven' ? 5 : 1) * 10 ** (columns - 1 - column);
}
