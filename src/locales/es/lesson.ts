import type { LessonMessages } from '../en/lesson.js';
import { beads as countBeads } from './abacus.js';

const FINGERS = { thumb: 'Pulgar', index: 'Índice', middle: 'Medio' };

export const lesson: LessonMessages = {
  back: 'Atrás',
  play: 'Iniciar',
  pause: 'Pausa',
  next: 'Avanzar',
  step: 'Paso',
  speed: 'Velocidad',
  expression: 'Operación',
  work: 'Calcular',
  inHex: 'En hexadecimal',
  roleComplement: 'complemento',
  roleMultiplicand: 'multiplicando',
  roleProduct: 'producto',
  roleQuotient: 'cociente',
  roleRoot: 'raíz',
  roleRemainder: 'resto',
  roleHalf: 'medio resto',
  stroke: ({ finger, beads, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}: ${up ? 'sube' : 'baja'} ${countBeads(beads, rack)}${place && `, ${place}`}` +
    (suspends ? ' (la cuenta más alta se queda a medio camino y vale diez)' : '') +
    (releases ? ' (la cuenta suspendida deja de valer diez)' : ''),
  unitMoved: 'Las unidades son ya las del resultado.',
  answer: ({ value, remainder }) => `El resultado es ${value}${remainder && ` y el resto es ${remainder}`}.`,
  answerInDecimal: ({ value, remainder }) => `En base diez: ${value}${remainder && ` y resto ${remainder}`}.`,
  complement: ({ shown, size, loan }) =>
    `El ábaco muestra un complemento: ${shown} es ${size} menos que el préstamo de ${loan}.`,
  keepMinus: 'El ábaco no tiene signo: acuérdate del menos.',
  wrongMove: 'Así no. Sigue las flechas.',
  whereToStart: ({ value }) => `Pon ${value} sobre el corchete. Las unidades del resultado quedarán en ▲.`,
  soFar: 'Por ahora',
  placeInNumber: ({ place, role }) => `${place} (${role})`,
  columnNumber: ({ number }) => `varilla ${number} desde la izquierda`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: 'más',
  sayMinus: 'menos',
  sayTimes: 'por',
  sayDividedBy: 'entre',
  sayEquals: 'igual a',
  saySquareRoot: 'raíz cuadrada de',
  sayCubeRoot: 'raíz cúbica de',
  sayOpenBracket: 'abre paréntesis',
  sayCloseBracket: 'cierra paréntesis',
  repeatKeys: 'R repite el ejercicio. N lee la fila siguiente y P, la anterior.',
  fingerColumn: 'Columna en la que mover cuentas',
};
