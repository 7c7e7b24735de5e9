import type { CourseMessages } from '../en/course.js';

const FINGERS = { thumb: '拇指', index: '食指', middle: '中指' };
const COUNTS = ['零', '一', '兩', '三', '四', '五'];

const beads = (count: number, isTop: boolean): string => `${COUNTS[count]}顆${isTop ? '上珠' : '下珠'}`;

/** `Intl` leaves no gap between a digit and the word that ends a list. */
const spaced = (list: string): string => list.replace('和', ' 和 ');

export const course: CourseMessages = {
  today: '今天',
  planFirst: '來認識算珠吧。',
  plan({ count, title }) {
    if (!title) return `複習 ${count} 課。`;
    return count > 0 ? `先複習 ${count} 課，再學：${title}` : `接下來學：${title}`;
  },
  dayOver: '今天就學到這裡。你真棒！',
  start: '開始',
  more: '再學一點',
  finished: '加法和減法，你都會啦！',
  whatNext: '接下來，到練習裡從等級 10 開始學乘法。再試試珠算 10 級測驗。',

  stateNext: '下一課',
  stateDue: '複習',
  stateStarted: '學習中',
  stateMastered: '學會了',

  familyBeads: '認識算珠',
  familyDirect: '直加直減',
  familyPlaces: '十位和百位',
  familyFive: '湊五：5 的好朋友',
  familyTen: '湊十：10 的好朋友',
  familyMixed: '5 和 10 一起用',
  familyLong: '加減都會算',

  sum: ({ text }) => text,
  titleSet: ({ least, most }) => `撥 ${least} 到 ${most}`,
  titleRead: ({ least, most }) => `認 ${least} 到 ${most}`,
  titleFive: '上珠是 5',
  titleDirect: ({ number, minus }) => (minus ? `${number} 以內的減法` : `${number} 以內的加法`),
  titleTens: '十位',
  titleHundreds: '百位',
  titleTwoDigits: '算到十位',
  titlePairs: ({ whole }) => `幾和幾湊成 ${whole}`,
  titleFiveAndMore: '5 和幾',
  titleRules: ({ list, friends }) => `用 ${spaced(friends)} 算 ${spaced(list)}`,
  titleBothWays: '加還是減？',
  titleHead: ({ most }) => `${most} 以內的心算`,
  titleLongSums: '連加連減',
  titleThreeDigits: '算到百位',
  titleRunUp: '打百子',
  titleRunDown: '減百子，回到 0',

  introBar: '下面的珠子叫下珠。靠到中間的橫梁，才算數。',
  introRead: '現在，算珠告訴你一個數。',
  introZero: '沒有珠子靠著橫梁，就是 0。',
  introFive: '上面的珠子叫上珠。一顆上珠就是 5。',
  introSpare: '多出來的珠子，以後算大數才用。先讓它們休息。',
  introFiveAndMore: '比 5 大的數，上珠和下珠一起用。',
  introAdd: '加，就是再撥珠子靠到橫梁。',
  introTake: '減，就是把珠子從橫梁撥開。',
  introTens: '個位的左邊是十位。這裡一顆下珠是 10。',
  introHundreds: '最左邊是百位。百位的一顆下珠是 100。',
  introLeftFirst: '從左邊最大的一位開始。',
  introHead: '算珠要藏起來啦。在腦子裡想著它們。',
  introPairs: '兩個小的數，能湊成一個大的數。',
  introWhichWay: '先看一看：是加，還是減？',
  introCarryOn: '有時候，十位也要好朋友幫忙。',
  introBorrowOn: '有時候，十位上沒有下珠可以減。',
  introOneAtATime: '一個數一個數地算。',
  introRunUp: '加 1，加 2，再加 3，一直加下去。',
  introRunDown: '現在減 1，減 2，再減 3，一直減到 0。',

  stroke: ({ finger, beads: count, isTop, up, place }) =>
    `${place && `${place}：`}用${FINGERS[finger]}把${beads(count, isTop)}${up ? '撥上去' : '撥下來'}。`,
  first: ({ number, minus }) => (minus ? `減 ${number}。` : `加 ${number}。`),
  next: ({ number, minus }) => (minus ? `再減 ${number}。` : `再加 ${number}。`),
  made: ({ number, minus }) => (minus ? `你減了 ${number}。` : `你加了 ${number}。`),
  wanted: ({ number, minus }) => (minus ? `我們要減 ${number}。` : `我們要加 ${number}。`),
  noRoom: ({ number, minus }) => (minus ? `要減 ${number}，珠子不夠了。` : `要加 ${number}，珠子不夠了。`),
  lookAt: ({ number, minus }) => (minus ? `再看看減 ${number} 那一步。` : `再看看加 ${number} 那一步。`),
  make: ({ number }) => `撥出 ${number}。`,
  shows: ({ number }) => `這是 ${number}。`,
  youMade: ({ number }) => `你撥的是 ${number}。`,
  itIs: ({ number }) => `答案是 ${number}。`,
  askPair: ({ part, whole }) => `${part} 和幾湊成 ${whole}？`,
  pair: ({ part, rest, whole }) => `${part} 和 ${rest} 湊成 ${whole}。`,

  askSum: '在算盤上算一算。',
  askRead: '這是幾？',
  askHidden: '剛才看到的是幾？',
  askTotal: '算出來是幾？',
  lookWell: '看仔細，記住它。',
  howToCount: '數一數靠著橫梁的珠子。',
  howToCountFive: '上珠是 5，接著往下數。',
  howToReadColumns: '從左邊開始，一位一位地讀。',
  howToPair: '數一數空的圓圈。',
  moveFirst: '先撥一撥珠子。',
  pressNumber: '先按一個數字。',
  pressCheck: '現在按那個小勾。',
  notYet: '還不對。',
  notThat: '哎呀！',
  useFive: '就差一點！5 要用上珠。',
  useTen: '就差一點！滿十了，要用左邊的一顆下珠。',
  right: '答對了！',
  pushYourself: '下次請撥珠：按 Shift 加 ↑ 或 ↓，還有 Page Up 或 Page Down。',
  useTheRule: '下次，只撥要用的珠子。',
  mastered: '你自己做到了，真棒！',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && beads(top, true), bottom > 0 && beads(bottom, false)];
    return `${place && `${place}：`}${parts.filter(Boolean).join('和') || '沒有珠子'}靠著橫梁。`;
  },
  dots: ({ full, empty }) => `${full} 個圓點，${empty} 個空的圓圈。`,

  phaseWatch: '看一看',
  phaseGuided: '跟著做',
  phaseAlone: '自己做',
  phaseReview: '複習',
  stepsDone: ({ done, count }) => `共 ${count} 步，做完 ${done} 步`,

  toMap: '所有的課',
  readAloud: '讀給我聽',
  noVoice: '這個設備不能用中文朗讀。',
  skip: '我會了',
  again: '再看一次',
};
