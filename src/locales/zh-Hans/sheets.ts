import type { SheetMessages } from '../en/sheets.js';

export const sheets: SheetMessages = {
  name: '姓名',
  date: '日期',
  score: '得分',
  key: '答案',
  answerBox: '答案栏',
  sheetNumber: ({ number }) => `第 ${number} 份`,
  seed: ({ seed }) => `出题编号：${seed}`,
  titlePractice: '珠算练习',
  titleSum: '加减算',
  titleSet: '看数画珠',
  titleRead: '看珠写数',
  titleProduct: '乘算',
  titleQuotient: '除算',
  titleSquareRoot: '平方根',
  titleCubeRoot: '立方根',
  titleKyu: ({ grade }) => `珠算 ${grade} 级测验`,
  titleFlash: ({ grade }) => `闪电心算 ${grade} 级`,
  timeAllowed: ({ minutes }) => `限时 ${minutes} 分钟`,
  passMark: ({ pass, total }) => `满分 ${total}，${pass} 分合格`,
  pointsEach: ({ points }) => `每题 ${points} 分`,
  emptyRods: '用来画珠的空档',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}：${[heaven && `${heaven} 颗上珠`, earth && `${earth} 颗下珠`].filter(Boolean).join('，') || '空档'}。`,
  badOptions: '请检查这个标签的属性。',
  noProblems: '没有可印的题目。',
  tooManyProblems: ({ limit }) => `“copies”乘以“count”最多是 ${limit} 题。`,
  tooManyRows: ({ limit }) =>
    `练习纸太长：一个标签最多印 ${limit} 行数字，一幅算盘图算作几行。请减少“copies”、“rows”或题数。`,
  tooManySteps: ({ limit }) => `这道题超过了 ${limit} 步，画不下。`,
};
