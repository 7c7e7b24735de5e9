import type { SheetMessages } from '../en/sheets.js';

export const sheets: SheetMessages = {
  name: '이름',
  date: '날짜',
  score: '점수',
  key: '정답지',
  answerBox: '답',
  sheetNumber: ({ number }) => `학습지 ${number}`,
  seed: ({ seed }) => `출제 코드: ${seed}`,
  titlePractice: '주산 연습',
  titleSum: '가감산',
  titleSet: '주판알 그리기',
  titleRead: '주판 읽기',
  titleProduct: '곱셈',
  titleQuotient: '나눗셈',
  titleSquareRoot: '제곱근',
  titleCubeRoot: '세제곱근',
  titleKyu: ({ grade }) => `주산 ${grade}급 시험`,
  titleExam: ({ grade }) => `주산 ${grade}급 모의 검정`,
  titleFlash: ({ grade }) => `플래시 암산 ${grade}급`,
  roundTo: ({ places }) =>
    places === 0
      ? '반올림하여 일의 자리까지 구하세요.'
      : `반올림하여 소수 ${['첫째', '둘째', '셋째', '넷째', '다섯째', '여섯째'][places - 1]} 자리까지 구하세요.`,
  timeAllowed: ({ minutes }) => `제한 시간: ${minutes}분`,
  passMark: ({ total, pass }) => `합격 점수: ${total}점 만점에 ${pass}점`,
  pointsEach: ({ points }) => `문제당 ${points}점`,
  emptyRods: '주판알을 그려 넣을 빈 꿰대',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}: ${[heaven && `윗알 ${heaven}개`, earth && `아래알 ${earth}개`].filter(Boolean).join(', ') || '알 없음'}.`,
  badOptions: '이 태그의 속성을 확인하세요.',
  noProblems: '인쇄할 문제가 없습니다.',
  tooManyProblems: ({ limit }) => `“copies” 값과 “count” 값의 곱은 ${limit}문제까지만 됩니다.`,
  tooManyRows: ({ limit }) =>
    `학습지가 너무 깁니다. 태그 하나로는 수를 ${limit}줄까지만 인쇄하며, 주판 그림은 여러 줄로 칩니다. “copies”, “rows” 또는 문제 수를 줄이세요.`,
  tooManySteps: ({ limit }) => `이 계산은 ${limit}단계가 넘어서 그릴 수 없습니다.`,
};
