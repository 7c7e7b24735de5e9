// What a pupil watches at the start of a unit: one sentence at a time, each with at most one move.
import { hintFor } from '../../judge/hint.js';
import { followOrCatchUp } from '../../judge/judge.js';
import type { Beads } from '../../model/column.js';
import { FRAME_TYPES, type FrameType } from '../../model/frame-types.js';
import { afterMoves, type Move } from '../../model/move.js';
import { partsOf, remark, sentenceFor, type Advice, type Sentence } from './advice.js';
import { columnsOf, type Intro, type Unit } from './path.js';
import { exampleOf, pairOf, totalOf, type Question } from './questions.js';
import { beadsFor, startWork } from './task.js';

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
  const slides: Slide[] = [];
  let { attempt } = startWork(question, columns, frame);
  for (let hint = hintFor(attempt); hint?.kind === 'step'; hint = hintFor(attempt)) {
    const { beads } = attempt;
    const { rule } = hint.step;
    const move = hint.moves[0] as Move;
    const pair = pairOf(rule);
    // The reason is given once, where the example is nothing but one rule.
    if (slides.length === 0 && pair && Math.abs(question.numbers[1] ?? 0) < 10) {
      const reasons: Sentence[] = [
        { kind: 'noRoom', amount: question.numbers[1] as number },
        pairSentence(pair),
      ];
      slides.push(...reasons.map((sentence) => ({ question, beads, sentences: [sentence] })));
    }
    slides.push({ question, beads, move, hint, sentences: [sentenceFor(move, rule, attempt, question)] });
    attempt = followOrCatchUp(attempt, afterMoves(beads, [move]), 'finger');
  }
  return slides;
}

function pairSentence({ numbers: [whole = 0, part = 0] }: Question): Sentence {
  return { kind: 'pair', part: -part, whole };
}
