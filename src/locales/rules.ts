import type { Task } from '../arithmetic/step.js';
import { translations, type Script } from './language.js';

/** A rule's sentence, from the step's terms as they are written in the base. */
type Sentence = (...terms: [string, string, string, string]) => string;

export interface RuleWords {
  /** What the steps in hand are for, from their note. */
  readonly tasks: Record<Task, (note: string) => string>;
  /** Why the beads move as they do, by the family of the rule. */
  readonly rules: Partial<Record<string, Sentence>>;
  readonly causes: Record<'carry' | 'borrow', string>;
}

const en: RuleWords = {
  tasks: {
    set: (note) => `Set ${note}`,
    clear: (note) => `Remember ${note}`,
    add: (note) => `Add ${note}`,
    subtract: (note) => `Take away ${note}`,
    lend: (note) => `Too little to take from: borrow ${note} from nowhere`,
    widen: (note) => `Still too little: raise the loan to ${note}`,
    repay: (note) => `Pay back the ${note} borrowed`,
    multiply: (note) => `Add ${note}`,
    divide: (note) => `Divide by ${note}`,
    estimate: (note) => `Try a digit: ${note}`,
    root: (note) => `The first digit: ${note}`,
    take: (note) => `Take away ${note}`,
    lower: (note) => `${note} is too much: lower the digit`,
    restore: (note) => `Give back ${note}`,
    raise: () => 'Enough is left: raise the digit',
    halve: () => 'Halve the remainder',
    double: () => 'Double the remainder again',
  },
  rules: {
    'add-direct': (digit) => `There is room for ${digit}: move it to the beam.`,
    'add-five': (digit, up, down) => `Too few earth beads for ${digit}: add ${up} and take ${down} away.`,
    'add-ten': (digit, _, down) => `No room for ${digit}: take ${down} away and carry 1.`,
    'add-mixed': (digit, up, down) => `No room for ${digit}: add ${up}, take ${down} away and carry 1.`,
    'add-extra': (digit, _up, _down, after) =>
      `This column must not carry yet: add ${digit} with the extra beads, making ${after}.`,
    'sub-direct': (digit) => `The beads for ${digit} are at the beam: take them away.`,
    'sub-five': (digit, up, down) => `Too few earth beads to take ${digit}: add ${up} and take ${down} away.`,
    'sub-ten': (digit, up) => `Too little here to take ${digit}: borrow 1 and give ${up} back.`,
    'sub-mixed': (digit, up, down) =>
      `Too little here to take ${digit}: borrow 1, give ${up} back and take ${down} away.`,
    'sub-extra': (digit, _up, _down, after) => `Take ${digit} from the extra beads, leaving ${after}.`,
    replace: (digit, tens) =>
      `The ${digit} is used up: this column becomes the product’s first digit, ${tens}.`,
    carry: () => 'This column may carry now: take 10 away and carry 1.',
    div: (by, head, digit, left) =>
      `${head}0 ÷ ${by} is ${digit} and ${left} over: this column is ${digit}, and the next gains ${left}.`,
    'div-carry': (by, times, amount) =>
      `This column holds ${times} × ${by}: take ${amount} away and add ${times} to the quotient.`,
    zhuang: (by) => `The divisor just fails to fit: this column becomes 9, and the next gains ${by}.`,
    qiyi: (by) => `Take 1 from the quotient and give ${by} back to the next column.`,
    halve: (digit, half, spare) =>
      `Half of ${digit} is ${half}${spare === '0' ? '' : `.${spare}, so the next column gains ${spare}`}.`,
    clear: () => 'Clear the frame for the next part.',
  },
  causes: { carry: 'Now the carry. ', borrow: 'First the borrow. ' },
};

function chinese(t: Script): RuleWords {
  return {
    tasks: {
      set: (note) => t`拨入 ${note}`,
      clear: (note) => t`记住 ${note}`,
      add: (note) => t`加 ${note}`,
      subtract: (note) => t`减 ${note}`,
      lend: (note) => t`不够减，虚借 ${note}`,
      widen: (note) => t`仍不够减，虚借到 ${note}`,
      repay: (note) => t`还虚借的 ${note}`,
      multiply: (note) => t`加 ${note}`,
      divide: (note) => t`除以 ${note}`,
      estimate: (note) => t`试商：${note}`,
      root: (note) => t`首根：${note}`,
      take: (note) => t`减 ${note}`,
      lower: (note) => t`${note} 不够减，退商`,
      restore: (note) => t`加还 ${note}`,
      raise: () => t`余数够减，补商`,
      halve: () => t`余数减半`,
      double: () => t`余数加倍还原`,
    },
    rules: {
      'add-direct': (digit) => t`本档够加 ${digit}：直接拨珠靠梁。`,
      'add-five': (digit, up, down) => t`下珠不够加 ${digit}：加 ${up}，去 ${down}。`,
      'add-ten': (digit, _, down) => t`本档不够加 ${digit}：去 ${down}，进 1。`,
      'add-mixed': (digit, up, down) => t`本档不够加 ${digit}：加 ${up}，去 ${down}，进 1。`,
      'add-extra': (digit, _up, _down, after) => t`本档还不能进位：用顶底珠加 ${digit}，得 ${after}。`,
      'sub-direct': (digit) => t`本档够减 ${digit}：直接拨珠离梁。`,
      'sub-five': (digit, up, down) => t`下珠不够减 ${digit}：加 ${up}，去 ${down}。`,
      'sub-ten': (digit, up) => t`本档不够减 ${digit}：退 1，还 ${up}。`,
      'sub-mixed': (digit, up, down) => t`本档不够减 ${digit}：退 1，还 ${up}，去 ${down}。`,
      'sub-extra': (digit, _up, _down, after) => t`本档减 ${digit}，得 ${after}。`,
      replace: (digit, tens) => t`${digit} 已乘完：本档改作积的首位 ${tens}。`,
      carry: () => t`本档可以进位了：去 10，进 1。`,
      div: (by, head, digit, left) =>
        t`${head}0 ÷ ${by} 得 ${digit} 余 ${left}：本档作 ${digit}，下档加 ${left}。`,
      'div-carry': (by, times, amount) => t`本档够减 ${times} × ${by}：去 ${amount}，商加 ${times}。`,
      zhuang: (by) => t`首位相同却不够除：本档改作 9，下档加 ${by}。`,
      qiyi: (by) => t`商减 1，下档加还 ${by}。`,
      halve: (digit, half, spare) =>
        t`${digit} 的一半是 ${half}${spare === '0' ? '' : t`.${spare}，下档加 ${spare}`}。`,
      clear: () => t`清盘，再算下一部分。`,
    },
    causes: { carry: t`再进位。`, borrow: t`先退位。` },
  };
}

/** The characters of the rhymes are here too. */
export const RULE_PAIRS = '拨撥记記减減够夠虚虛还還试試余餘数數补補档檔进進顶頂离離积積却卻盘盤见見无無';

export const ruleWords = translations(en, chinese, RULE_PAIRS);
