import type { SheetMessages } from '../en/sheets.js';
import { plural } from '../helpers.js';
import { beads } from './abacus.js';

export const sheets: SheetMessages = {
  name: 'Имя',
  date: 'Дата',
  score: 'Баллы',
  key: 'Ответы',
  answerBox: 'Ответ',
  sheetNumber: ({ number }) => `Лист ${number}`,
  seed: ({ seed }) => `Код: ${seed}`,
  titlePractice: 'Счёт на абакусе',
  titleSum: 'Сложение и вычитание',
  titleSet: 'Нарисуй косточки',
  titleRead: 'Прочитай число',
  titleProduct: 'Умножение',
  titleQuotient: 'Деление',
  titleSquareRoot: 'Квадратные корни',
  titleCubeRoot: 'Кубические корни',
  titleKyu: ({ grade }) => `Экзамен по абакусу, ${grade} кю`,
  titleExam: ({ grade }) => `Пробный экзамен, ${grade} кю`,
  titleFlash: ({ grade }) => `Флеш-анзан, ступень ${grade}`,
  roundTo: ({ places }) =>
    places === 0
      ? 'Округли до целого.'
      : `Округли до ${places} ${places === 1 ? 'знака' : 'знаков'} после запятой.`,
  timeAllowed: ({ minutes }) => `Время: ${minutes} мин`,
  passMark: ({ pass, total }) => `Проходной балл: ${pass} из ${total}`,
  pointsEach: ({ points, count }) =>
    `${points} ${plural('ru', count, { one: 'балл', many: 'баллов', other: 'балла' })} за пример`,
  emptyRods: 'Пустые спицы, чтобы нарисовать косточки',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}: ${[heaven && beads(heaven, 'heaven'), earth && beads(earth, 'earth')].filter(Boolean).join(' и ') || 'нет косточек'}.`,
  badOptions: 'Проверьте атрибуты этого тега.',
  noProblems: 'Нет примеров для печати.',
  tooManyProblems: ({ limit }) => `Примеров («copies» × «count») должно быть не больше, чем ${limit}.`,
  tooManyRows: ({ limit }) =>
    `Листы слишком длинные: строк с числами должно быть не больше, чем ${limit}, а рисунок с косточками считается за несколько строк. Уменьшите «copies», «rows» или число примеров.`,
  tooManySteps: ({ limit }) => `Шагов в этом вычислении больше, чем ${limit}: столько не нарисовать.`,
};
