// What the course teaches, in order. A unit's id is saved and linked to, so it must never change.

/** What a unit asks. A `glance` is beads that are shown and then hidden, and a `run` is a stretch of 打百子. */
export type Ask = 'set' | 'read' | 'sum' | 'pair' | 'glance' | 'flash' | 'run';

export type Family = 'beads' | 'direct' | 'places' | 'five' | 'ten' | 'mixed' | 'long';

/** A sentence that opens a unit. Its words are in `locales/en/course.ts`, under the same name. */
export type Intro =
  | 'introBar'
  | 'introZero'
  | 'introRead'
  | 'introFive'
  | 'introSpare'
  | 'introFiveAndMore'
  | 'introAdd'
  | 'introTake'
  | 'introTens'
  | 'introHundreds'
  | 'introLeftFirst'
  | 'introHead'
  | 'introPairs'
  | 'introWhichWay'
  | 'introCarryOn'
  | 'introBorrowOn'
  | 'introOneAtATime'
  | 'introRunUp'
  | 'introRunDown';

export interface Unit {
  readonly id: string;
  readonly family: Family;
  /** Its problems take turns at these. */
  readonly asks: readonly Ask[];
  /** The least and the most that a number to set or read may be. For a sum, they bound every total. */
  readonly range: readonly [least: number, most: number];
  /** The ids of the rules that it introduces. Its sums need no rule from a later unit. */
  readonly rules: readonly string[];
  readonly intro: readonly Intro[];
  /** What the pupil watches: numbers, sums, or for pairs, subtractions from the whole. */
  readonly examples: readonly string[];
  /** The most digits in a row of a sum, after the first. The default is 1. */
  readonly digits?: number;
  /** How many numbers a sum has. By default it has two, and a third once the pupil is doing well. */
  readonly rows?: number;
  /** From this unit on, a carry or a borrow may need a rule of its own. */
  readonly passesOn?: 'carry' | 'borrow';
  /** What its pairs add up to. With several, one of each pair is 5. */
  readonly wholes?: readonly number[];
  /** Whether its runs take the numbers away again. */
  readonly isDown?: boolean;
}

type Draft = Pick<Unit, 'id' | 'range' | 'examples'> & Partial<Unit>;

function family(name: Family, drafts: readonly Draft[]): Unit[] {
  return drafts.map((draft) => ({ family: name, asks: ['sum'], rules: [], intro: [], ...draft }));
}

/** `rules('add-five', 2, 1)` is `add-five-2` and `add-five-1`. */
function rules(kind: string, ...digits: number[]): string[] {
  return digits.map((digit) => `${kind}-${digit}`);
}

const NUMBERS: Partial<Unit> = { asks: ['set', 'read'] };
const PAIRS: Partial<Unit> = { asks: ['pair'], intro: ['introPairs'] };
const IN_THE_HEAD: Partial<Unit> = {
  asks: ['glance', 'glance', 'flash', 'flash', 'flash'],
  intro: ['introHead'],
  rows: 3,
};

