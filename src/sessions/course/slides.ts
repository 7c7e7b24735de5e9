// What a pupil watches at the start of a unit: one sentence at a time, each with at most one move.
import type { Step } from '../../arithmetic/step.js';
import { hintFor } from '../../judge/hint.js';
import { followOrCatchUp, type Attempt } from '../../judge/judge.js';
import type { Beads, Column } from '../../model/column.js';
import { FRAME_TYPES, type FrameType } from '../../model/frame-types.js';
import { afterMoves, type Move } from '../../model/move.js';
import { partsOf, remark, sentenceFor, type Advice, type Sentence } from './advice.js';
import { columnsOf, type Intro, type Unit } from './path.js';
import { beadsFor, exampleOf, pairOf, totalOf, type Question } from './questions.js';
import { startWork } from './task.js';

export interface Slide extends Advice {
  /** The frame before the move. */
  readonly beads: Beads;
  /** The example that it is a part of. */
  readonly question?: Question;
  readonly isAnswered?: boolean;
  /** The column that it speaks of. */
  readonly column?: number;
}

/** What the frame shows while a unit's opening sentences are said, where that is not its first example. */
const PICTURES: Partial<Record<Intro, number>> = {
  introZero: 0,
  introFive: 5,
  introSpare: 9,
  introFiveAndMore: 6,
  introTens: 10,
  introHundreds: 100,
};

export function slidesOf(unit: Unit, frame: FrameType): Slide[] {
  const columns = columnsOf(unit);
  const examples = unit.examples.map((text) => exampleOf(unit, text));
  const [first] = examples as [Question];
  const hasSpareBeads = FRAME_TYPES[frame].earth > 4;
  const intros = unit.intro
    .filter((intro) => intro !== 'introSpare' || hasSpareBeads)
    .map((intro): Slide => ({
      sentences: [remark(intro)],
      beads: beadsFor(PICTURES[intro] ?? Number(first.problem.start), columns, frame),
      question: first.ask === 'pair' ? first : undefined,
      column: intro === 'introTens' || intro === 'introHundreds' ? 0 : undefined,
      move: intro === 'introBar' ? { column: 0, rack: 'earth', from: 0, to: 1 } : undefined,
    }));
  return [...intros, ...examples.flatMap((question) => slidesFor(question, columns, frame))];
}

function slidesFor(question: Question, columns: number, frame: FrameType): Slide[] {
  const { ask, numbers } = question;
  const total = totalOf(numbers);
  const end = { question, isAnswered: true, beads: beadsFor(total, columns, frame) };
  if (ask === 'pair') return [{ ...end, sentences: [pairSentence(question)] }];
  if (ask === 'read') return [{ ...end, sentences: [partsOf(total)] }];
  const sentence: Sentence = ask === 'set' ? partsOf(total) : { kind: 'shows', number: total };
  return [...working(question, columns, frame), { ...end, sentences: [sentence] }];
}

/** The slides follow the same hints as a pupil who is helped, so both are told the same. */
function working(question: Question, columns: number, frame: FrameType): Slide[] {
  let { attempt } = startWork(question, columns, frame);
  const slides = reasonsFor(question, attempt, frame).map((sentence): Slide => ({
    question,
    beads: attempt.beads,
    sentences: [sentence],
  }));
  let column: number | undefined;
  for (let hint = hintFor(attempt); hint?.kind === 'step'; hint = hintFor(attempt)) {
    const { beads } = attempt;
    const move = hint.moves[0] as Move;
    const reasons = hint.step.column === column ? [] : reasonsToPassOn(hint.step);
    ({ column } = hint.step);
    slides.push(...reasons.map((sentence) => ({ question, beads, sentences: [sentence] })));
    slides.push({ question, beads, move, hint, sentences: [sentenceFor(hint, attempt, question)] });
    attempt = followOrCatchUp(attempt, afterMoves(beads, [move]), 'finger');
  }
  return slides;
}

/** Why a complement is needed. It is said where the example starts with one digit that calls for one. */
function reasonsFor(
  { numbers: [, amount] }: Question,
  { ways, beads }: Attempt,
  frame: FrameType,
): Sentence[] {
  if (amount === undefined || Math.abs(amount) > 9) return [];
  // In 50 − 1 the borrow is made first, but its pair is not the reason.
  const own = ways[0].groups[0]?.steps.find(({ cause }) => !cause);
  const pair = own && pairOf(own.rule);
  if (!pair) return [];
  const reasons: Sentence[] = [{ kind: 'noRoom', amount }, pairSentence(pair)];
  // A child can see that a suanpan has the beads for 5 + 6, and must be told why they are not used.
  return hasBeadsFor(amount, beads.at(-1) as Column, frame) ? [remark('introSpare'), ...reasons] : reasons;
}

/** Why a carry or a borrow needs a complement of its own, as the ten of 49 + 1 does. */
function reasonsToPassOn({ rule, cause, column, unit }: Step): Sentence[] {
  const [whole] = (cause && pairOf(rule)?.numbers) ?? [];
  if (!whole) return [];
  const part = 10 ** (unit - column);
  return [
    { kind: 'noRoom', amount: cause === 'carry' ? part : -part },
    { kind: 'pair', part, whole: whole * part },
  ];
}

/** Whether a digit could be added by bringing beads to the bar, the spare ones too. */
function hasBeadsFor(amount: number, column: Column, frame: FrameType): boolean {
  const { heaven, earth } = FRAME_TYPES[frame];
  const fives = Math.min(Math.floor(amount / 5), heaven - column.heaven);
  return amount > 0 && amount - 5 * fives <= earth - column.earth;
}

function pairSentence({ numbers: [whole = 0, part = 0] }: Question): Sentence {
  return { kind: 'pair', part: -part, whole };
}
