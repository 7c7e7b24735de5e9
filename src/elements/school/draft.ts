// The form for setting homework, as data, and the homework that it comes to.
import type { Homework } from '../../homework/homework.js';
import type { FrameType } from '../../model/frame-types.js';
import type { Grade } from '../../problems/grades.js';
import { randomSeed } from '../../problems/random.js';

/** It keeps the choices that are out of sight, so that going back to one finds it as it was. */
export interface Draft {
  readonly heading: string;
  readonly what: 'sum' | 'read' | 'product' | 'quotient' | 'grade' | 'list';
  readonly rules: string;
  readonly count: number;
  readonly rows: number;
  readonly digits: number;
  /** Of a multiplier or a divisor. */
  readonly secondDigits: number;
  readonly grade: Grade;
  readonly list: string;
  readonly decimalComma: boolean;
  readonly how: 'beads' | 'keypad' | 'flash' | 'speak';
  readonly interval: number;
  readonly test: boolean;
  /** There is no limit with 0. */
  readonly minutes: number;
  readonly decimals: number;
  readonly roundTo?: number;
  readonly negative: boolean;
  /** Without these, each pupil's own. */
  readonly frame?: FrameType;
  readonly lang?: string;
  readonly seed: string;
}

export function newDraft(rules?: string): Draft {
  return {
    heading: '',
    what: 'sum',
    rules: rules ?? 'five',
    count: 10,
    rows: rules ? 3 : 5,
    digits: 2,
    secondDigits: 1,
    grade: 'kyu-10',
    list: '',
    decimalComma: false,
    how: 'beads',
    interval: 1500,
    test: false,
    minutes: 0,
    decimals: 0,
    negative: false,
    seed: randomSeed(),
  };
}

/** Beads to read can only be shown or flashed. */
export function howOf({ what, how }: Draft): Draft['how'] {
  return what === 'read' && how !== 'flash' ? 'beads' : how;
}

export function homeworkOf(draft: Draft): Homework & { readonly decimalComma?: boolean } {
  const { heading, what, interval, test, minutes, frame, lang } = draft;
  const how = howOf(draft);
  const isSeries = how === 'flash' || how === 'speak';
  // A grade brings its own manner and time.
  const manner: Homework =
    what === 'grade'
      ? {}
      : {
          present: isSeries ? how : undefined,
          interval: isSeries ? interval : undefined,
          answerBy: how === 'beads' ? undefined : 'keypad',
          timeLimit: 60 * minutes || undefined,
        };
  return { heading: heading.trim(), ...askedBy(draft), ...manner, test: test || undefined, frame, lang };
}

function askedBy(draft: Draft): Homework & { readonly decimalComma?: boolean } {
  const { what, seed, count, rows, digits, secondDigits, rules, roundTo, grade, list, decimalComma } = draft;
  const [decimals, negative] = [draft.decimals || undefined, draft.negative || undefined];
  switch (what) {
    case 'grade':
      return { grade, seed };
    case 'list':
      return { problems: list, decimalComma, roundTo, negative };
    case 'sum':
      return { seed, count, rows, digits, decimals, negative, rules: negative ? undefined : rules };
    case 'read':
      return { seed, count, digits, decimals, kind: what };
    default:
      return { seed, count, digits: `${digits}x${secondDigits}`, decimals, roundTo, kind: what };
  }
}
