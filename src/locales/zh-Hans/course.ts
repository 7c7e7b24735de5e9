import type { CourseMessages } from '../en/course.js';

const FINGERS = { thumb: '拇指', index: '食指', middle: '中指' };
const COUNTS = ['零', '一', '两', '三', '四', '五'];

const beads = (count: number, isTop: boolean): string => `${COUNTS[count]}颗${isTop ? '上珠' : '下珠'}`;

/** `Intl` leaves no gap between a digit and the word that ends a list. */
const spaced = (list: string): string => list.replace('和', ' 和 ');

export const course: CourseMessages = {
  today: '今天',
  planFirst: '来认识算珠吧。',
  plan({ count, title }) {
    if (!title) return `复习 ${count} 课。`;
    return count > 0 ? `先复习 ${count} 课，再学：${title}` : `接下来学：${title}`;
  },
  dayOver: '今天就学到这里。你真棒！',
  start: '开始',
  more: '再学一点',
  finished: '加法和减法，你都会啦！',
  whatNext: '接下来，到练习里从等级 10 开始学乘法。再试试珠算 10 级测验。',

  stateNext: '下一课',
  stateDue: '复习',
  stateStarted: '学习中',
  stateMastered: '学会了',

  familyBeads: '认识算珠',
  familyDirect: '直加直减',
  familyPlaces: '十位和百位',
  familyFive: '凑五：5 的好朋友',
  familyTen: '凑十：10 的好朋友',
  familyMixed: '5 和 10 一起用',
  familyLong: '加减都会算',

  sum: ({ text }) => text,
  titleSet: ({ least, most }) => `拨 ${least} 到 ${most}`,
  titleRead: ({ least, most }) => `认 ${least} 到 ${most}`,
  titleFive: '上珠是 5',
  titleDirect: ({ number, minus }) => (minus ? `${number} 以内的减法` : `${number} 以内的加法`),
  titleTens: '十位',
  titleHundreds: '百位',
  titleTwoDigits: '算到十位',
  titlePairs: ({ whole }) => `几和几凑成 ${whole}`,
  titleFiveAndMore: '5 和几',
  titleRules: ({ list, friends }) => `用 ${spaced(friends)} 算 ${spaced(list)}`,
  titleBothWays: '加还是减？',
  titleHead: ({ most }) => `${most} 以内的心算`,
  titleLongSums: '连加连减',
  titleThreeDigits: '算到百位',
  titleRunUp: '打百子',
  titleRunDown: '减百子，回到 0',

  introBar: '下面的珠子叫下珠。靠到中间的横梁，才算数。',
  introRead: '现在，算珠告诉你一个数。',
  introZero: '没有珠子靠着横梁，就是 0。',
  introFive: '上面的珠子叫上珠。一颗上珠就是 5。',
  introSpare: '多出来的珠子，以后算大数才用。先让它们休息。',
  introFiveAndMore: '比 5 大的数，上珠和下珠一起用。',
  introAdd: '加，就是再拨珠子靠到横梁。',
  introTake: '减，就是把珠子从横梁拨开。',
  introTens: '个位的左边是十位。这里一颗下珠是 10。',
  introHundreds: '最左边是百位。百位的一颗下珠是 100。',
  introLeftFirst: '从左边最大的一位开始。',
  introHead: '算珠要藏起来啦。在脑子里想着它们。',
  introPairs: '两个小的数，能凑成一个大的数。',
  introWhichWay: '先看一看：是加，还是减？',
  introCarryOn: '有时候，十位也要好朋友帮忙。',
  introBorrowOn: '有时候，十位上没有下珠可以减。',
  introOneAtATime: '一个数一个数地算。',
  introRunUp: '加 1，加 2，再加 3，一直加下去。',
  introRunDown: '现在减 1，减 2，再减 3，一直减到 0。',

  stroke: ({ finger, beads: count, isTop, up, place }) =>
    `${place && `${place}：`}用${FINGERS[finger]}把${beads(count, isTop)}${up ? '拨上去' : '拨下来'}。`,
  first: ({ number, minus }) => (minus ? `减 ${number}。` : `加 ${number}。`),
  next: ({ number, minus }) => (minus ? `再减 ${number}。` : `再加 ${number}。`),
  made: ({ number, minus }) => (minus ? `你减了 ${number}。` : `你加了 ${number}。`),
  wanted: ({ number, minus }) => (minus ? `我们要减 ${number}。` : `我们要加 ${number}。`),
  noRoom: ({ number, minus }) => (minus ? `要减 ${number}，珠子不够了。` : `要加 ${number}，珠子不够了。`),
  lookAt: ({ number, minus }) => (minus ? `再看看减 ${number} 那一步。` : `再看看加 ${number} 那一步。`),
  make: ({ number }) => `拨出 ${number}。`,
  shows: ({ number }) => `这是 ${number}。`,
  youMade: ({ number }) => `你拨的是 ${number}。`,
  itIs: ({ number }) => `答案是 ${number}。`,
  askPair: ({ part, whole }) => `${part} 和几凑成 ${whole}？`,
  pair: ({ part, rest, whole }) => `${part} 和 ${rest} 凑成 ${whole}。`,

  askSum: '在算盘上算一算。',
  askRead: '这是几？',
  askHidden: '刚才看到的是几？',
  askTotal: '算出来是几？',
  lookWell: '看仔细，记住它。',
  howToCount: '数一数靠着横梁的珠子。',
  howToCountFive: '上珠是 5，接着往下数。',
  howToReadColumns: '从左边开始，一位一位地读。',
  howToPair: '数一数空的圆圈。',
  moveFirst: '先拨一拨珠子。',
  pressNumber: '先按一个数字。',
  pressCheck: '现在按那个小勾。',
  notYet: '还不对。',
  notThat: '哎呀！',
  useFive: '就差一点！5 要用上珠。',
  useTen: '就差一点！满十了，要用左边的一颗下珠。',
  right: '答对了！',
  pushYourself: '下次请拨珠：按 Shift 加 ↑ 或 ↓，还有 Page Up 或 Page Down。',
  useTheRule: '下次，只拨要用的珠子。',
  mastered: '你自己做到了，真棒！',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && beads(top, true), bottom > 0 && beads(bottom, false)];
    return `${place && `${place}：`}${parts.filter(Boolean).join('和') || '没有珠子'}靠着横梁。`;
  },
  dots: ({ full, empty }) => `${full} 个圆点，${empty} 个空的圆圈。`,

  phaseWatch: '看一看',
  phaseGuided: '跟着做',
  phaseAlone: '自己做',
  phaseReview: '复习',
  stepsDone: ({ done, count }) => `共 ${count} 步，做完 ${done} 步`,

  toMap: '所有的课',
  readAloud: '读给我听',
  noVoice: '这个设备不能用中文朗读。',
  skip: '我会了',
  again: '再看一次',
};
