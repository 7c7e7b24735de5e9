import type { Solution } from '../arithmetic/solve.js';
import type { Step } from '../arithmetic/step.js';
import { lessonMessages } from '../locales/lesson.js';
import { pinyinOf, wordRhyme } from '../locales/rhyme.js';
import { ruleMessages } from '../locales/rules.js';
import { wordStep } from '../locales/step.js';
import type { Wording } from '../locales/translator.js';
import { hasSuspendedBead } from '../model/column.js';
import { format, fromUnits } from '../model/exact.js';
import type { FrameType, RackType } from '../model/frame-types.js';
import type { Move } from '../model/move.js';
import { unitsOf } from '../model/value.js';
import { nameColumn, type Arrangement, type Notation } from './columns.js';
import { formulaOf } from './formula.js';

/** One movement of one finger. */
export interface Stroke extends Wording {
  readonly up: boolean;
}

/** All that there is to say of one step. */
export interface Card {
  readonly formula?: string;
  /** Only readers of English and Chinese get it. */
  readonly rhyme?: Wording & { readonly pinyin: string };
  readonly task: Wording;
  readonly reasons: readonly Wording[];
  readonly strokes: readonly Stroke[];
}

/** Milliseconds to take in a card, and to read each word of it. A Chinese or Japanese character is half a word. */
const READING = { card: 800, word: 250 };

/** The card for a step. What `previous` has said already is left out. */
export function cardOf(step: Step, previous: Step | undefined, notation: Notation): Card {
  const { base, lang } = notation;
  const { task, why, sources, cause, rule } = wordStep(step, base, lang);
  const hasUnitMoved = previous && previous.rule !== 'clear' && previous.unit !== step.unit;
  // Inside a longer method, a direct move needs no words where there is something else to say.
  const isObvious = step.rule.includes('direct') && !['set', 'add', 'subtract'].includes(step.task);
  const reasons = [
    hasUnitMoved ? lessonMessages.in(lang).word('unitMoved') : undefined,
    previous?.task === step.task ? undefined : why,
    ...sources,
    cause,
    isObvious ? undefined : rule,
  ];
  const showsRhymes = /^(en|zh|cmn|yue)\b/i.test(ruleMessages.in(lang).lang);
  return {
    formula: formulaOf(step, base, lang),
    rhyme:
      step.rhyme && showsRhymes
        ? { ...wordRhyme(step.rhyme, lang), pinyin: pinyinOf(step.rhyme) }
        : undefined,
    task,
    reasons: (reasons.some(Boolean) ? reasons : [rule]).filter((reason) => reason !== undefined),
    strokes: step.rule === 'clear' ? [] : strokesOf(step.moves, step, notation),
  };
}

export function strokesOf(moves: readonly Move[], arrangement: Arrangement, notation: Notation): Stroke[] {
  return moves.map(({ column, rack, from, to }) => {
    const isHanging = (heaven: number): boolean =>
      rack === 'heaven' && hasSuspendedBead({ heaven }, notation.frame);
    // The suspended bead is halfway between a count of 1 and a count of 2.
    const change = (isHanging(to) ? 1.5 : to) - (isHanging(from) ? 1.5 : from);
    const up = isUp(rack, change);
    const wording = lessonMessages.in(notation.lang).word('stroke', {
      finger: fingerFor(rack, up, notation),
      beads: Math.ceil(Math.abs(change)),
      rack,
      up,
      place: nameColumn(arrangement, column, notation),
      suspends: isHanging(to),
      releases: isHanging(from),
    });
    return { ...wording, up };
  });
}

/** Earth beads go up to be counted, and heaven beads go down. */
export function isUp(rack: RackType, change: number): boolean {
  return rack === 'earth' ? change > 0 : change < 0;
}

/** How many fingers a frame is usually worked with. */
export function fingersFor(frame: FrameType): 2 | 3 {
  return frame === '1/4' ? 2 : 3;
}

/** The thumb raises earth beads. The index finger does the rest, unless the middle one takes the heaven beads. */
export function fingerFor(
  rack: RackType,
  up: boolean,
  { frame, fingers }: Notation,
): 'thumb' | 'index' | 'middle' {
  if (rack === 'earth') return up ? 'thumb' : 'index';
  return (fingers ?? fingersFor(frame)) === 2 ? 'index' : 'middle';
}

/** The answer, and then whatever else it takes to read it off the beads. */
export function conclusionOf(solution: Solution, { base, lang }: Notation): [Wording, ...Wording[]] {
  const { value, digits, remainder, remainderDigits, loan, steps, columns, unit } = solution;
  const translator = lessonMessages.in(lang);
  // A screen reader may pass over a hyphen.
  const write = (number: string): string => translator.number(number, { base }).replace('-', '−');
  const result = (number: string, left: string): { value: string; remainder: string } => ({
    value: write(number),
    remainder: left === '0' ? '' : write(left),
  });
  const lines: [Wording, ...Wording[]] = [translator.word('answer', result(digits, remainderDigits))];
  if (loan) {
    const shown = format(fromUnits(unitsOf(steps.at(-1)?.beads ?? [], base), columns - 1 - unit, base), base);
    lines.push(
      translator.word('complement', { shown: write(shown), size: write(digits.slice(1)), loan: write(loan) }),
    );
  } else if (value.startsWith('-')) lines.push(translator.word('keepMinus'));
  if (base === 'hex') lines.push(translator.word('answerInDecimal', result(value, remainder)));
  return lines;
}

/** How long a card takes to read, in milliseconds. */
export function readingTime({ formula = '', rhyme, task, reasons, strokes }: Card): number {
  const text = [formula, ...[rhyme, task, ...reasons, ...strokes].map((line) => line?.text)].join(' ');
  const characters = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
  const words = text.replace(characters, ' ').match(/[\p{L}\p{N}]+/gu)?.length ?? 0;
  return READING.card + READING.word * (words + (text.match(characters)?.length ?? 0) / 2);
}
