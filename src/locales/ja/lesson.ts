import type { LessonMessages } from '../en/lesson.js';

const FINGERS = { thumb: 'おやゆび', index: '人さしゆび', middle: '中ゆび' };

export const lesson: LessonMessages = {
  back: 'もどる',
  play: 'さいせい',
  pause: 'とめる',
  next: 'つぎへ',
  step: '手順',
  speed: 'はやさ',
  expression: 'しき',
  work: 'けいさん',
  inHex: '16進数',
  roleComplement: '補数',
  roleMultiplicand: 'かけられる数',
  roleProduct: '積',
  roleQuotient: '商',
  roleRoot: '根',
  roleRemainder: 'あまり',
  roleHalf: 'あまりの半分',
  stroke: ({ finger, beads, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}：${place && `${place}の `}${rack === 'heaven' ? '五' : '一'}珠を ${beads}こ ${up ? '上げる' : '下げる'}` +
    (suspends ? '（いちばん上の たまは とちゅうで とめて、10と かぞえる）' : '') +
    (releases ? '（とちゅうで とめた たまは、もう 10と かぞえない）' : ''),
  unitMoved: '一の位が、こたえの おわる けたに うつりました。',
  answer: ({ value, remainder }) => `こたえは ${value}${remainder && ` あまり ${remainder}`}です。`,
  answerInDecimal: ({ value, remainder }) =>
    `10進数では ${value}${remainder && ` あまり ${remainder}`}です。`,
  complement: ({ shown, loan, size }) =>
    `そろばんの数は 補数です。${shown}は、かりた ${loan}に ${size} たりません。`,
  keepMinus: 'そろばんには 符号が ないので、マイナスを おぼえておこう。',
  wrongMove: 'ちがうよ。やじるしの とおりに うごかそう。',
  whereToStart: ({ value }) => `かっこの上に ${value}を おこう。こたえの 一の位は ▲の ところです。`,
  soFar: 'ここまで',
  placeInNumber: ({ role, place }) => `${role}の${place}`,
  columnNumber: ({ number }) => `左から${number}けため`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: 'たす',
  sayMinus: 'ひく',
  sayTimes: 'かける',
  sayDividedBy: 'わる',
  sayEquals: 'イコール',
  saySquareRoot: 'ルート',
  sayCubeRoot: '3乗根',
  sayOpenBracket: 'かっこ',
  sayCloseBracket: 'かっことじ',
  repeatKeys: 'Rで もんだいを もういちど、Nで つぎの かず、Pで まえの かずを よみます。',
  fingerColumn: '珠を うごかす けた',
};
