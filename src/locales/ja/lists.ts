import type { ListMessages } from '../en/lists.js';

export const lists: ListMessages = {
  leftOut: ({ line, text, why }) => `${line}行目の「${text}」は出題しません。${why}`,
  moreLeftOut: ({ count }) => `ほかに${count}問を出題しません。`,
  negativeAnswer:
    '答えが負の数ですが、そろばんには符号がありません。ドリルやプリントでは、negative 属性を付けると出題できます。',
  negativeNumber: '数だけの問題はそろばんに置くためのものなので、負の数にはできません。',
  inexactAnswer: ({ decimals }) =>
    `答えが${decimals > 0 ? `小数第${decimals}位まで` : '整数'}では正確に求められません。ドリルやプリントでは、round-to 属性を付けると出題できます。`,
  remainderAnswer: '答えにあまりがあります。ここでは答えを1つの数にしてください。',
  wrongAnswer: '答えとして書かれた数が正しくありません。',
  notAProblem: '見出し、日付、またはページ番号のようです。',
  answerKey: '解答の一覧のようです。解答の部分は出題されません。',
  unclearNumbering:
    '最初の数が、問題番号とも式の一部とも読めます。番号は「1) 」のように書いてください。式の一部なら前に「1) 」を付け、わり算は ÷ で書いてください。',
  unclearColumn:
    '縦に並べた1問とも、複数の問題とも読めます。1問なら1行に書き、複数ならセミコロンで区切ってください。',
  unclearComma: 'コンマが、数の一部とも問題の区切りとも読めます。問題はセミコロンで区切ってください。',
  unclearSpace:
    '空白が、数の一部とも問題の区切りとも読めます。空白を取るか、そこにセミコロンを入れてください。',
  unclearSign:
    '先頭の記号が、箇条書きの印ともマイナスとも読めます。印なら取り、マイナスなら「-5」のように書いてください。',
  unclearCells: '見出し行の項目よりセルが多くあります。',
  doubtfulMark: ({ number }) =>
    `このリストはピリオドを小数点として読むので、「${number}」を確認してください。小数点がコンマなら、decimal-comma 属性を付けてください。`,
  tooManyProblems: ({ limit }) => `${limit}問を超えているため、このリストは使いません。`,
  tooManyCharacters: ({ limit }) => `${limit}文字を超えているため、このリストは使いません。`,
  tooManySteps: ({ limit }) => `珠を動かす手順が${limit}を超えるため、このリストは使いません。`,
};
