import { familyOf } from '../arithmetic/rhymes.js';
import type { Source, Step, Task } from '../arithmetic/step.js';
import { digitsIn } from '../model/exact.js';
import type { Base } from '../model/settings.js';
import { lessonMessages } from './lesson.js';
import { ruleMessages, type RuleMessages } from './rules.js';
import type { Translator, Wording } from './translator.js';

/** The sentences of a step's card, in the order that they are read. */
interface StepWording {
  readonly task: Wording;
  /** Why the task is done, where that is not plain. */
  readonly why?: Wording;
  /** Where the numbers come from that are neither on the frame nor in the question. */
  readonly sources: readonly Wording[];
  /** That the step is its neighbour's carry or borrow. */
  readonly cause?: Wording;
  readonly rule?: Wording;
}

const TASKS = {
  set: 'taskSet',
  clear: 'taskClear',
  add: 'taskAdd',
  subtract: 'taskSubtract',
  lend: 'taskLend',
  widen: 'taskWiden',
  repay: 'taskRepay',
  multiply: 'taskMultiply',
  divide: 'taskDivide',
  estimate: 'taskEstimate',
  root: 'taskRoot',
  take: 'taskTake',
  lower: 'taskLower',
  restore: 'taskRestore',
  raise: 'taskRaise',
  halve: 'taskHalve',
  double: 'taskDouble',
} as const;

const WHYS: Partial<Record<Task, keyof RuleMessages & `why${string}`>> = {
  multiply: 'whyMultiply',
  estimate: 'whyEstimate',
  root: 'whyRoot',
  restore: 'whyRestore',
  halve: 'whyHalve',
};

const CAUSES = { carry: 'isCarry', borrow: 'isBorrow' } as const;

export function wordStep(step: Step, base: Base, tag: string): StepWording {
  const translator = ruleMessages.in(tag);
  const write = (text: string): string =>
    text.replace(/[\d.]+/g, (number) => translator.number(number, { base }));
  const note = write(step.sources.find((source) => source.kind === 'revised')?.working ?? step.note);
  const why = WHYS[step.task];
  return {
    task: translator.word(step.rule === 'clear-digit' ? 'taskClearDigit' : TASKS[step.task], { note }),
    why: why && translator.word(why),
    sources: [
      ...step.sources.map((source) => wordSource(source, step, write, tag)),
      wordTermSource(step, (term) => write(digitsIn(term, base)), translator),
    ].filter((source) => source !== undefined),
    cause: step.cause && translator.word(CAUSES[step.cause]),
    rule: wordRule(step, base, translator),
  };
}

function wordSource(
  source: Source,
  step: Step,
  write: (text: string) => string,
  tag: string,
): Wording | undefined {
  const translator = ruleMessages.in(tag);
  switch (source.kind) {
    case 'earlier':
      return translator.word('fromEarlier', { number: write(source.number) });
    case 'complement': {
      const { shown, size, loan } = source;
      return lessonMessages
        .in(tag)
        .word('complement', { shown: write(shown), size: write(size), loan: write(loan) });
    }
    case 'root':
      return translator.word('fromRoot', { digits: write(source.digits) });
    case 'cubeDivisor':
      return translator.word('fromCubeDivisor', {
        root: write(source.root),
        working: write(`3 × ${source.root}² = ${source.divisor}`),
      });
    case 'halfSquare':
      return translator.word('fromHalfSquare');
    case 'rounded':
      return translator.word('fromRounding', { head: write(source.head), rounded: write(source.rounded) });
    case 'head': {
      const { number, reach } = source;
      const unseen = step.column + reach - (step.beads.length - 1);
      if (unseen <= 0) return undefined;
      return translator.word('fromShift', { shown: write(number.slice(0, -unseen)), number: write(number) });
    }
    case 'fits':
      return translator.word('fromFit', { digit: write(source.digit) });
    case 'revised':
      return translator.word('fromRevision', { from: write(source.from), to: write(source.to) });
  }
}

/** Two kinds of step bring in a number by their rule, and not by their note. */
function wordTermSource(
  { task, rule, terms: [first = 0, second = 0] }: Step,
  write: (term: number) => string,
  translator: Translator<RuleMessages>,
): Wording | undefined {
  if (familyOf(rule) === 'div')
    return translator.word('fromShift', { shown: write(second), number: write(10 * second) });
  return task === 'widen' && first > 1 ? translator.word('fromLoan', { digit: write(first) }) : undefined;
}

/** A step's terms are a plain list, whose meaning depends on the rule. Here they get their names. */
function wordRule(step: Step, base: Base, translator: Translator<RuleMessages>): Wording | undefined {
  const write = (digits: string): string => translator.number(digits, { base });
  const terms = step.terms.map((term) => digitsIn(term, base));
  const [first = '', second = '', third = '', fourth = ''] = terms.map(write);
  const unlessZero = (term: string): string => (term === write('0') ? '' : term);
  const apart = step.moves.every(({ column }) => column === step.column);
  const sum = { digit: first, plus: second, minus: third, result: fourth, apart };

  switch (familyOf(step.rule)) {
    case 'add-direct':
      return translator.word('addDirect', sum);
    case 'add-five':
      return translator.word('addFive', sum);
    case 'add-ten':
      return translator.word('addTen', sum);
    case 'add-mixed':
      return translator.word('addMixed', sum);
    case 'add-extra':
      return translator.word('addExtra', sum);
    case 'sub-direct':
      return translator.word('subtractDirect', sum);
    case 'sub-five':
      return translator.word('subtractFive', sum);
    case 'sub-ten':
      return translator.word('subtractTen', sum);
    case 'sub-mixed':
      return translator.word('subtractMixed', sum);
    case 'sub-extra':
      return translator.word('subtractExtra', sum);
    case 'replace':
      return translator.word('replaceDigit', { digit: first, tens: second });
    case 'replace-remember':
      return translator.word('replaceAndRemember', { digit: first, tens: second });
    case 'clear-digit':
      return translator.word('clearDigit', { digit: first });
    case 'carry':
      return translator.word('carryNow');
    case 'div':
      return translator.word('divideHead', {
        divisor: first,
        head: second,
        dividend: write(`${terms[1]}0`),
        digit: third,
        remainder: unlessZero(fourth),
      });
    case 'div-carry':
      return translator.word('divideCarry', { divisor: first, times: second, amount: third });
    case 'zhuang':
      return translator.word('divideEqualHeads', { divisor: first });
    case 'qiyi':
      return translator.word('divideLower', { divisor: first });
    case 'halve': {
      const spare = unlessZero(third);
      const half = spare ? write(`${terms[1]}.${terms[2]}`) : second;
      return translator.word('halveDigit', { digit: first, half, spare });
    }
    case 'clear':
      return translator.word('clearFrame');
    default:
      return undefined;
  }
}
