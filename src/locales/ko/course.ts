import type { CourseMessages } from '../en/course.js';
import { copula, instrument, object } from './particles.js';

const FINGERS = { thumb: '엄지', index: '검지', middle: '중지' };
// A voice might read "2개" with the wrong kind of number.
const COUNTS = ['', '한', '두', '세', '네', '다섯'];

const beads = (count: number, isTop: boolean): string => `${isTop ? '윗알' : '아래알'} ${COUNTS[count]} 개`;

/** `Intl` ends a list with 및, which is a word for documents and not for children. */
const withCommas = (list: string): string => list.replace(' 및 ', ', ');

export const course: CourseMessages = {
  today: '오늘',
  planFirst: '주판알을 만나 봐요.',
  plan({ count, title }) {
    if (!title) return `${count}개를 복습해요.`;
    return count > 0 ? `${count}개를 복습하고 배워요: ${title}` : `이번에 배워요: ${title}`;
  },
  dayOver: '오늘은 여기까지. 참 잘했어요!',
  start: '시작',
  more: '조금 더',
  finished: '이제 더하기도 빼기도 다 할 수 있어요!',
  whatNext: '다음에는 연습의 레벨 10부터 곱하기를 배워요. 그리고 주산 10급 시험도 풀어 봐요.',

  stateNext: '다음',
  stateDue: '복습',
  stateStarted: '하는 중',
  stateMastered: '다 했어요',

  familyBeads: '처음 만나는 주판알',
  familyDirect: '첫 더하기와 빼기',
  familyPlaces: '십의 자리와 백의 자리',
  familyFive: '5의 짝',
  familyTen: '10의 짝',
  familyMixed: '5의 짝과 10의 짝',
  familyLong: '어떤 셈이든 척척',

  sum: ({ text }) => text,
  titleSet: ({ least, most }) => `${least}부터 ${most}까지 놓기`,
  titleRead: ({ least, most }) => `${least}부터 ${most}까지 읽기`,
  titleFive: '윗알은 5',
  titleDirect: ({ number, minus }) => (minus ? `${number}까지의 빼기` : `${number}까지의 더하기`),
  titleTens: '십의 자리',
  titleHundreds: '백의 자리',
  titleTwoDigits: '십의 자리 셈',
  titlePairs: ({ whole }) => `모아서 ${whole} 만들기`,
  titleFiveAndMore: '5하고 몇',
  titleRules: ({ list, friends }) => `${instrument(withCommas(friends))} 하는 ${withCommas(list)}`,
  titleBothWays: '더할까, 뺄까?',
  titleHead: ({ most }) => `머릿속으로 ${most}까지`,
  titleLongSums: '긴 셈',
  titleThreeDigits: '백의 자리 셈',
  titleRunUp: '1부터 차례로 더하기',
  titleRunDown: '다시 0까지 빼기',

  introBar: '밑의 알은 아래알이에요. 가운데 막대에 붙은 알만 세어요.',
  introRead: '이번에는 알을 보고 수를 읽어요.',
  introZero: '막대에 붙은 알이 없으면 0이에요.',
  introFive: '위쪽 알은 윗알이에요. 윗알 하나는 5예요.',
  introSpare: '남은 알은 나중에 큰 셈에 써요. 지금은 쉬게 둬요.',
  introFiveAndMore: '5보다 큰 수는 윗알과 아래알을 함께 써요.',
  introAdd: '더할 때는 알을 막대에 더 붙여요.',
  introTake: '뺄 때는 알을 막대에서 떼어요.',
  introTens: '왼쪽 줄은 십의 자리예요. 여기 아래알 하나는 10이에요.',
  introHundreds: '새 줄은 백의 자리예요. 여기 아래알 하나는 100이에요.',
  introLeftFirst: '왼쪽의 큰 자리부터 시작해요.',
  introHead: '곧 알이 숨어요. 머릿속에 그려 보세요.',
  introPairs: '작은 수 둘을 모으면 큰 수가 돼요.',
  introWhichWay: '먼저 잘 보세요. 더하기일까요, 빼기일까요?',
  introCarryOn: '십의 자리에도 짝이 필요할 때가 있어요.',
  introBorrowOn: '십의 자리에 뺄 아래알이 없을 때도 있어요.',
  introOneAtATime: '수를 하나씩 차례로 셈해요.',
  introRunUp: '1, 2, 3을 차례로 더하고, 계속 더해요.',
  introRunDown: '이번에는 1, 2, 3을 차례로 빼요. 0이 될 때까지요.',

  stroke: ({ finger, beads: count, isTop, up, place }) =>
    `${FINGERS[finger]}로 ${place && `${place} `}${beads(count, isTop)}를 ${up ? '올려요' : '내려요'}.`,
  first: ({ number, minus }) => (minus ? `${object(number)} 빼요.` : `${object(number)} 더해요.`),
  next: ({ number, minus }) => (minus ? `이제 ${object(number)} 빼요.` : `이제 ${object(number)} 더해요.`),
  made: ({ number, minus }) => (minus ? `${object(number)} 뺐어요.` : `${object(number)} 더했어요.`),
  wanted: ({ number, minus }) => (minus ? `${object(number)} 빼야 해요.` : `${object(number)} 더해야 해요.`),
  noRoom: ({ number, minus }) =>
    minus ? `${object(number)} 빼기에는 알이 모자라요.` : `${object(number)} 더하기에는 알이 모자라요.`,
  lookAt: ({ number, minus }) =>
    minus ? `${number} 빼기를 다시 보세요.` : `${number} 더하기를 다시 보세요.`,
  make: ({ number }) => `${object(number)} 놓아 보세요.`,
  shows: ({ number }) => `이건 ${copula(number)}.`,
  youMade: ({ number }) => `${object(number)} 놓았어요.`,
  itIs: ({ number }) => `답은 ${copula(number)}.`,
  askPair: ({ part, whole }) => `${part}하고 몇을 모으면 ${whole}일까요?`,
  pair: ({ part, rest, whole }) => `${part}하고 ${object(rest)} 모으면 ${copula(whole)}.`,

  askSum: '주판으로 셈해 보세요.',
  askRead: '이 수는 몇일까요?',
  askHidden: '방금 본 수는 몇일까요?',
  askTotal: '답은 몇일까요?',
  lookWell: '잘 보고 기억하세요.',
  howToCount: '막대에 붙은 알을 세어 보세요.',
  howToCountFive: '윗알은 5예요. 이어서 세어 보세요.',
  howToReadColumns: '왼쪽부터 한 자리씩 읽어요.',
  howToPair: '빈 동그라미를 세어 보세요.',
  moveFirst: '먼저 알을 움직여 보세요.',
  pressNumber: '먼저 숫자를 누르세요.',
  pressCheck: '이제 확인을 누르세요.',
  notYet: '아직 아니에요.',
  notThat: '앗!',
  useFive: '거의 됐어요! 5는 윗알로 놓아요.',
  useTen: '거의 됐어요! 10은 왼쪽 줄의 알로 놓아요.',
  right: '정답!',
  pushYourself: '다음에는 알을 움직여요. Shift와 ↑ ↓, Page Up, Page Down을 써요.',
  useTheRule: '다음에는 필요한 알만 움직여요.',
  mastered: '혼자서 해냈어요!',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && beads(top, true), bottom > 0 && beads(bottom, false)]
      .filter(Boolean)
      .join('와 ');
    return `${place && `${place}: `}${parts ? `${parts}가 막대에 붙어 있어요.` : '막대에 붙은 알이 없어요.'}`;
  },
  dots: ({ full, empty }) => `점 ${full}개와 빈 동그라미 ${empty}개.`,

  phaseWatch: '보기',
  phaseGuided: '함께',
  phaseAlone: '혼자서',
  phaseReview: '복습',
  stepsDone: ({ done, count }) => `${count}개 중 ${done}개 했어요`,

  toMap: '모든 수업',
  readAloud: '읽어 주기',
  noVoice: '이 기기는 한국어로 읽어 줄 수 없어요.',
  skip: '알아요',
  again: '한 번 더',
};
