import type { LessonMessages } from '../en/lesson.js';

const FINGERS = { thumb: '拇指', index: '食指', middle: '中指' };

export const lesson: LessonMessages = {
  back: '上一步',
  play: '播放',
  pause: '暂停',
  next: '下一步',
  step: '步骤',
  speed: '速度',
  expression: '算式',
  work: '计算',
  inHex: '十六进制',
  roleComplement: '补数',
  roleMultiplicand: '被乘数',
  roleProduct: '积',
  roleQuotient: '商',
  roleRoot: '根',
  roleRemainder: '余数',
  roleHalf: '余数的一半',
  stroke: ({ finger, beads, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}：${place}向${up ? '上' : '下'}拨 ${beads} 颗${rack === 'heaven' ? '上' : '下'}珠` +
    (suspends ? '（顶珠悬在中间，当作十）' : '') +
    (releases ? '（悬珠不再当作十）' : ''),
  unitMoved: '个位移到了答案的个位。',
  answer: ({ value, remainder }) => `答案是 ${value}${remainder && `，余 ${remainder}`}。`,
  answerInDecimal: ({ value, remainder }) => `十进制：${value}${remainder && `，余 ${remainder}`}。`,
  complement: ({ shown, size, loan }) => `盘上是补数：${shown} 比虚借的 ${loan} 少 ${size}。`,
  keepMinus: '算盘没有正负号，请记住负号。',
  wrongMove: '不是这一步，请看箭头。',
  whereToStart: ({ value }) => `把 ${value} 拨在括线上，答案的个位在 ▲ 处。`,
  soFar: '目前',
  placeInNumber: ({ place, role }) => `${role}的${place}`,
  columnNumber: ({ number }) => `左起第 ${number} 档`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: '加',
  sayMinus: '减',
  sayTimes: '乘',
  sayDividedBy: '除以',
  sayEquals: '等于',
  saySquareRoot: '根号',
  sayCubeRoot: '三次根号',
  sayOpenBracket: '左括号',
  sayCloseBracket: '右括号',
  repeatKeys: '按 R 重听题目，按 N 听下一笔，按 P 听上一笔。',
  fingerColumn: '要拨珠的档',
};
