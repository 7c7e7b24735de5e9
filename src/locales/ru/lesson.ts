import type { LessonMessages } from '../en/lesson.js';
import { plural } from '../helpers.js';

const FINGERS = { thumb: 'Большой', index: 'Указательный', middle: 'Средний' };
// "Косточка" is understood, so that a stroke fits on one line.
const RACKS = {
  heaven: { one: 'верхняя', few: 'верхние', other: 'верхних' },
  earth: { one: 'нижняя', few: 'нижние', other: 'нижних' },
};

export const lesson: LessonMessages = {
  back: 'Назад',
  play: 'Пуск',
  pause: 'Пауза',
  next: 'Дальше',
  step: 'Шаг',
  speed: 'Скорость',
  expression: 'Выражение',
  work: 'Решить',
  inHex: 'В 16-ричной системе',
  roleComplement: 'дополнение',
  roleMultiplicand: 'множимое',
  roleProduct: 'произведение',
  roleQuotient: 'частное',
  roleRoot: 'корень',
  roleRemainder: 'остаток',
  roleHalf: 'пол-остатка',
  stroke: ({ finger, beads, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}: ${beads} ${plural('ru', beads, RACKS[rack])} ${up ? 'вверх' : 'вниз'}${place && `, ${place}`}` +
    (suspends ? ' (самая верхняя косточка останавливается на полпути и означает десять)' : '') +
    (releases ? ' (подвешенная косточка больше не означает десять)' : ''),
  unitMoved: 'Единицы теперь там, где закончится ответ.',
  answer: ({ value, remainder }) => `Ответ: ${value}${remainder && ` (остаток ${remainder})`}.`,
  answerInDecimal: ({ value, remainder }) =>
    `В десятичной системе: ${value}${remainder && ` (остаток ${remainder})`}.`,
  complement: ({ shown, size, loan }) =>
    `На абакусе дополнение: ${shown} на ${size} меньше, чем взятое в долг число ${loan}.`,
  keepMinus: 'На абакусе нет знака, поэтому держи минус в уме.',
  wrongMove: 'Не так. Смотри на стрелки.',
  whereToStart: ({ value }) => `Набери ${value} над скобкой. Единицы ответа будут у ▲.`,
  soFar: 'Пока что',
  placeInNumber: ({ place, role }) => `${place} (${role})`,
  columnNumber: ({ number }) => `спица ${number} слева`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: 'плюс',
  sayMinus: 'минус',
  sayTimes: 'умножить на',
  sayDividedBy: 'разделить на',
  sayEquals: 'равно',
  saySquareRoot: 'квадратный корень из',
  sayCubeRoot: 'кубический корень из',
  sayOpenBracket: 'скобка открывается',
  sayCloseBracket: 'скобка закрывается',
  repeatKeys: 'R повторяет пример. N читает следующую строку, P — предыдущую.',
  fingerColumn: 'Спица, на которой двигать косточки',
};
