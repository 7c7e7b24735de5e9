import type { RuleMessages } from '../en/rules.js';
import { copula, instrument, object, topic } from './particles.js';

export const rules: RuleMessages = {
  taskSet: ({ note }) => `${note} 놓기`,
  taskClear: ({ note }) => `${note} 기억하기`,
  taskAdd: ({ note }) => `${note} 더하기`,
  taskSubtract: ({ note }) => `${note} 빼기`,
  taskLend: ({ note }) => `답이 0보다 작아지므로 잠시 ${note} 빌리기`,
  taskWiden: ({ note }) => `아직 모자라므로 ${note}까지 늘려 빌리기`,
  taskRepay: ({ note }) => `빌린 ${note} 갚기`,
  taskMultiply: ({ note }) => `${note} 더하기`,
  taskDivide: ({ note }) => `${instrument(note)} 나누기`,
  taskEstimate: ({ note }) => `어림하기: ${note}`,
  taskRoot: ({ note }) => `첫 숫자: ${note}`,
  taskTake: ({ note }) => `${note} 빼기`,
  taskClearDigit: ({ note }) => `${note} 떨기`,
  taskLower: ({ note }) => `${topic(note)} 뺄 수 없으므로 어림한 수 줄이기`,
  taskRestore: ({ note }) => `${note} 되돌려 놓기`,
  taskRaise: '더 뺄 수 있으므로 어림한 수 늘리기',
  taskHalve: '나머지를 절반으로 줄이기',
  taskDouble: '절반으로 줄인 나머지를 두 배로 되돌리기',
  whyMultiply: '곱은 두 자리를 쓰고, 다음 숫자로 갈 때마다 한 자리씩 오른쪽으로 가요.',
  whyEstimate: '나머지의 앞부분을 나누는 수의 앞부분으로 나누어 한 자리 수로 어림해요.',
  whyRoot: '소수점부터 제곱근은 두 자리씩, 세제곱근은 세 자리씩 끊어요.',
  whyRestore: '어림한 수를 1 줄였으니, 이만큼 더 뺀 셈이에요.',
  whyHalve: '그러면 지금까지 구한 근을 두 배 하지 않고 그대로 나누는 수로 쓸 수 있어요.',
  fromEarlier: ({ number }) => `${topic(number)} 앞에서 계산한 수예요.`,
  fromRoot: ({ digits }) => `지금까지 구한 근의 숫자는 ${copula(digits)}.`,
  fromCubeDivisor: ({ root, working }) =>
    `지금까지 구한 근의 숫자는 ${copula(root)}. 그래서 나누는 수는 ${copula(working)}.`,
  fromHalfSquare: '새 숫자를 제곱한 값의 절반도 빼요.',
  fromRounding: ({ head, rounded }) => `나누는 수의 앞부분 ${object(head)} ${instrument(rounded)} 올림해요.`,
  fromShift: ({ shown, number }) => `더 낮은 자리로 세면 ${topic(shown)} ${copula(number)}.`,
  fromFit: ({ digit }) => `들어갈 수 있는 가장 큰 숫자는 ${copula(digit)}.`,
  fromRevision: ({ from, to }) => `어림한 수가 ${from}에서 ${instrument(to)} 바뀌었어요.`,
  fromLoan: ({ digit }) => `빌린 1에 ${object(digit)} 더하면 10이 돼요.`,
  isCarry: '받아올림이에요.',
  isBorrow: '받아내림을 먼저 해요.',
  addDirect: ({ digit }) => `${topic(digit)} 바로 더할 수 있어요. 알을 가름대에 붙여요.`,
  addFive: ({ digit, plus, minus }) =>
    `아래알로는 ${object(digit)} 더할 수 없어요. ${object(plus)} 더하고 짝 ${object(minus)} 빼요.`,
  addTen: ({ digit, minus, apart }) =>
    `${object(digit)} 바로 더할 수 없어요. 보수 ${object(minus)} 빼고, ${apart ? '다음 단계에서 ' : ''}앞자리에 1을 더해요.`,
  addMixed: ({ digit, plus, minus, apart }) =>
    `${object(digit)} 바로 더할 수 없어요. ${object(plus)} 더하고 ${object(minus)} 뺀 뒤, ${apart ? '다음 단계에서 ' : ''}앞자리에 1을 더해요.`,
  addExtra: ({ digit, result }) =>
    `이 자리는 아직 받아올리지 않아요. 여분의 알로 ${object(digit)} 더해 ${object(result)} 만들어요.`,
  subtractDirect: ({ digit }) => `${topic(digit)} 바로 뺄 수 있어요. 알을 가름대에서 떼요.`,
  subtractFive: ({ digit, plus, minus }) =>
    `아래알로는 ${object(digit)} 뺄 수 없어요. 짝 ${object(plus)} 더하고 ${object(minus)} 빼요.`,
  subtractTen: ({ digit, apart, plus }) =>
    `${object(digit)} 바로 뺄 수 없어요. 앞자리에서 1을 ${apart ? '뺐으니' : '빼고'}, 보수 ${object(plus)} 더해요.`,
  subtractMixed: ({ digit, apart, plus, minus }) =>
    `${object(digit)} 바로 뺄 수 없어요. 앞자리에서 1을 ${apart ? '뺐으니' : '빼고'}, ${object(plus)} 더한 뒤 ${object(minus)} 빼요.`,
  subtractExtra: ({ digit, result }) => `여분의 알에서 ${object(digit)} 빼서 ${object(result)} 남겨요.`,
  replaceDigit: ({ digit, tens }) =>
    `${topic(digit)} 다 곱했어요. 이 자리를 곱의 첫 숫자 ${instrument(tens)} 바꿔요.`,
  replaceAndRemember: ({ digit, tens }) =>
    `${topic(digit)} 또 써야 하니 기억해 두세요. 이 자리를 곱의 첫 숫자 ${instrument(tens)} 바꿔요.`,
  clearDigit: ({ digit }) => `${topic(digit)} 다 곱했어요. 이 자리의 알을 떨어요.`,
  carryNow: '이제 받아올려요. 이 자리에서 10을 빼고 앞자리에 1을 더해요.',
  divideHead: ({ dividend, divisor, digit, head, remainder }) =>
    `${dividend} ÷ ${divisor}의 몫은 ${copula(digit)}. ${object(head)} ${instrument(digit)} ${remainder ? `바꾸고, 나머지 ${object(remainder)} 뒷자리에 더해요` : '바꿔요'}.`,
  divideCarry: ({ times, divisor, amount }) =>
    `이 자리에서 ${times} × ${object(divisor)} 뺄 수 있어요. ${object(amount)} 빼고 몫에 ${object(times)} 더해요.`,
  divideEqualHeads: ({ divisor }) =>
    `나누는 수보다 조금 작아요. 몫을 9로 하고 뒷자리에 ${object(divisor)} 더해요.`,
  divideLower: ({ divisor }) => `몫에서 1을 빼고 뒷자리에 ${object(divisor)} 되돌려 놓아요.`,
  halveDigit: ({ digit, half, spare }) =>
    `${digit}의 절반은 ${copula(half)}.${spare && ` 뒷자리에 ${object(spare)} 더해요.`}`,
  clearFrame: '다음 계산을 위해 주판을 떨어요.',
};
