import type { Task } from '../arithmetic/step.js';
import { translations, type Script } from './language.js';

/** A rule's sentence, from the step's terms as they are written in the base. */
type Sentence = (terms: Terms, apart: boolean) => string;

export type Terms = [string, string, string, string];

interface RuleWords {
  /** What the steps in hand are for, from their note. */
  readonly tasks: Record<Task, (note: string) => string>;
  /** Why a task is done, where that is not plain. */
  readonly reasons: Partial<Record<Task, string>>;
  /** Why the beads move as they do, by the family of the rule. A carry or borrow may be a step `apart`. */
  readonly rules: Partial<Record<string, Sentence>>;
  readonly causes: Record<'carry' | 'borrow', string>;
}

const carry = (apart: boolean): string => (apart ? 'carry 1 in the next step' : 'carry 1');
const borrow = (apart: boolean): string => (apart ? 'with the 1 just borrowed,' : 'borrow 1 and');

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
    double: () => 'Double what is left, to undo the halving',
  },
  reasons: {
    multiply: 'A product takes two columns, one further right for each later digit.',
    estimate: 'Divide the heads of the remainder and the divisor, and keep to one digit.',
    root: 'Group the digits from the point: in twos for √, in threes for ∛.',
    restore: 'With the digit one less, this was taken too much.',
    halve: 'The root so far can then be the divisor, and not twice it.',
  },
  rules: {
    'add-direct': ([digit]) => `There is room for ${digit}: move its beads to the beam.`,
    'add-five': ([digit, up, down]) => `Too few earth beads for ${digit}: add ${up} and take ${down} away.`,
    'add-ten': ([digit, , down], apart) => `No room for ${digit}: take ${down} away and ${carry(apart)}.`,
    'add-mixed': ([digit, up, down], apart) =>
      `No room for ${digit}: add ${up}, take ${down} away and ${carry(apart)}.`,
    'add-extra': ([digit, , , after]) =>
      `This column must not carry yet: add ${digit} with the extra beads, making ${after}.`,
    'sub-direct': ([digit]) => `The beads for ${digit} are at the beam: take them away.`,
    'sub-five': ([digit, up, down]) =>
      `Too few earth beads to take ${digit}: add ${up} and take ${down} away.`,
    'sub-ten': ([digit, up], apart) => `Too little here to take ${digit}: ${borrow(apart)} give ${up} back.`,
    'sub-mixed': ([digit, up, down], apart) =>
      `Too little here to take ${digit}: ${borrow(apart)} give ${up} back, then take ${down} away.`,
    'sub-extra': ([digit, , , after]) => `Take ${digit} from the extra beads, leaving ${after}.`,
    replace: ([digit, tens]) => `The ${digit} is used up: this column becomes the product’s tens, ${tens}.`,
    carry: () => 'This column may carry now: take 10 away and carry 1.',
    div: ([by, head, digit, left]) =>
      `${head}0 ÷ ${by} is ${digit}, which takes the place of the ${head}${left === '0' ? '' : `, and the next column gains the ${left} over`}.`,
    'div-carry': ([by, times, amount]) =>
      `This column holds ${times} × ${by}: take ${amount} away and add ${times} to the quotient.`,
    zhuang: ([by]) => `The divisor just fails to fit: the digit is 9, and the next column gains ${by}.`,
    qiyi: ([by]) => `Take 1 from the quotient and give ${by} back to the next column.`,
    halve: ([digit, half, spare]) =>
      `Half of ${digit} is ${half}${spare === '0' ? '' : `.${spare}, so the next column gains ${spare}`}.`,
    clear: () => 'Clear the frame for the next part.',
  },
  causes: { carry: 'This is the carry. ', borrow: 'This is a borrow, which comes first. ' },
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
    reasons: {
      multiply: t`每个积用两档，数字每后一位，积就右移一档。`,
      estimate: t`用余数的头除以除数的头，只取一位。`,
      root: t`从小数点起分节：√ 两位一节，∛ 三位一节。`,
      restore: t`商少了 1，这是多减的数。`,
      halve: t`这样就能用已得的根作除数，不必加倍。`,
    },
    rules: {
      'add-direct': ([digit]) => t`本档够加 ${digit}：直接拨珠靠梁。`,
      'add-five': ([digit, up, down]) => t`下珠不够加 ${digit}：加 ${up}，去 ${down}。`,
      'add-ten': ([digit, , down], apart) =>
        t`本档不够加 ${digit}：去 ${down}，${apart ? t`下一步` : ''}进 1。`,
      'add-mixed': ([digit, up, down], apart) =>
        t`本档不够加 ${digit}：加 ${up}，去 ${down}，${apart ? t`下一步` : ''}进 1。`,
      'add-extra': ([digit, , , after]) => t`本档还不能进位：用顶底珠加 ${digit}，得 ${after}。`,
      'sub-direct': ([digit]) => t`本档够减 ${digit}：直接拨珠离梁。`,
      'sub-five': ([digit, up, down]) => t`下珠不够减 ${digit}：加 ${up}，去 ${down}。`,
      'sub-ten': ([digit, up], apart) => t`本档不够减 ${digit}：${apart ? t`已` : ''}退 1，还 ${up}。`,
      'sub-mixed': ([digit, up, down], apart) =>
        t`本档不够减 ${digit}：${apart ? t`已` : ''}退 1，还 ${up}，去 ${down}。`,
      'sub-extra': ([digit, , , after]) => t`本档减 ${digit}，得 ${after}。`,
      replace: ([digit, tens]) => t`${digit} 已乘完：本档改作积的十位 ${tens}。`,
      carry: () => t`本档可以进位了：去 10，进 1。`,
      div: ([by, head, digit, left]) =>
        t`${head}0 ÷ ${by} 得 ${digit}：本档作 ${digit}${left === '0' ? '' : t`，余 ${left} 加在下档`}。`,
      'div-carry': ([by, times, amount]) => t`本档够减 ${times} × ${by}：去 ${amount}，商加 ${times}。`,
      zhuang: ([by]) => t`首位相同却不够除：商 9，下档加 ${by}。`,
      qiyi: ([by]) => t`商减 1，下档加还 ${by}。`,
      halve: ([digit, half, spare]) =>
        t`${digit} 的一半是 ${half}${spare === '0' ? '' : t`.${spare}，下档加 ${spare}`}。`,
      clear: () => t`清盘，再算下一部分。`,
    },
    causes: { carry: t`这是进位。`, borrow: t`先退位。` },
  };
}

/** The characters of the rhymes are here too. */
export const RULE_PAIRS =
  '拨撥记記减減够夠虚虛还還试試余餘数數补補档檔进進顶頂离離积積却卻盘盤见見无無这這个個两兩后後头頭从從点點节節样樣';

export const ruleWords = translations(en, chinese, RULE_PAIRS);
