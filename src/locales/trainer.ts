import type { Mistake } from '../exercises/list.js';
import { translations, type Script } from './language.js';

const en = {
  /** The name of each level, from level 1. */
  levels: [
    'Set a number',
    'Earth beads',
    'Heaven beads',
    'Five-complements',
    'Ten-complements',
    'Fives and tens',
    'Three digits',
    'Five digits',
    'Seven digits',
    'Products',
    'Long products',
    'Quotients',
    'Long quotients',
    'Square roots',
    'Cube roots',
  ],
  /** What to keep in mind, from each of these levels on. They hold in either base. */
  tips: {
    1: 'Move beads to the beam. One from above is worth five, and one from below, one.',
    2: 'Raise earth beads to add, and lower them to take away.',
    3: 'A heaven bead is five, so 7 is one heaven bead and two earth beads.',
    4: 'Out of earth beads? Use the five: to add 3, add 5 and take 2 away.',
    5: 'No room in a column? Carry 1 to the left, and take the difference away.',
    6: 'Here a carry or a borrow also trades a heaven bead for earth beads.',
    7: 'Work from the left, one digit at a time.',
    10: 'Add the product of each pair of digits, from the left. Each takes two columns.',
    12: 'Estimate a digit, take its products away, and go on with what is left.',
    14: 'Take away the first digit’s square, halve the rest, and divide by that digit.',
    15: 'Take away the first digit’s cube, and divide by three times its square.',
  },
  level: 'Level',
  rank: (level: number, name: string): string => `Level ${level} · ${name}`,
  progress: 'Progress',
  points: (score: number): string => `${score} points`,
  question: (place: number, count: number): string => `Question ${place} of ${count}`,
  reset: 'Reset',
  again: 'Start again',
  hint: 'Hint',
  show: '? Show me',
  calculator: 'Calculator',
  exercise: 'Exercises',
  replace: 'Replace it',

  start: (number: string, place: string): string =>
    `Set ${number} over the bracket, from the ${place} column, so that the answer ends at the ▲.`,
  right: 'Right!',
  shorter: (fewest: number, made: number): string => `You made ${made} moves. The rule needs only ${fewest}.`,
  risen: 'You have gone up:',
  total: 'That is the right total. ',
  carry: (place: string): string => `Now carry: look at the ${place}.`,
  astray: 'The beads have gone astray. These moves put them back on the way:',
  finished: 'Finished!',
  summary: (unassisted: number, count: number): string => `${unassisted} of ${count} without help.`,

  mistake: ({ place, text }: Mistake): string => `Problem ${place}, “${text}”, is left out. `,
  unaskable: ({ message }: Mistake): string => message,
  storage: {
    blocked: 'Progress cannot be saved in this browser.',
    damaged: 'The saved progress is damaged, so nothing new is being saved.',
    newer: 'The saved progress is from a newer version, so nothing new is being saved.',
  },
};

export type TrainerWords = typeof en;

function chinese(t: Script): TrainerWords {
  return {
    levels:
      t`拨数 下珠 上珠 凑五 凑十 五十混合 三位数 五位数 七位数 乘法 多位乘法 除法 多位除法 平方根 立方根`.split(
        ' ',
      ),
    tips: {
      1: t`靠梁的珠才算数：上珠当五，下珠当一。`,
      2: t`下珠向上拨是加，向下拨是减。`,
      3: t`上珠当五，所以 7 是一颗上珠和两颗下珠。`,
      4: t`下珠不够就凑五：加 3，就加 5 去 2。`,
      5: t`本档不够加，就向左进 1，再去掉多加的数。`,
      6: t`进位或退位时，还要同时拨上珠和下珠。`,
      7: t`从左到右，一位一位地算。`,
      10: t`从左起，把每两个数字的积加上去，每个积用两档。`,
      12: t`先试商，减去它的积，再除余数。`,
      14: t`减去首根的平方，余数减半，再除以首根。`,
      15: t`减去首根的立方，再除以首根平方的三倍。`,
    },
    level: t`等级`,
    rank: (level, name) => t`第 ${level} 级 · ${name}`,
    progress: t`进度`,
    points: (score) => t`${score} 分`,
    question: (place, count) => t`第 ${place} 题，共 ${count} 题`,
    reset: t`重来`,
    again: t`再做一遍`,
    hint: t`提示`,
    show: t`? 演示`,
    calculator: t`计算`,
    exercise: t`练习`,
    replace: t`覆盖`,
    start: (number, place) => t`从${place}起把 ${number} 拨在括线上，答案就落在 ▲ 处。`,
    right: t`答对了！`,
    shorter: (fewest, made) => t`你拨了 ${made} 次，按口诀只需 ${fewest} 次。`,
    risen: t`升级了：`,
    total: t`总数对了。`,
    carry: (place) => t`还要满五换上珠，或者进位：请看${place}。`,
    astray: t`拨错了，这样可以拨回来：`,
    finished: t`做完了！`,
    summary: (unassisted, count) => t`共 ${count} 题，独立答对 ${unassisted} 题。`,
    mistake: ({ place, text }) => t`已跳过第 ${place} 题“${text}”：`,
    unaskable: ({ code }) => (code === 'negative' ? t`答案是负数。` : t`答案算不尽。`),
    storage: {
      blocked: t`无法保存进度。`,
      damaged: t`保存的进度已损坏，新进度不会保存。`,
      newer: t`保存的进度来自更新的版本，新进度不会保存。`,
    },
  };
}

export const trainerWords = translations(
  en,
  chinese,
  '拨撥数數凑湊级級进進题題来來计計练練习習盖蓋请請当當从從对對诀訣总總还還错錯这這样樣独獨过過负負尽盡无無损損坏壞会會线線处處满滿换換个個减減颗顆两兩够夠档檔时時积積试試余餘',
);
