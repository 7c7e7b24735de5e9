import { plural } from '../helpers.js';

export interface Stroke {
  finger: 'thumb' | 'index' | 'middle';
  /** How many beads move. */
  beads: number;
  /** Heaven beads are above the beam, and earth beads below it. */
  rack: 'heaven' | 'earth';
  up: boolean;
  /** The column's name. It is empty where a name would mislead. */
  place: string;
  /** Whether the top heaven bead ends halfway, where it counts as ten. */
  suspends: boolean;
  /** Whether it starts there. */
  releases: boolean;
}

const FINGERS = { thumb: 'Thumb', index: 'Index finger', middle: 'Middle finger' };

/** What the tutor and the trainer share. A parameter that is text is already written out in the language. */
export const lesson = {
  /** The button that goes back one step. */
  back: 'Back',
  /** The button that plays the steps. */
  play: 'Play',
  /** The same button, while they play. */
  pause: 'Pause',
  /** The button that makes one step. */
  next: 'Next',
  /** The name of the slider that goes to any step. */
  step: 'Step',
  /** The name of the list of playing speeds. */
  speed: 'Speed',
  /** The name of the box to type a calculation in. */
  expression: 'Expression',
  /** The button that starts on what was typed. */
  work: 'Work it',
  /** Under the abacus, when it counts in sixteens. */
  inHex: 'In hex',

  /** Under the columns that stand for a number below zero. */
  roleComplement: 'complement',
  /** Under the number that is being multiplied. */
  roleMultiplicand: 'multiplicand',
  /** Under the result of a multiplication. */
  roleProduct: 'product',
  /** Under the result of a division. */
  roleQuotient: 'quotient',
  /** Under a square or cube root. */
  roleRoot: 'root',
  /** Under what is left over. */
  roleRemainder: 'remainder',
  /** Under what is left over, once it has been halved. */
  roleHalf: 'half remainder',

  /** One movement of one finger. */
  stroke: ({ finger, beads, rack, up, place, suspends, releases }: Stroke): string =>
    `${FINGERS[finger]}: ${beads} ${rack} ${plural('en', beads, { one: 'bead', other: 'beads' })} ${up ? 'up' : 'down'}${place && `, ${place}`}` +
    (suspends ? ' (the top bead stops halfway, and counts as ten)' : '') +
    (releases ? ' (the hanging bead stops counting as ten)' : ''),
  /** Another column now counts as the ones. */
  unitMoved: 'The ones column has moved, to where the answer will end.',

  /** The result. `remainder` is empty if there is none. */
  answer: ({ value, remainder }: { value: string; remainder: string }): string =>
    `The answer is ${value}${remainder && `, remainder ${remainder}`}.`,
  /** The same result again, after one in hex. */
  answerInDecimal: ({ value, remainder }: { value: string; remainder: string }): string =>
    `In decimal: ${value}${remainder && `, remainder ${remainder}`}.`,
  /** How the beads stand for −17: they show 983, which is 17 short of a loan of 1000. */
  complement: ({ shown, size, loan }: { shown: string; size: string; loan: string }): string =>
    `The frame shows a complement: ${shown} is ${size} short of the ${loan} borrowed.`,
  /** The answer is negative, and the beads show only its size. */
  keepMinus: 'The frame has no sign, so keep the minus in mind.',

  /** In practice, the learner moved the wrong beads. */
  wrongMove: 'Not that move. Follow the arrows.',
  /** Where to set a multiplicand, a dividend or the number under a root. */
  whereToStart: ({ value }: { value: string }): string =>
    `Set ${value} over the bracket. The answer’s ones will be at the ▲.`,
  /** Before a total that is not the answer yet. */
  soFar: 'So far',
  /** The name of a column, where two numbers share the frame. `role` is one of the labels above. */
  placeInNumber: ({ place, role }: { place: string; role: string }): string => `${place} of the ${role}`,
  /** The name of a column while a pupil multiplies or divides unaided, when its place is not known. */
  columnNumber: ({ number }: { number: string }): string => `column ${number} from the left`,
  /** How far the steps have got. */
  stepOf: ({ step, count }: { step: string; count: string }): string => `${step} / ${count}`,

  /** What a screen reader is given for +, and in the next eight, for the other signs. */
  sayPlus: 'plus',
  /** For −. */
  sayMinus: 'minus',
  /** For ×. */
  sayTimes: 'times',
  /** For ÷. */
  sayDividedBy: 'divided by',
  /** For =. */
  sayEquals: 'equals',
  /** For √. */
  saySquareRoot: 'the square root of',
  /** For ∛. */
  sayCubeRoot: 'the cube root of',
  /** For (. */
  sayOpenBracket: 'open bracket',
  /** For ). */
  sayCloseBracket: 'close bracket',
  /** Heard once, on first coming to the beads. The three keys are the same in every language. */
  repeatKeys: 'R repeats the problem. N reads its next row, and P the one before.',
  /** For a screen reader: the name of the list that picks the column whose beads the next buttons push. */
  fingerColumn: 'Column to push beads on',
};

export type LessonMessages = typeof lesson;