// prettier-ignore
export const PATH: readonly Unit[] = [
  ...family('beads', [
    { id: 'set-1-4', asks: ['set'], range: [1, 4], intro: ['introBar'], examples: ['1', '3'] },
    { id: 'read-1-4', asks: ['read'], range: [0, 4], intro: ['introRead', 'introZero'], examples: ['2'] },
    { id: 'five', ...NUMBERS, range: [1, 5], intro: ['introFive', 'introSpare'], examples: ['5'] },
    { id: 'set-6-9', asks: ['set'], range: [6, 9], intro: ['introFiveAndMore'], examples: ['6', '8'] },
    { id: 'read-6-9', asks: ['read'], range: [5, 9], intro: ['introRead'], examples: ['7', '9'] },
  ]),
  ...family('direct', [
    { id: 'add-to-4', range: [1, 4], rules: rules('add-direct', 1, 2, 3), intro: ['introAdd'], examples: ['1 + 2'] },
    { id: 'take-from-4', range: [0, 4], rules: rules('sub-direct', 1, 2, 3, 4), intro: ['introTake'], examples: ['4 - 1'] },
    { id: 'add-to-9', range: [1, 9], rules: rules('add-direct', 5, 4, 6, 7, 8), examples: ['2 + 5', '1 + 7'] },
    { id: 'take-from-9', range: [0, 9], rules: rules('sub-direct', 5, 6, 7, 8, 9), examples: ['8 - 5', '9 - 7'] },
    { id: 'head-direct', ...IN_THE_HEAD, range: [1, 9], examples: ['2 + 1'] },
  ]),
  ...family('places', [
    { id: 'tens', ...NUMBERS, range: [10, 99], intro: ['introTens'], examples: ['10', '23'] },
    { id: 'hundreds', ...NUMBERS, range: [100, 999], intro: ['introHundreds'], examples: ['100', '304'] },
    { id: 'two-digits', range: [10, 99], digits: 2, rules: rules('add-direct', 9), intro: ['introLeftFirst'], examples: ['21 + 13'] },
  ]),
  ...family('five', [
    { id: 'pairs-5', ...PAIRS, range: [1, 4], wholes: [5], examples: ['5 - 4', '5 - 3'] },
    { id: 'add-five-4', range: [1, 39], rules: rules('add-five', 4), examples: ['3 + 4'] },
    { id: 'add-five-3', range: [1, 39], rules: rules('add-five', 3), examples: ['4 + 3'] },
    { id: 'add-five-2-1', range: [1, 39], rules: rules('add-five', 2, 1), examples: ['4 + 2'] },
    { id: 'sub-five-4', range: [1, 39], rules: rules('sub-five', 4), examples: ['7 - 4'] },
    { id: 'sub-five-3-2-1', range: [1, 39], rules: rules('sub-five', 3, 2, 1), examples: ['6 - 3'] },
    { id: 'five-both-ways', range: [1, 39], intro: ['introWhichWay'], examples: ['4 + 3', '7 - 3'] },
    { id: 'head-five', ...IN_THE_HEAD, range: [1, 19], examples: ['3 + 4'] },
  ]),
  ...family('ten', [
    { id: 'pairs-10', ...PAIRS, range: [1, 9], wholes: [10], examples: ['10 - 9', '10 - 7'] },
    { id: 'add-ten-9', range: [1, 49], rules: rules('add-ten', 9), examples: ['3 + 9'] },
    { id: 'add-ten-8-7', range: [1, 49], rules: rules('add-ten', 8, 7), examples: ['4 + 8'] },
    { id: 'add-ten-6-5', range: [1, 49], rules: rules('add-ten', 6, 5), examples: ['9 + 6'] },
    { id: 'add-ten-4-1', range: [1, 49], rules: rules('add-ten', 4, 3, 2, 1), examples: ['8 + 4'] },
    { id: 'sub-ten-9-8', range: [1, 49], rules: rules('sub-ten', 9, 8), examples: ['12 - 9'] },
    { id: 'sub-ten-7-5', range: [1, 49], rules: rules('sub-ten', 7, 6, 5), examples: ['11 - 7'] },
    { id: 'sub-ten-4-1', range: [1, 49], rules: rules('sub-ten', 4, 3, 2, 1), examples: ['12 - 4'] },
    { id: 'head-ten', ...IN_THE_HEAD, range: [1, 29], examples: ['3 + 9'] },
  ]),
  ...family('mixed', [
    { id: 'pairs-6-9', ...PAIRS, range: [1, 4], wholes: [6, 7, 8, 9], examples: ['6 - 5', '8 - 5'] },
    { id: 'add-mixed-6', range: [1, 49], rules: rules('add-mixed', 6), examples: ['5 + 6'] },
    { id: 'add-mixed-7-9', range: [1, 49], rules: rules('add-mixed', 7, 8, 9), examples: ['6 + 7'] },
    { id: 'sub-mixed-6', range: [1, 49], rules: rules('sub-mixed', 6), examples: ['13 - 6'] },
    { id: 'sub-mixed-7-9', range: [1, 49], rules: rules('sub-mixed', 7, 8, 9), examples: ['14 - 7'] },
    { id: 'head-mixed', ...IN_THE_HEAD, range: [1, 39], examples: ['5 + 6'] },
  ]),
  ...family('long', [
    { id: 'carry-on', range: [40, 109], passesOn: 'carry', intro: ['introCarryOn'], examples: ['49 + 1', '99 + 1'] },
    { id: 'borrow-on', range: [40, 109], passesOn: 'borrow', intro: ['introBorrowOn'], examples: ['50 - 1', '100 - 1'] },
    { id: 'long-sums', range: [1, 299], digits: 2, rows: 4, intro: ['introOneAtATime'], examples: ['36 + 27'] },
    { id: 'three-digits', range: [10, 999], digits: 3, rows: 3, intro: ['introLeftFirst'], examples: ['254 + 138'] },
    { id: 'run-up', asks: ['run'], range: [0, 666], intro: ['introRunUp'], examples: ['1 + 2 + 3'] },
    { id: 'run-down', asks: ['run'], range: [0, 666], isDown: true, intro: ['introRunDown'], examples: ['666 - 1 - 2'] },
  ]),
];

/** 打百子 adds 1, 2, 3 and so on. Each of its problems ends after one of these, at 55, 120, 210, 406 and 666. */
export const RUN_STOPS: readonly number[] = [10, 15, 20, 28, 36];

export function unitOf(id: string): Unit | undefined {
  return PATH.find((unit) => unit.id === id);
}

/** A unit, and all that come before it. */
export function unitsUpTo(unit: Unit): readonly Unit[] {
  return PATH.slice(0, PATH.indexOf(unit) + 1);
}

export function columnsOf({ range: [, most] }: Unit): number {
  return `${most}`.length;
}

/** Whether one of its problems takes as long as several of another unit's. */
export function isLong({ asks, digits = 1, rows = 2 }: Unit): boolean {
  return asks.includes('run') || digits * rows > 4;
}
