import type { LessonMessages } from '../en/lesson.js';

const FINGERS = { thumb: '拇指', index: '食指', middle: '中指' };

export const lesson: LessonMessages = {
  back: '上一步',
  play: '播放',
  pause: '暫停',
  next: '下一步',
  step: '步驟',
  speed: '速度',
  expression: '算式',
  work: '計算',
  inHex: '十六進制',
  roleComplement: '補數',
  roleMultiplicand: '被乘數',
  roleProduct: '積',
  roleQuotient: '商',
  roleRoot: '根',
  roleRemainder: '餘數',
  roleHalf: '餘數的一半',
  stroke: ({ finger, beads, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}：${place}向${up ? '上' : '下'}撥 ${beads} 顆${rack === 'heaven' ? '上' : '下'}珠` +
    (suspends ? '（頂珠懸在中間，當作十）' : '') +
    (releases ? '（懸珠不再當作十）' : ''),
  unitMoved: '個位移到了答案的個位。',
  answer: ({ value, remainder }) => `答案是 ${value}${remainder && `，餘 ${remainder}`}。`,
  answerInDecimal: ({ value, remainder }) => `十進制：${value}${remainder && `，餘 ${remainder}`}。`,
  complement: ({ shown, size, loan }) => `盤上是補數：${shown} 比虛借的 ${loan} 少 ${size}。`,
  keepMinus: '算盤沒有正負號，請記住負號。',
  wrongMove: '不是這一步，請看箭頭。',
  whereToStart: ({ value }) => `把 ${value} 撥在括線上，答案的個位在 ▲ 處。`,
  soFar: '目前',
  placeInNumber: ({ place, role }) => `${role}的${place}`,
  columnNumber: ({ number }) => `左起第 ${number} 檔`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: '加',
  sayMinus: '減',
  sayTimes: '乘',
  sayDividedBy: '除以',
  sayEquals: '等於',
  saySquareRoot: '根號',
  sayCubeRoot: '三次根號',
  sayOpenBracket: '左括號',
  sayCloseBracket: '右括號',
  repeatKeys: '按 R 重聽題目，按 N 聽下一筆，按 P 聽上一筆。',
  fingerColumn: '要撥珠的檔',
};
