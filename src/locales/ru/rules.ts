import type { RuleMessages } from '../en/rules.js';

function carry(apart: boolean): string {
  return apart ? 'следующим шагом прибавь 10' : 'прибавь 10';
}

function borrow(apart: boolean): string {
  return apart ? '10 уже отняли' : 'отними 10';
}

// The card shows the formula in signs, and these say it in words. Their "10" holds in hex, where it is sixteen.
export const rules: RuleMessages = {
  taskSet: ({ note }) => `Набери ${note}`,
  taskClear: ({ note }) => `Запомни ${note}`,
  taskAdd: ({ note }) => `Прибавь ${note}`,
  taskSubtract: ({ note }) => `Отними ${note}`,
  taskLend: ({ note }) => `Ответ будет меньше нуля. Пока возьми в долг ${note}.`,
  taskWiden: ({ note }) => `Всё ещё мало: увеличь долг до ${note}`,
  taskRepay: ({ note }) => `Верни долг: ${note}`,
  taskMultiply: ({ note }) => `Прибавь ${note}`,
  taskDivide: ({ note }) => `Раздели на ${note}`,
  taskEstimate: ({ note }) => `Подбери цифру: ${note}`,
  taskRoot: ({ note }) => `Первая цифра: ${note}`,
  taskTake: ({ note }) => `Отними ${note}`,
  taskClearDigit: ({ note }) => `Убери цифру ${note}`,
  taskLower: ({ note }) => `${note} — слишком много: уменьши цифру`,
  taskRestore: ({ note }) => `Верни ${note}`,
  taskRaise: 'Остатка хватает: увеличь цифру',
  taskHalve: 'Раздели остаток пополам',
  taskDouble: 'Удвой остаток: мы делили его пополам',
  whyMultiply: 'Произведение занимает две спицы и с каждой следующей цифрой сдвигается на одну вправо.',
  whyEstimate: 'Раздели начало остатка на начало делителя.',
  whyRoot: 'Разбей цифры на группы от конца целой части: по две для √, по три для ∛.',
  whyRestore: 'Цифра стала на один меньше, а значит, столько мы отняли зря.',
  whyHalve: 'Тогда можно делить на найденную часть корня, не удваивая её.',
  fromEarlier: ({ number }) => `Число ${number} мы получили раньше.`,
  fromRoot: ({ digits }) => `Найденные цифры корня: ${digits}.`,
  fromCubeDivisor: ({ root, working }) => `Найденные цифры корня: ${root}, поэтому делитель — ${working}.`,
  fromHalfSquare: 'Для каждой новой цифры отнимаем ещё и половину её квадрата.',
  fromRounding: ({ head, rounded }) => `Делитель начинается с ${head}: округли до ${rounded}.`,
  fromShift: ({ shown, number }) => `В единицах младшего разряда ${shown} — это ${number}.`,
  fromFit: ({ digit }) => `${digit} — самая большая цифра, которая подходит.`,
  fromRevision: ({ from, to }) => `Была цифра ${from}, а стала ${to}.`,
  fromLoan: ({ digit }) => `Взятая в долг 1 и ещё ${digit} дают 10.`,
  isCarry: 'Это перенос.',
  isBorrow: 'Сначала занимаем.',
  addDirect: ({ digit }) => `Косточек хватает: придвинь ${digit} к перекладине.`,
  addFive: ({ digit, plus, minus }) => `Помощь брата для +${digit}: прибавь ${plus} и отними ${minus}.`,
  addTen: ({ digit, minus, apart }) => `Помощь друга для +${digit}: отними ${minus} и ${carry(apart)}.`,
  addMixed: ({ digit, plus, minus, apart }) =>
    `Брат и друг для +${digit}: прибавь ${plus}, отними ${minus} и ${carry(apart)}.`,
  addExtra: ({ digit, result }) =>
    `Переносить пока нельзя: прибавь ${digit} запасными косточками, получится ${result}.`,
  subtractDirect: ({ digit }) => `Косточек хватает: отодвинь ${digit} от перекладины.`,
  subtractFive: ({ digit, plus, minus }) => `Помощь брата для −${digit}: прибавь ${plus} и отними ${minus}.`,
  subtractTen: ({ digit, plus, apart }) =>
    `Помощь друга для −${digit}: ${borrow(apart)}, теперь прибавь ${plus}.`,
  subtractMixed: ({ digit, plus, minus, apart }) =>
    `Брат и друг для −${digit}: ${borrow(apart)}, теперь прибавь ${plus} и отними ${minus}.`,
  subtractExtra: ({ digit, result }) => `Отними ${digit} запасными косточками, останется ${result}.`,
  replaceDigit: ({ digit, tens }) =>
    `Цифра ${digit} больше не нужна: на её спице теперь первая цифра произведения, ${tens}.`,
  replaceAndRemember: ({ digit, tens }) =>
    `Запомни цифру ${digit}, она ещё нужна: на её спице теперь первая цифра произведения, ${tens}.`,
  clearDigit: ({ digit }) => `Цифра ${digit} больше не нужна: убери её со спицы.`,
  carryNow: 'Теперь можно переносить: отними 10 и прибавь 1 на спице слева.',
  divideHead: ({ dividend, divisor, digit, head, remainder }) =>
    `${dividend} ÷ ${divisor} даёт ${digit}: набери эту цифру вместо ${head}${remainder && `, а остаток ${remainder} прибавь на следующей спице`}.`,
  divideCarry: ({ divisor, times, amount }) =>
    `На этой спице есть ${times} × ${divisor}: отними ${amount} и прибавь ${times} к частному.`,
  divideEqualHeads: ({ divisor }) =>
    `До делителя чуть-чуть не хватает: набери 9 и прибавь ${divisor} на следующей спице.`,
  divideLower: ({ divisor }) => `Отними 1 от частного и верни ${divisor} на следующую спицу.`,
  halveDigit: ({ digit, half, spare }) =>
    `Половина от ${digit} — это ${half}${spare && `: прибавь ${spare} на следующей спице`}.`,
  clearFrame: 'Сбрось косточки, чтобы считать дальше.',
};
