import type { ListMessages } from '../en/lists.js';
import { decimals } from './errors.js';

export const lists: ListMessages = {
  leftOut: ({ line, text, why }) => `Se omite «${text}», en la línea ${line}. ${why}`,
  moreLeftOut: ({ count }) => `Se ${count === 1 ? 'omite' : 'omiten'} ${count} más.`,
  negativeAnswer:
    'El resultado es negativo, y el ábaco no tiene signo. En una práctica o una ficha, el atributo negative lo permite.',
  negativeNumber: 'Un número solo es para ponerlo en el ábaco, así que no puede ser negativo.',
  inexactAnswer: (answer) =>
    `El resultado no es exacto con ${decimals(answer.decimals)}. En una práctica o una ficha, el atributo round-to lo permite.`,
  remainderAnswer: 'Su respuesta tiene resto, y aquí la respuesta es un solo número.',
  wrongAnswer: 'El número que se da como solución no es correcto.',
  notAProblem: 'Parece un título, una fecha o un número de página.',
  answerKey: 'Parece una lista de soluciones, y nada de ella se pregunta.',
  unclearNumbering:
    'Su primer número puede ser la numeración o parte del ejercicio. Numera así: «1) ». Para conservar el número, pon «1) » delante, y escribe las divisiones con ÷.',
  unclearColumn:
    'Puede ser una suma en columna o varios ejercicios. Escribe la suma en una sola línea, o separa los ejercicios con punto y coma.',
  unclearComma:
    'Su coma puede ser parte de un número o separar dos ejercicios. Separa los ejercicios con punto y coma.',
  unclearSpace:
    'Su espacio puede ser parte de un número o separar dos ejercicios. Quita el espacio, o pon ahí un punto y coma.',
  unclearSign:
    'Su primer signo puede ser una viñeta o un menos. Quita la viñeta, o escribe el menos como en «-5».',
  unclearCells: 'Tiene más celdas que títulos hay en el encabezado.',
  doubtfulMark: ({ number }) =>
    `Esta lista se lee con punto decimal, así que revisa «${number}». Si usa coma decimal, añade el atributo decimal-comma.`,
  tooManyProblems: ({ limit }) => `La lista no se usa: tiene más de ${limit} ejercicios.`,
  tooManyCharacters: ({ limit }) => `La lista no se usa: tiene más de ${limit} caracteres.`,
  tooManySteps: ({ limit }) => `La lista no se usa: necesita más de ${limit} pasos en el ábaco.`,
};
