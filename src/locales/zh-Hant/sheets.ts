import type { SheetMessages } from '../en/sheets.js';

export const sheets: SheetMessages = {
  name: '姓名',
  date: '日期',
  score: '得分',
  key: '答案',
  answerBox: '答案欄',
  sheetNumber: ({ number }) => `第 ${number} 份`,
  seed: ({ seed }) => `出題編號：${seed}`,
  titlePractice: '珠算練習',
  titleSum: '加減算',
  titleSet: '看數畫珠',
  titleRead: '看珠寫數',
  titleProduct: '乘算',
  titleQuotient: '除算',
  titleSquareRoot: '平方根',
  titleCubeRoot: '立方根',
  titleKyu: ({ grade }) => `珠算 ${grade} 級測驗`,
  titleFlash: ({ grade }) => `閃電心算 ${grade} 級`,
  timeAllowed: ({ minutes }) => `限時 ${minutes} 分鐘`,
  passMark: ({ pass, total }) => `滿分 ${total}，${pass} 分合格`,
  pointsEach: ({ points }) => `每題 ${points} 分`,
  emptyRods: '用來畫珠的空檔',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}：${[heaven && `${heaven} 顆上珠`, earth && `${earth} 顆下珠`].filter(Boolean).join('，') || '空檔'}。`,
  badOptions: '請檢查這個標籤的屬性。',
  noProblems: '沒有可印的題目。',
  tooManyProblems: ({ limit }) => `“copies”乘以“count”最多是 ${limit} 題。`,
  tooManyRows: ({ limit }) =>
    `練習紙太長：一個標籤最多印 ${limit} 行數字，一幅算盤圖算作幾行。請減少“copies”、“rows”或題數。`,
  tooManySteps: ({ limit }) => `這道題超過了 ${limit} 步，畫不下。`,
};
