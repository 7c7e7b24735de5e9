import type { ListMessages } from '../en/lists.js';

export const lists: ListMessages = {
  leftOut: ({ line, text, why }) => `已跳過第 ${line} 行的“${text}”：${why}`,
  moreLeftOut: ({ count }) => `另有 ${count} 題已跳過。`,
  negativeAnswer: '答案是負數。在練習或練習紙中，加上 negative 屬性即可出題。',
  negativeNumber: '單獨一個數是用來撥珠的，不能是負數。',
  inexactAnswer: ({ decimals }) =>
    `答案到 ${decimals} 位小數仍算不盡。在練習或練習紙中，加上 round-to 屬性即可出題。`,
  remainderAnswer: '答案帶餘數，而這裡的答案只能是一個數。',
  wrongAnswer: '所附的答案不對。',
  notAProblem: '這像是標題、日期或頁碼。',
  answerKey: '這像是答案部分，其中的內容不會出題。',
  unclearNumbering:
    '開頭的數可能是題號，也可能是算式的一部分。題號請寫成“1) ”。若是算式的一部分，請在前面加上“1) ”，除法用 ÷ 來寫。',
  unclearColumn: '這可能是一道豎式，也可能是幾道題。一道題請寫成一行，幾道題請用分號隔開。',
  unclearComma: '逗號可能在一個數中間，也可能在兩道題之間。題與題之間請用分號。',
  unclearSpace: '空格可能在一個數中間，也可能在兩道題之間。請去掉空格，或把它改成分號。',
  unclearSign: '開頭的符號可能是項目符號，也可能是負號。項目符號請去掉，負號請寫成“-5”這樣。',
  unclearCells: '這一行的格數比表頭多。',
  doubtfulMark: ({ number }) =>
    `這份題目按小數點來讀，請檢查「${number}」。如果它用逗號作小數點，請加上 decimal-comma 屬性。`,
  tooManyProblems: ({ limit }) => `未使用這份題目：超過 ${limit} 題。`,
  tooManyCharacters: ({ limit }) => `未使用這份題目：超過 ${limit} 個字。`,
  tooManySteps: ({ limit }) => `未使用這份題目：撥珠超過 ${limit} 步。`,
};
