import type { RuleMessages } from '../en/rules.js';

function carry(apart: boolean): string {
  return apart ? 'lleva 1 en el paso siguiente' : 'lleva 1 a la izquierda';
}

// In hex, "10" is sixteen, so the friends of 10 still add up.
export const rules: RuleMessages = {
  taskSet: ({ note }) => `Pon ${note}`,
  taskClear: ({ note }) => `Recuerda ${note}`,
  taskAdd: ({ note }) => `Suma ${note}`,
  taskSubtract: ({ note }) => `Resta ${note}`,
  taskLend: ({ note }) => `El resultado será menor que cero. Pide un préstamo de ${note}.`,
  taskWiden: ({ note }) => `Aún no alcanza: sube el préstamo a ${note}`,
  taskRepay: ({ note }) => `Devuelve el préstamo de ${note}`,
  taskMultiply: ({ note }) => `Suma ${note}`,
  taskDivide: ({ note }) => `Divide entre ${note}`,
  taskEstimate: ({ note }) => `Prueba una cifra: ${note}`,
  taskRoot: ({ note }) => `La primera cifra: ${note}`,
  taskTake: ({ note }) => `Resta ${note}`,
  taskClearDigit: ({ note }) => `Quita el ${note}`,
  taskLower: ({ note }) => `${note} es demasiado: usa una cifra menor`,
  taskRestore: ({ note }) => `Devuelve ${note}`,
  taskRaise: 'Aún cabe: usa una cifra mayor',
  taskHalve: 'Divide el resto entre dos',
  taskDouble: 'Duplica lo que queda, porque era la mitad',
  whyMultiply: 'Cada producto ocupa dos varillas, y con cada cifra se mueve una a la derecha.',
  whyEstimate: 'Divide el inicio del resto entre el del divisor.',
  whyRoot:
    'Agrupa las cifras desde el final de la parte entera: de dos en dos para √, de tres en tres para ∛.',
  whyRestore: 'Al quitarle 1 a la cifra, esto es lo que se restó de más.',
  whyHalve: 'Así el divisor es la raíz que ya tienes, y no su doble.',
  fromEarlier: ({ number }) => `El ${number} se calculó antes.`,
  fromRoot: ({ digits }) => `Las cifras de la raíz hasta ahora son ${digits}.`,
  fromCubeDivisor: ({ root, working }) =>
    `Las cifras de la raíz hasta ahora son ${root}, así que el divisor es ${working}.`,
  fromHalfSquare: 'Por cada cifra nueva se resta también la mitad de su cuadrado.',
  fromRounding: ({ head, rounded }) => `El divisor empieza por ${head}: redondéalo a ${rounded}.`,
  fromShift: ({ shown, number }) => `Contado en unidades más pequeñas, el ${shown} es ${number}.`,
  fromFit: ({ digit }) => `El ${digit} es la mayor cifra que cabe.`,
  fromRevision: ({ from, to }) => `La cifra era ${from} y ahora es ${to}.`,
  fromLoan: ({ digit }) => `El 1 prestado y ${digit} más hacen 10.`,
  isCarry: 'Este es el 1 que llevas.',
  isBorrow: 'Primero hay que pedir prestado.',
  addDirect: ({ digit }) => `Hay cuentas para sumar ${digit}: acércalas a la barra.`,
  addFive: ({ digit, plus, minus }) => `Amigos del 5: para sumar ${digit}, pon ${plus} y quita ${minus}.`,
  addTen: ({ digit, minus, apart }) =>
    `Amigos del 10: para sumar ${digit}, quita ${minus} y ${carry(apart)}.`,
  addMixed: ({ digit, plus, minus, apart }) =>
    `Amigos del 5 y del 10: para sumar ${digit}, pon ${plus}, quita ${minus} y ${carry(apart)}.`,
  addExtra: ({ digit, result }) =>
    `Aquí todavía no se lleva: suma ${digit} con las cuentas extra y tendrás ${result}.`,
  subtractDirect: ({ digit }) => `Hay cuentas para restar ${digit}: aléjalas de la barra.`,
  subtractFive: ({ digit, plus, minus }) =>
    `Amigos del 5: para restar ${digit}, pon ${plus} y quita ${minus}.`,
  subtractTen: ({ digit, plus, apart }) =>
    `Amigos del 10: para restar ${digit}, ${apart ? 'ya pediste 1 prestado; ahora' : 'pide 1 prestado a la izquierda y'} pon ${plus}.`,
  subtractMixed: ({ digit, plus, minus, apart }) =>
    `Amigos del 5 y del 10: para restar ${digit}, ${apart ? 'ya pediste 1 prestado; ahora' : 'pide 1 prestado a la izquierda,'} pon ${plus} y quita ${minus}.`,
  subtractExtra: ({ digit, result }) => `Quita ${digit} de las cuentas extra y tendrás ${result}.`,
  replaceDigit: ({ digit, tens }) =>
    `El ${digit} ya se usó: su varilla pasa a tener la primera cifra del producto, ${tens}.`,
  replaceAndRemember: ({ digit, tens }) =>
    `Recuerda el ${digit}, que aún hace falta: su varilla pasa a tener la primera cifra del producto, ${tens}.`,
  clearDigit: ({ digit }) => `El ${digit} ya se usó: quítalo de su varilla.`,
  carryNow: 'Ahora ya se puede llevar: quita 10 y lleva 1.',
  divideHead: ({ dividend, divisor, digit, head, remainder }) =>
    `${dividend} ÷ ${divisor} da ${digit}, que ocupa el lugar del ${head}${remainder && `; el resto, ${remainder}, se suma a la varilla siguiente`}.`,
  divideCarry: ({ divisor, times, amount }) =>
    `En esta varilla cabe ${times} × ${divisor}: quita ${amount} y suma ${times} al cociente.`,
  divideEqualHeads: ({ divisor }) =>
    `El divisor no cabe por poco: la cifra es 9; suma ${divisor} a la varilla siguiente.`,
  divideLower: ({ divisor }) => `Quita 1 del cociente y devuelve ${divisor} a la varilla siguiente.`,
  halveDigit: ({ digit, half, spare }) =>
    `La mitad de ${digit} es ${half}${spare && `: suma ${spare} a la varilla siguiente`}.`,
  clearFrame: 'Pon el ábaco en cero para seguir.',
};
