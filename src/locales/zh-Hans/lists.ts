import type { ListMessages } from '../en/lists.js';

export const lists: ListMessages = {
  leftOut: ({ line, text, why }) => `已跳过第 ${line} 行的“${text}”：${why}`,
  moreLeftOut: ({ count }) => `另有 ${count} 题已跳过。`,
  negativeAnswer: '答案是负数。在练习或练习纸中，加上 negative 属性即可出题。',
  negativeNumber: '单独一个数是用来拨珠的，不能是负数。',
  inexactAnswer: ({ decimals }) =>
    `答案到 ${decimals} 位小数仍算不尽。在练习或练习纸中，加上 round-to 属性即可出题。`,
  remainderAnswer: '答案带余数，而这里的答案只能是一个数。',
  wrongAnswer: '所附的答案不对。',
  notAProblem: '这像是标题、日期或页码。',
  answerKey: '这像是答案部分，其中的内容不会出题。',
  unclearNumbering:
    '开头的数可能是题号，也可能是算式的一部分。题号请写成“1) ”。若是算式的一部分，请在前面加上“1) ”，除法用 ÷ 来写。',
  unclearColumn: '这可能是一道竖式，也可能是几道题。一道题请写成一行，几道题请用分号隔开。',
  unclearComma: '逗号可能在一个数中间，也可能在两道题之间。题与题之间请用分号。',
  unclearSpace: '空格可能在一个数中间，也可能在两道题之间。请去掉空格，或把它改成分号。',
  unclearSign: '开头的符号可能是项目符号，也可能是负号。项目符号请去掉，负号请写成“-5”这样。',
  unclearCells: '这一行的格数比表头多。',
  doubtfulMark: ({ number }) =>
    `这份题目按小数点来读，请检查“${number}”。如果它用逗号作小数点，请加上 decimal-comma 属性。`,
  tooManyProblems: ({ limit }) => `未使用这份题目：超过 ${limit} 题。`,
  tooManyCharacters: ({ limit }) => `未使用这份题目：超过 ${limit} 个字。`,
  tooManySteps: ({ limit }) => `未使用这份题目：拨珠超过 ${limit} 步。`,
};
