// No verb about the pupil is in the past tense, which would have a gender.
import type { CourseMessages } from '../en/course.js';
import { plural } from '../helpers.js';
import { beads } from './abacus.js';

const FINGERS = { thumb: 'большим', index: 'указательным', middle: 'средним' };
/** From one to five beads, in the accusative. */
const MOVED = ['', 'одну косточку', 'две косточки', 'три косточки', 'четыре косточки', 'пять косточек'];

function inColumn(place: string, sentence: string): string {
  const text = place ? `${place}: ${sentence}` : sentence;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const course: CourseMessages = {
  today: 'Сегодня',
  planFirst: 'Познакомься с косточками.',
  plan({ count, title }) {
    const review = `Повтори ${count} ${plural('ru', count, { one: 'урок', few: 'урока', other: 'уроков' })}`;
    if (!title) return `${review}.`;
    return count > 0 ? `${review}, а потом новый: ${title}` : `Новый урок: ${title}`;
  },
  dayOver: 'На сегодня всё. Молодец!',
  start: 'Начать',
  more: 'Ещё немного',
  finished: 'Ты умеешь прибавлять и отнимать!',
  whatNext: 'Теперь учись умножать в тренажёре, с уровня 10. А потом попробуй первый экзамен: 10 кю.',

  stateNext: 'Дальше',
  stateDue: 'Повтори',
  stateStarted: 'Начато',
  stateMastered: 'Готово',

  familyBeads: 'Первые косточки',
  familyDirect: 'Первые примеры',
  familyPlaces: 'Десятки и сотни',
  familyFive: 'Братья: 5',
  familyTen: 'Друзья: 10',
  familyMixed: 'Брат и друг: 5 и 10',
  familyLong: 'Любые примеры',

  sum: ({ text }) => text,
  titleSet: ({ least, most }) => `Набери от ${least} до ${most}`,
  titleRead: ({ least, most }) => `Прочитай от ${least} до ${most}`,
  titleFive: 'Косточка-пятёрка',
  titleDirect: ({ number, minus }) => (minus ? `Отнимаем от ${number}` : `Прибавляем до ${number}`),
  titleTens: 'Десятки',
  titleHundreds: 'Сотни',
  titleTwoDigits: 'Примеры с десятками',
  titlePairs: ({ whole }) => `Собери ${whole} из двух чисел`,
  titleFiveAndMore: 'Пять и ещё немного',
  titleRules: ({ list, friends }) => `${list} через ${friends}`,
  titleBothWays: 'Плюс или минус?',
  titleHead: ({ most }) => `В уме, до ${most}`,
  titleLongSums: 'Длинные примеры',
  titleThreeDigits: 'Примеры с сотнями',
  titleRunUp: 'Игра «Лесенка»',
  titleRunDown: 'И обратно до нуля',

  introBar: 'Косточку считают, когда она у перекладины.',
  introRead: 'Теперь косточки покажут тебе число.',
  introZero: 'Нет косточек у перекладины — это ноль.',
  introFive: 'Верхняя косточка — это пять.',
  introSpare: 'Лишние косточки пригодятся потом. Пусть отдыхают.',
  introFiveAndMore: 'После пяти нужны и верхняя косточка, и нижние.',
  introAdd: 'Чтобы прибавить, двигай косточки к перекладине.',
  introTake: 'Чтобы отнять, двигай косточки от перекладины.',
  introTens: 'Новая спица — десятки. Нижняя косточка тут значит десять.',
  introHundreds: 'Новая спица — сотни. Нижняя косточка тут значит сто.',
  introLeftFirst: 'Начинай с самой большой части числа.',
  introHead: 'Скоро косточки спрячутся. Представь их в уме.',
  introPairs: 'Из двух маленьких чисел получится число побольше.',
  introWhichWay: 'Сначала посмотри на знак: плюс или минус?',
  introCarryOn: 'Иногда десяткам тоже нужна помощь.',
  introBorrowOn: 'Иногда нет косточки-десятки, чтобы её отнять.',
  introOneAtATime: 'Считай по одному числу.',
  introRunUp: 'Прибавь 1, потом 2, потом 3 и так дальше.',
  introRunDown: 'Теперь отними 1, потом 2, потом 3 — и так до нуля.',

  stroke({ finger, beads: count, isTop, up, place }) {
    const top = count === 1 ? 'верхнюю косточку' : `${MOVED[count]} сверху`;
    return inColumn(
      place,
      `${up ? 'подними' : 'опусти'} ${isTop ? top : MOVED[count]} ${FINGERS[finger]} пальцем.`,
    );
  },
  first: ({ number, minus }) => (minus ? `Отними ${number}.` : `Прибавь ${number}.`),
  next: ({ number, minus }) => (minus ? `Теперь отними ${number}.` : `Теперь прибавь ${number}.`),
  made: ({ number, minus }) => (minus ? `Стало на ${number} меньше.` : `Стало на ${number} больше.`),
  wanted: ({ number, minus }) => (minus ? `А нужно отнять ${number}.` : `А нужно прибавить ${number}.`),
  noRoom: ({ number, minus }) =>
    minus
      ? `Не хватает косточек, чтобы отнять ${number}.`
      : `Не хватает косточек, чтобы прибавить ${number}.`,
  lookAt: ({ number, minus }) =>
    minus ? `Посмотри ещё раз, как отнять ${number}.` : `Посмотри ещё раз, как прибавить ${number}.`,
  make: ({ number }) => `Набери ${number}.`,
  shows: ({ number }) => `Это ${number}.`,
  youMade: ({ number }) => `Получилось ${number}.`,
  itIs: ({ number }) => `Ответ: ${number}.`,
  askPair: ({ part, whole }) => `${part} и ещё сколько будет ${whole}?`,
  pair: ({ part, rest, whole }) => `${part} и ${rest} — это ${whole}.`,

  askSum: 'Реши пример на косточках.',
  askRead: 'Какое это число?',
  askHidden: 'Какое число там было?',
  askTotal: 'Сколько получилось?',
  lookWell: 'Смотри и запоминай.',
  howToCount: 'Сосчитай косточки у перекладины.',
  howToCountFive: 'Верхняя косточка — это пять. Считай дальше.',
  howToReadColumns: 'Читай спицы по очереди, слева направо.',
  howToPair: 'Сосчитай пустые кружки.',
  moveFirst: 'Сначала подвигай косточки.',
  pressNumber: 'Сначала нажми на число.',
  pressCheck: 'Теперь нажми на галочку.',
  notYet: 'Пока нет.',
  notThat: 'Ой!',
  useFive: 'Почти! Пять — это верхняя косточка.',
  useTen: 'Почти! Десять — это косточка на спице слева.',
  right: 'Верно!',
  pushYourself: 'В другой раз двигай косточки: Shift и ↑ или ↓, Page Up или Page Down.',
  useTheRule: 'В другой раз двигай только нужные косточки.',
  mastered: 'Получилось, и совсем без помощи!',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && beads(top, 'heaven'), bottom > 0 && beads(bottom, 'earth')];
    return inColumn(place, `у перекладины ${parts.filter(Boolean).join(' и ') || 'нет косточек'}.`);
  },
  dots: ({ full, empty }) =>
    `${full} ${plural('ru', full, { one: 'цветной кружок', few: 'цветных кружка', other: 'цветных кружков' })} и ${empty} ${plural('ru', empty, { one: 'пустой', other: 'пустых' })}.`,

  phaseWatch: 'Смотри',
  phaseGuided: 'Вместе',
  phaseAlone: 'Без помощи',
  phaseReview: 'Повтори',
  stepsDone: ({ done, count }) => `Готово ${done} из ${count}`,

  toMap: 'Все уроки',
  readAloud: 'Читать вслух',
  noVoice: 'Это устройство не умеет читать вслух по-русски.',
  skip: 'Я умею',
  again: 'Ещё раз',
};
