import type { ListMessages } from '../en/lists.js';

export const lists: ListMessages = {
  leftOut: ({ line, text, why }) => `${line}번째 줄의 “${text}” 항목은 제외했습니다. ${why}`,
  moreLeftOut: ({ count }) => `그 밖에 ${count}문제를 더 제외했습니다.`,
  negativeAnswer:
    '답이 음수인데, 주판에는 부호가 없습니다. 연습이나 학습지에서는 negative 속성을 추가하면 출제할 수 있습니다.',
  negativeNumber: '수 하나만 있으면 주판에 놓는 문제이므로 음수일 수 없습니다.',
  inexactAnswer: ({ decimals }) =>
    `답이 ${decimals > 0 ? `소수점 아래 ${decimals}자리까지로` : '정수로'}는 딱 떨어지지 않습니다. 연습이나 학습지에서는 round-to 속성을 추가하면 출제할 수 있습니다.`,
  remainderAnswer: '답에 나머지가 있습니다. 여기서는 답이 수 하나여야 합니다.',
  wrongAnswer: '답으로 적힌 수가 정답이 아닙니다.',
  notAProblem: '제목, 날짜 또는 쪽 번호로 보입니다.',
  answerKey: '정답지로 보입니다. 정답지의 내용은 출제되지 않습니다.',
  unclearNumbering:
    '첫 수가 문제 번호인지 식의 일부인지 알 수 없습니다. 번호는 “1) ”처럼 쓰세요. 식의 일부라면 앞에 “1) ”을 붙이고, 나눗셈은 ÷로 쓰세요.',
  unclearColumn:
    '세로셈 한 문제인지 여러 문제인지 알 수 없습니다. 한 문제라면 한 줄에 쓰고, 여러 문제라면 세미콜론으로 나누세요.',
  unclearComma: '쉼표가 수의 일부인지 문제 사이의 구분인지 알 수 없습니다. 문제 사이에는 세미콜론을 쓰세요.',
  unclearSpace:
    '공백이 수의 일부인지 문제 사이의 구분인지 알 수 없습니다. 공백을 없애거나 그 자리에 세미콜론을 쓰세요.',
  unclearSign:
    '첫 기호가 글머리표인지 음수 부호인지 알 수 없습니다. 글머리표라면 지우고, 음수라면 “-5”처럼 쓰세요.',
  unclearCells: '머리글 행의 제목보다 칸이 많습니다.',
  doubtfulMark: ({ number }) =>
    `이 목록은 마침표를 소수점으로 읽으므로 “${number}” 값을 확인하세요. 소수점이 쉼표라면 decimal-comma 속성을 추가하세요.`,
  tooManyProblems: ({ limit }) => `${limit}문제가 넘어서 이 목록은 쓰지 않습니다.`,
  tooManyCharacters: ({ limit }) => `${limit}자가 넘어서 이 목록은 쓰지 않습니다.`,
  tooManySteps: ({ limit }) => `주판으로 ${limit}단계가 넘게 걸려서 이 목록은 쓰지 않습니다.`,
};
