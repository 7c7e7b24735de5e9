import type { ListMessages } from '../en/lists.js';

export const lists: ListMessages = {
  leftOut: ({ number, text, why }) => `第${number}問「${text}」は出題しません。${why}`,
  moreLeftOut: ({ count }) => `ほかに${count}問を出題しません。`,
  negativeAnswer: '答えが負の数ですが、そろばんには符号がありません。',
  inexactAnswer: ({ decimals }) =>
    `答えが${decimals > 0 ? `小数第${decimals}位まで` : '整数'}では正確に求められません。`,
  remainderAnswer: '答えにあまりがあります。ここでは答えを1つの数にしてください。',
  wrongAnswer: '答えとして書かれた数が正しくありません。',
  notAProblem: '見出しか日付のようです。',
  unclearNumbering: '最初の数が、問題番号とも式の一部とも読めます。番号は「1) 」のように書いてください。',
  unclearColumn: '縦に並べた1問とも、複数の問題とも読めます。1問を1行に書いてください。',
  unclearComma: 'コンマが、数の一部とも問題の区切りとも読めます。問題はセミコロンで区切ってください。',
  unclearCells: '見出し行の項目よりセルが多くあります。',
  doubtfulMark: ({ number }) =>
    `このリストはピリオドを小数点として読むので、「${number}」を確認してください。小数点がコンマなら、decimal-comma 属性を付けてください。`,
  tooManyProblems: ({ limit }) => `${limit}問を超えているため、このリストは使いません。`,
  tooManyCharacters: ({ limit }) => `${limit}文字を超えているため、このリストは使いません。`,
  tooManySteps: ({ limit }) => `珠を動かす手順が${limit}を超えるため、このリストは使いません。`,
};
