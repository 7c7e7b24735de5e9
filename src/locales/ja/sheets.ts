import type { SheetMessages } from '../en/sheets.js';

export const sheets: SheetMessages = {
  name: 'なまえ',
  date: '日づけ',
  score: 'てんすう',
  key: '解答',
  answerBox: '答え',
  sheetNumber: ({ number }) => `プリント ${number}`,
  seed: ({ seed }) => `出題コード：${seed}`,
  titlePractice: 'そろばんの れんしゅう',
  titleSum: 'みとりざん',
  titleSet: 'たまを かこう',
  titleRead: 'たまを よもう',
  titleProduct: 'かけざん',
  titleQuotient: 'わりざん',
  titleSquareRoot: '開平（平方根）',
  titleCubeRoot: '開立（立方根）',
  titleKyu: ({ grade }) => `珠算テスト ${grade}級`,
  titleFlash: ({ grade }) => `フラッシュ暗算 ${grade}級`,
  timeAllowed: ({ minutes }) => `制限時間：${minutes}分`,
  passMark: ({ total, pass }) => `合格点：${total}点中 ${pass}点`,
  pointsEach: ({ points }) => `1問 ${points}点`,
  emptyRods: 'たまをかきこむ、空のけた',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}：${[heaven && `五珠${heaven}こ`, earth && `一珠${earth}こ`].filter(Boolean).join('と') || '珠なし'}。`,
  badOptions: 'このタグの属性を確認してください。',
  noProblems: '印刷する問題がありません。',
  tooManyProblems: ({ limit }) => `「copies」と「count」の積は${limit}問までです。`,
  tooManyRows: ({ limit }) =>
    `プリントが長すぎます。1つのタグで印刷できる数は${limit}行までで、そろばんの図は数行分と数えます。「copies」、「rows」、または問題の数を減らしてください。`,
  tooManySteps: ({ limit }) => `この計算は手順が${limit}を超えるため、図にできません。`,
};
