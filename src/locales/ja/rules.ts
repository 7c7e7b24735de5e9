import type { RuleMessages } from '../en/rules.js';

export const rules: RuleMessages = {
  taskSet: ({ note }) => `${note}を おく`,
  taskClear: ({ note }) => `${note}を おぼえておく`,
  taskAdd: ({ note }) => `${note}を たす`,
  taskSubtract: ({ note }) => `${note}を ひく`,
  taskLend: ({ note }) => `こたえが マイナスに なるので、${note}を かりておく`,
  taskWiden: ({ note }) => `まだ たりないので、かりる数を ${note}に ふやす`,
  taskRepay: ({ note }) => `かりた ${note}を かえす`,
  taskMultiply: ({ note }) => `${note}を たす`,
  taskDivide: ({ note }) => `${note}で わる`,
  taskEstimate: ({ note }) => `見当を つける：${note}`,
  taskRoot: ({ note }) => `はじめの 数字：${note}`,
  taskTake: ({ note }) => `${note}を ひく`,
  taskClearDigit: ({ note }) => `${note}を はらう`,
  taskLower: ({ note }) => `${note}は ひけないので、立てた数を へらす`,
  taskRestore: ({ note }) => `${note}を もどす`,
  taskRaise: 'まだ ひけるので、立てた数を ふやす',
  taskHalve: 'あまりを 半分に する',
  taskDouble: '半分に した あまりを、2ばいして もどす',
  whyMultiply: '九九の こたえは 2けたを つかい、つぎの 数字では 1けた 右へ ずれます。',
  whyEstimate: 'あまりの 頭を わる数の 頭で わり、1けたの 数を 立てます。',
  whyRoot: '小数点から、√は 2けたずつ、∛は 3けたずつ 区切ります。',
  whyRestore: '立てた数を 1 へらしたので、これだけ ひきすぎています。',
  whyHalve: 'こうすると、ここまでの 根を 2ばいせずに、そのまま わる数に できます。',
  fromEarlier: ({ number }) => `${number}は、さきに けいさんした 数です。`,
  fromRoot: ({ digits }) => `ここまでの 根の 数字は ${digits}です。`,
  fromCubeDivisor: ({ root, working }) => `ここまでの 根の 数字は ${root}なので、わる数は ${working}です。`,
  fromHalfSquare: '立てた数の 2乗の 半分も ひきます。',
  fromRounding: ({ head, rounded }) => `わる数の 頭の ${head}を、${rounded}に 切り上げます。`,
  fromShift: ({ shown, number }) => `下の 位で かぞえると、${shown}は ${number}です。`,
  fromFit: ({ digit }) => `立てられる いちばん 大きい 数は ${digit}です。`,
  fromRevision: ({ from, to }) => `立てた数は ${from}から ${to}に なりました。`,
  fromLoan: ({ digit }) => `かりた 1に ${digit}を たすと、10に なります。`,
  isCarry: 'くり上がりです。',
  isBorrow: 'さきに くり下げます。',
  addDirect: ({ digit }) => `${digit}は そのまま たせる：たまを はりに よせる。`,
  addFive: ({ digit, plus, minus }) => `一珠では ${digit}を たせない：${plus}を 入れて、${minus}を ひく。`,
  addTen: ({ digit, minus, apart }) =>
    `${digit}は そのまま たせない：${minus}を ひいて、${apart ? 'つぎに ' : ''}10を たす。`,
  addMixed: ({ digit, plus, minus, apart }) =>
    `${digit}は そのまま たせない：${plus}を 入れて、${minus}を ひいて、${apart ? 'つぎに ' : ''}10を たす。`,
  addExtra: ({ digit, result }) =>
    `この けたは まだ くり上げない：よぶんの たまで ${digit}を たして、${result}に する。`,
  subtractDirect: ({ digit }) => `${digit}は そのまま ひける：たまを はりから はなす。`,
  subtractFive: ({ digit, plus, minus }) =>
    `一珠では ${digit}を ひけない：${plus}を 入れて、${minus}を ひく。`,
  subtractTen: ({ digit, apart, plus }) =>
    `${digit}は そのまま ひけない：${apart ? '10は もう ひいたので' : '10を ひいて'}、${plus}を たす。`,
  subtractMixed: ({ digit, apart, plus, minus }) =>
    `${digit}は そのまま ひけない：${apart ? '10は もう ひいたので' : '10を ひいて'}、${plus}を 入れて、${minus}を ひく。`,
  subtractExtra: ({ digit, result }) => `よぶんの たまから ${digit}を ひいて、${result}に する。`,
  replaceDigit: ({ digit, tens }) =>
    `${digit}は かけおわり：この けたを、九九の こたえの はじめの 数字 ${tens}に かえる。`,
  replaceAndRemember: ({ digit, tens }) =>
    `${digit}は まだ つかうので おぼえておく：この けたを、九九の こたえの はじめの 数字 ${tens}に かえる。`,
  clearDigit: ({ digit }) => `${digit}は かけおわり：この けたを はらう。`,
  carryNow: 'ここで くり上げる：この けたから 10を ひいて、左の けたに 1を たす。',
  divideHead: ({ dividend, divisor, digit, head, remainder }) =>
    `${dividend} ÷ ${divisor}は ${digit}：${head}を ${digit}に ${remainder ? `かえて、あまりの ${remainder}を 右の けたに たす` : 'かえる'}。`,
  divideCarry: ({ times, divisor, amount }) =>
    `この けたから ${times} × ${divisor}が ひける：${amount}を ひいて、商に ${times}を たす。`,
  divideEqualHeads: ({ divisor }) =>
    `頭は 同じでも わる数に たりない：9を 立てて、右の けたに ${divisor}を たす。`,
  divideLower: ({ divisor }) => `商から 1を ひいて、右の けたに ${divisor}を もどす。`,
  halveDigit: ({ digit, half, spare }) =>
    `${digit}の 半分は ${half}${spare && `なので、右の けたに ${spare}を たす`}。`,
  clearFrame: 'たまを はらって、つぎの けいさんへ。',
};
