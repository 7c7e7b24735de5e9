import type { SheetMessages } from '../en/sheets.js';
import { beads } from './abacus.js';

export const sheets: SheetMessages = {
  name: 'Nombre',
  date: 'Fecha',
  score: 'Puntos',
  key: 'Soluciones',
  answerBox: 'Respuesta',
  sheetNumber: ({ number }) => `Hoja ${number}`,
  seed: ({ seed }) => `Código: ${seed}`,
  titlePractice: 'Práctica de ábaco',
  titleSum: 'Sumas y restas',
  titleSet: 'Dibuja las cuentas',
  titleRead: 'Lee el ábaco',
  titleProduct: 'Multiplicaciones',
  titleQuotient: 'Divisiones',
  titleSquareRoot: 'Raíces cuadradas',
  titleCubeRoot: 'Raíces cúbicas',
  titleKyu: ({ grade }) => `Examen de ábaco, kyu ${grade}`,
  titleExam: ({ grade }) => `Simulacro de examen, kyu ${grade}`,
  titleFlash: ({ grade }) => `Flash anzan, grado ${grade}`,
  roundTo: ({ places }) =>
    places === 0
      ? 'Redondea a un número entero.'
      : `Redondea a ${places} ${places === 1 ? 'decimal' : 'decimales'}.`,
  timeAllowed: ({ minutes }) => `Tiempo: ${minutes} min`,
  passMark: ({ pass, total }) => `Para aprobar: ${pass} de ${total}`,
  pointsEach: ({ points, count }) => `${points} ${count === 1 ? 'punto' : 'puntos'} por ejercicio`,
  emptyRods: 'Varillas vacías para dibujar las cuentas',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}: ${[heaven && beads(heaven, 'heaven'), earth && beads(earth, 'earth')].filter(Boolean).join(' y ') || 'ninguna cuenta'}.`,
  badOptions: 'Revisa los atributos de esta etiqueta.',
  noProblems: 'No hay ejercicios que imprimir.',
  tooManyProblems: ({ limit }) => `«copies» por «count» no puede pasar de ${limit} ejercicios.`,
  tooManyRows: ({ limit }) =>
    `Las hojas son demasiado largas: una etiqueta imprime como mucho ${limit} filas de números, y cada dibujo del ábaco cuenta como varias. Reduce «copies», «rows» o el número de ejercicios.`,
  tooManySteps: ({ limit }) => `Esta operación tiene más de ${limit} pasos: son demasiados para dibujarlos.`,
};
