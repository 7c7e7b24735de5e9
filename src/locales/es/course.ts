import type { CourseMessages } from '../en/course.js';
import { plural } from '../helpers.js';

const FINGERS = { thumb: 'el pulgar', index: 'el índice', middle: 'el dedo del medio' };
const COUNTS = ['ninguna', 'una', 'dos', 'tres', 'cuatro', 'cinco'];

const beads = (count: number): string => `${COUNTS[count]} ${count > 1 ? 'cuentas' : 'cuenta'}`;

function inColumn(place: string, sentence: string): string {
  const text = place ? `${place}: ${sentence}` : sentence;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const course: CourseMessages = {
  today: 'Hoy',
  planFirst: 'Conoce las cuentas del ábaco.',
  plan({ count, title }) {
    const review = `Repasa ${count === 1 ? 'una cosa' : `${count} cosas`}`;
    if (!title) return `${review}.`;
    return count > 0 ? `${review} y luego aprende: ${title}` : `Ahora toca: ${title}`;
  },
  dayOver: 'Ya está por hoy. ¡Buen trabajo!',
  start: 'Empezar',
  more: 'Un poco más',
  finished: '¡Ya sabes sumar y restar!',
  whatNext:
    'Ahora aprende a multiplicar en el entrenador, desde el nivel 10. Luego prueba tu primer examen: kyu 10.',

  stateNext: 'Sigue',
  stateDue: 'Repasa',
  stateStarted: 'A medias',
  stateMastered: 'Hecho',

  familyBeads: 'Primeras cuentas',
  familyDirect: 'Primeras sumas y restas',
  familyPlaces: 'Decenas y centenas',
  familyFive: 'Amigos del 5',
  familyTen: 'Amigos del 10',
  familyMixed: 'Amigos del 5 y del 10',
  familyLong: 'Todas las sumas y restas',

  sum: ({ text }) => text,
  titleSet: ({ least, most }) => `Pon del ${least} al ${most}`,
  titleRead: ({ least, most }) => `Lee del ${least} al ${most}`,
  titleFive: 'La cuenta del cinco',
  titleDirect: ({ number, minus }) => (minus ? `Restas hasta el ${number}` : `Sumas hasta el ${number}`),
  titleTens: 'Las decenas',
  titleHundreds: 'Las centenas',
  titleTwoDigits: 'Calcula con decenas',
  titlePairs: ({ whole }) => `Parejas que suman ${whole}`,
  titleFiveAndMore: 'Cinco y algo más',
  titleRules: ({ list, friends }) => `${list}, con ${friends}`,
  titleBothWays: '¿Sumar o restar?',
  titleHead: ({ most }) => `De cabeza, hasta el ${most}`,
  titleLongSums: 'Más números seguidos',
  titleThreeDigits: 'Calcula con centenas',
  titleRunUp: 'El juego de la escalera',
  titleRunDown: 'Y de vuelta al cero',

  introBar: 'Una cuenta vale cuando toca la barra.',
  introRead: 'Ahora las cuentas te dicen un número.',
  introZero: 'Si ninguna toca la barra, es cero.',
  introFive: 'La cuenta de arriba vale cinco.',
  introSpare: 'Las que sobran son para más adelante. Déjalas descansar.',
  introFiveAndMore: 'Después del cinco, usamos cuentas de arriba y de abajo.',
  introAdd: 'Para sumar, lleva más cuentas a la barra.',
  introTake: 'Para restar, aleja cuentas de la barra.',
  introTens: 'Esta varilla es de las decenas. Cada cuenta de abajo vale diez.',
  introHundreds: 'Esta es la de las centenas. Cada cuenta de abajo vale cien.',
  introLeftFirst: 'Empieza por la parte más grande del número.',
  introHead: 'Las cuentas se van a esconder. Imagínalas en tu cabeza.',
  introPairs: 'Dos números pequeños forman uno más grande.',
  introWhichWay: 'Mira primero el signo: ¿sumar o restar?',
  introCarryOn: 'A veces las decenas también necesitan un amigo.',
  introBorrowOn: 'A veces no hay una cuenta de diez para quitar.',
  introOneAtATime: 'Ve número por número.',
  introRunUp: 'Suma 1, luego 2, luego 3, y sigue así.',
  introRunDown: 'Ahora quita 1, luego 2, luego 3, hasta llegar a cero.',

  stroke: ({ finger, beads: count, isTop, up, place }) =>
    inColumn(
      place,
      `${up ? 'sube' : 'baja'} ${isTop && count === 1 ? 'la cuenta' : beads(count)}${isTop ? ' de arriba' : ''} con ${FINGERS[finger]}.`,
    ),
  first: ({ number, minus }) => (minus ? `Quita ${number}.` : `Suma ${number}.`),
  next: ({ number, minus }) => (minus ? `Ahora quita ${number}.` : `Ahora suma ${number}.`),
  made: ({ number, minus }) => (minus ? `Has quitado ${number}.` : `Has sumado ${number}.`),
  wanted: ({ number, minus }) => (minus ? `Hay que quitar ${number}.` : `Hay que sumar ${number}.`),
  noRoom: ({ number, minus }) =>
    minus ? `Faltan cuentas para quitar ${number}.` : `Faltan cuentas para sumar ${number}.`,
  lookAt: ({ number, minus }) =>
    minus ? `Mira otra vez cómo quitar ${number}.` : `Mira otra vez cómo sumar ${number}.`,
  make: ({ number }) => `Pon el ${number}.`,
  shows: ({ number }) => `Este es el ${number}.`,
  youMade: ({ number }) => `Has puesto el ${number}.`,
  itIs: ({ number }) => `Es el ${number}.`,
  askPair: ({ part, whole }) => `¿${part} y cuántos más son ${whole}?`,
  pair: ({ part, rest, whole }) => `${part} y ${rest} son ${whole}.`,

  askSum: 'Calcula con el ábaco.',
  askRead: '¿Qué número es este?',
  askHidden: '¿Qué número era?',
  askTotal: '¿Cuánto da?',
  lookWell: 'Mira y recuerda.',
  howToCount: 'Mira cuántas tocan la barra.',
  howToCountFive: 'La de arriba vale cinco. Sigue contando.',
  howToReadColumns: 'Lee cada varilla. Empieza por la que vale más.',
  howToPair: 'Cuenta los aros vacíos.',
  moveFirst: 'Primero mueve las cuentas.',
  pressNumber: 'Primero pulsa un número.',
  pressCheck: 'Ahora pulsa «Revisar».',
  notYet: 'Todavía no.',
  notThat: '¡Uy!',
  useFive: '¡Casi! Para el cinco, usa la cuenta de arriba.',
  useTen: '¡Casi! Para el diez, usa una cuenta de la varilla de al lado.',
  right: '¡Muy bien!',
  pushYourself: 'La próxima vez, mueve cada cuenta: Mayús con ↑ o ↓, y Re Pág o Av Pág.',
  useTheRule: 'La próxima vez, mueve solo las cuentas necesarias.',
  mastered: '¡Lo has hecho sin ayuda!',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && 'la cuenta de arriba', bottom > 0 && `${beads(bottom)} de abajo`];
    return inColumn(place, `${parts.filter(Boolean).join(' y ') || beads(0)} en la barra.`);
  },
  dots: ({ full, empty }) =>
    `${full} ${plural('es', full, { one: 'punto', other: 'puntos' })} y ${empty} ${plural('es', empty, { one: 'aro vacío', other: 'aros vacíos' })}.`,

  phaseWatch: 'Mira',
  phaseGuided: 'Con ayuda',
  phaseAlone: 'Sin ayuda',
  phaseReview: 'Repaso',
  stepsDone: ({ done, count }) => `Llevas ${done} de ${count}`,

  toMap: 'Todas las lecciones',
  readAloud: 'Leer en voz alta',
  noVoice: 'Este dispositivo no puede leer en voz alta en español.',
  skip: 'Ya lo sé',
  again: 'Otra vez',
};
