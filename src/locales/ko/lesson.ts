import type { LessonMessages } from '../en/lesson.js';
import { copula, object, topic } from './particles.js';

const FINGERS = { thumb: '엄지', index: '검지', middle: '중지' };

export const lesson: LessonMessages = {
  back: '이전',
  play: '재생',
  pause: '멈춤',
  next: '다음',
  step: '단계',
  speed: '속도',
  expression: '식',
  work: '계산',
  inHex: '16진수',
  roleComplement: '보수',
  roleMultiplicand: '곱해지는 수',
  roleProduct: '곱',
  roleQuotient: '몫',
  roleRoot: '근',
  roleRemainder: '나머지',
  roleHalf: '나머지의 절반',
  stroke: ({ finger, beads, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}: ${place && `${place} `}${rack === 'heaven' ? '윗알' : '아래알'} ${beads}개 ${up ? '올리기' : '내리기'}` +
    (suspends ? ' (맨 위 알은 중간에 걸쳐 두고 10으로 쳐요)' : '') +
    (releases ? ' (중간에 걸친 알은 이제 10으로 치지 않아요)' : ''),
  unitMoved: '일의 자리가 답이 끝나는 자리로 옮겨졌어요.',
  answer: ({ remainder, value }) =>
    `답은 ${remainder ? `${value}, 나머지는 ${copula(remainder)}` : copula(value)}.`,
  answerInDecimal: ({ remainder, value }) =>
    `10진수로는 ${remainder ? `${value}, 나머지는 ${copula(remainder)}` : copula(value)}.`,
  complement: ({ shown, loan, size }) =>
    `주판에 놓인 수는 보수예요. ${topic(shown)} 빌린 ${loan}보다 ${size}만큼 작아요.`,
  keepMinus: '주판에는 부호가 없으니 마이너스를 기억해 두세요.',
  wrongMove: '그게 아니에요. 화살표를 따라 해 보세요.',
  whereToStart: ({ value }) => `괄호 위에 ${object(value)} 놓으세요. 답의 일의 자리는 ▲에 와요.`,
  soFar: '지금까지',
  placeInNumber: ({ role, place }) => `${role}의 ${place}`,
  columnNumber: ({ number }) => `왼쪽에서 ${number}번째 자리`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: '더하기',
  sayMinus: '빼기',
  sayTimes: '곱하기',
  sayDividedBy: '나누기',
  sayEquals: '는',
  saySquareRoot: '루트',
  sayCubeRoot: '세제곱근',
  sayOpenBracket: '괄호 열고',
  sayCloseBracket: '괄호 닫고',
  repeatKeys: 'R은 문제를 다시 읽고, N은 다음 줄, P는 이전 줄을 읽어요.',
  fingerColumn: '알을 움직일 자리',
};
