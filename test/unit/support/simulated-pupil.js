// Pupils who work sums on beads, and slip as children do. They have their own arithmetic, and share no code with src.

const FRAMES = [
  ...['2/5', '1/5', '1/4', '3/5'].map((type) => ({ base: 'decimal', type })),
  { base: 'hex', type: '2/5' },
];

export const COLUMNS = 6;

/** The digits of a sum, in each order that a pupil may take them. Each row is a list of its digits from the left. */
export const ORDERS = {
  'from the left': (rows) => rows.flat(),
  'from the right': (rows) => rows.flatMap((row) => row.toReversed()),
  'additions first': (rows) => rows.toSorted((a, b) => isAdded(b) - isAdded(a)).flat(),
  'rows in any order': (rows, random) => shuffled(random, rows).flat(),
  'column by column': (rows, random) => {
    const way = pick(random, [1, -1]);
    return rows.flat().sort((a, b) => way * (a.column - b.column));
  },
};

/** How the strokes of one digit are made. A pupil who types gives only the total after each row. */
export const HANDS = ['by the book', 'carry first', 'in any order', 'bead by bead', 'typing'];

const pick = (random, choices) => choices[random(choices.length)];
const isAdded = (row) => row.some(({ change }) => change > 0);
const radixOf = ({ base }) => (base === 'hex' ? 16 : 10);
const worthOf = ({ heaven, earth }) => 5 * heaven + earth;
const totalOf = (beads, kind) => beads.reduce((sum, each) => sum * radixOf(kind) + worthOf(each), 0);
const sizeOf = (rack, { type }) => Number(type[rack === 'heaven' ? 0 : 2]);
const moved = (beads, { column, rack, to }) => beads.with(column, { ...beads[column], [rack]: to });

function shuffled(random, items) {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}

function columnFor(digit, kind) {
  const heaven = Math.min(Math.floor(digit / 5), sizeOf('heaven', kind));
  return { heaven, earth: digit - 5 * heaven };
}

const isTidy = (beads, kind) =>
  beads.every(
    (each) => worthOf(each) < radixOf(kind) && each.heaven === columnFor(worthOf(each), kind).heaven,
  );

const beadsFor = (total, kind) =>
  [...total.toString(radixOf(kind)).padStart(COLUMNS, '0')].map((digit) =>
    columnFor(parseInt(digit, 16), kind),
  );

/** The strokes that add a digit, each with the rule that it serves. There are none if it does not fit. */
function strokesFor(beads, column, change, kind, caller) {
  if (!beads[column]) return undefined;
  const sum = worthOf(beads[column]) + change;
  const carry = Math.floor(sum / radixOf(kind));
  const [from, to] = [beads[column], columnFor(sum - carry * radixOf(kind), kind)];
  const isTrade = (to.heaven - from.heaven) * (to.earth - from.earth) < 0;
  const family = carry ? (isTrade ? 'mixed' : 'ten') : isTrade ? 'five' : 'direct';
  // A carry of one earth bead is part of the rule that calls for it.
  const isPlainCarry = caller && !carry && to.heaven === from.heaven;
  const rule = isPlainCarry ? caller : `${change > 0 ? 'add' : 'sub'}-${family}-${Math.abs(change)}`;
  const own = ['heaven', 'earth']
    .filter((rack) => from[rack] !== to[rack])
    .map((rack) => ({ column, rack, from: from[rack], to: to[rack], rule }));
  const carried = carry ? strokesFor(beads, column - 1, carry, kind, rule) : [];
  return carried && (carry < 0 ? [...carried, ...own] : [...own, ...carried]);
}

/** Each gives the strokes that are made in place of a digit's own, and the rule that they get wrong, if it can happen there. */
const WRONG_STROKES = {
  'one bead too many'({ strokes, kind, random }) {
    const stroke = pick(random, strokes);
    const to = stroke.to + Math.sign(stroke.to - stroke.from);
    if (stroke.rack !== 'earth' || to < 0 || to > sizeOf('earth', kind)) return undefined;
    return { strokes: strokes.map((each) => (each === stroke ? { ...each, to } : each)), rule: stroke.rule };
  },
  'half a complement'({ strokes, digit, random }) {
    const own = strokes.filter(({ column }) => column === digit.column);
    const left = pick(random, own);
    if (left.rule.includes('direct')) return undefined;
    return { strokes: strokes.filter((each) => each !== left), rule: left.rule };
  },
  'a forgotten carry'({ strokes, digit }) {
    const own = strokes.filter(({ column }) => column === digit.column);
    return own.length < strokes.length ? { strokes: own, rule: own[0].rule } : undefined;
  },
  'the wrong column'({ beads, digit, kind, random }) {
    const strokes = strokesFor(beads, digit.column + pick(random, [-1, 1]), digit.change, kind);
    return strokes && { strokes };
  },
};

export const SLIPS = [...Object.keys(WRONG_STROKES), 'a skipped row'];

/** The digit's own strokes, and then one more carry or borrow. */
function withExtraCarry({ strokes, beads, digit, kind }) {
  const extra = strokesFor(strokes.reduce(moved, beads), digit.column - 1, Math.sign(digit.change), kind);
  return extra && { strokes, extra };
}

const carries = ({ strokes, digit }) => strokes.some(({ column }) => column < digit.column);

/** The same for slips that children make less often. Any rule that the digit calls for may be said to be missed. */
const RARER_STROKES = {
  'a carry made twice': (step) => (carries(step) ? withExtraCarry(step) : undefined),
  'a carry that is not due': (step) => (carries(step) ? undefined : withExtraCarry(step)),
  'a digit left out': () => ({ strokes: [] }),
  'a digit with the wrong sign'({ beads, digit, kind }) {
    const strokes = strokesFor(beads, digit.column, -digit.change, kind);
    return strokes && { strokes };
  },
  'one bead too few'({ strokes, random }) {
    const stroke = pick(random, strokes);
    const to = stroke.to - Math.sign(stroke.to - stroke.from);
    if (to === stroke.from) return undefined;
    return { strokes: strokes.map((each) => (each === stroke ? { ...each, to } : each)) };
  },
};

export const RARER_SLIPS = Object.keys(RARER_STROKES);

/** Each gives the numbers that a pupil may work, soundly, in place of the one that is written. */
const WRONG_NUMBERS = {
  'a misread number'(number, kind) {
    const [radix, size] = [radixOf(kind), Math.abs(number)];
    const digits = [...size.toString(radix)];
    const closeBy = Array.from({ length: 19 }, (_, index) => size + index - 9);
    const withOneDigitChanged = digits
      .flatMap((_, at) => Array.from({ length: radix }, (_, digit) => digits.with(at, digit.toString(radix))))
      .filter(([first]) => first !== '0')
      .map((each) => parseInt(each.join(''), radix));
    return [...new Set([...closeBy, ...withOneDigitChanged])]
      .filter((each) => each > 0 && each !== size)
      .map((each) => Math.sign(number) * each);
  },
  'the wrong sign': (number) => [-number],
  'another number of the sum': (number, _, numbers) =>
    numbers.map((each) => Math.sign(number) * Math.abs(each)),
  'digits swapped'(number, kind) {
    const digits = [...Math.abs(number).toString(radixOf(kind))];
    const swaps = digits.slice(1).map((digit, at) => digits.toSpliced(at, 2, digit, digits[at]));
    return [number, ...swaps.map((each) => Math.sign(number) * parseInt(each.join(''), radixOf(kind)))];
  },
};

export const MISREADINGS = ['a misread number', 'the wrong sign'];

/** Misreadings that may give a number far from the written one. */
export const MIX_UPS = ['another number of the sum', 'digits swapped'];

/** Slips of a pupil who has lost their place. */
export const REPEATS = ['a row twice', 'a digit twice'];

/** The digits in their order, with some made twice. A pupil who types gives a total for each time through a row. */
function withRepeat(digits, slip, random) {
  const at = random(digits.length);
  const { row } = digits[at];
  let [start, end] = [at, at + 1];
  const isWhole = slip === 'a row twice';
  while (isWhole && digits[start - 1]?.row === row) start--;
  while (isWhole && digits[end]?.row === row) end++;
  const again = digits.slice(start, end).map((digit) => ({ ...digit, row: isWhole ? 'again' : row }));
  // Two beads for a 1 are one bead too many, so its rule was not made right.
  const isDoubledOne = again.length === 1 && Math.abs(again[0].change) === 1;
  const twice = [...digits.slice(start, end), ...again].map((digit) => ({ ...digit, isDoubledOne }));
  return { digits: digits.toSpliced(start, end - start, ...twice), repeated: row };
}

/** What a pupil may also do, which is no slip. */
export const DETOURS = ['none', 'a stray bead put back', 'starting again'];

function sumFor(random) {
  const kind = pick(random, FRAMES);
  const radix = radixOf(kind);
  const width = 1 + random(3);
  let total = 0;
  const numbers = Array.from({ length: 2 + random(7) }, () => {
    const size = 1 + random(radix ** width - 1);
    const number = size <= total && random(3) === 0 ? -size : size;
    total += number;
    return number;
  });
  const write = (number) => Math.abs(number).toString(radix).toUpperCase();
  const text = numbers.map((each, row) => (row ? (each < 0 ? ' − ' : ' + ') : '') + write(each)).join('');
  return { kind, text, numbers, total };
}

/** The digits of each number, as the pupil `read` them and as they are written. */
function digitsOf(numbers, kind, read = numbers) {
  const split = (number) =>
    [...Math.abs(number).toString(radixOf(kind)).padStart(COLUMNS, '0')].map(
      (digit) => Math.sign(number) * parseInt(digit, 16),
    );
  return read.map((number, row) =>
    split(number)
      .map((change, column) => ({ row, column, change, written: split(numbers[row])[column] }))
      .filter(({ change, written }) => change || written),
  );
}

function inHands(strokes, hands, random) {
  if (hands === 'carry first') return strokes.toSorted((a, b) => a.column - b.column);
  if (hands === 'in any order') return shuffled(random, strokes);
  if (hands !== 'bead by bead') return strokes;
  return strokes.flatMap(({ from, to, ...stroke }) =>
    Array.from({ length: Math.abs(to - from) }, (_, index) => ({
      ...stroke,
      to: from + Math.sign(to - from) * (index + 1),
    })),
  );
}

/** The rules that the misread digits call for, in the work of a pupil who takes the same order and reads them rightly. */
function rulesPassedOver(digits, kind) {
  let beads = beadsFor(0, kind);
  return digits.flatMap(({ column, change, written, isDoubledOne }) => {
    const strokes = strokesFor(beads, column, written, kind) ?? [];
    beads = strokes.reduce(moved, beads);
    return written === change && !isDoubledOne ? [] : strokes.map(({ rule }) => rule);
  });
}

/**
 * The frames of one go at the digits, each with its row, and the `digit` and `rule` of each of the `slips`. There are
 * none if a slip cannot be made.
 */
function work(digits, { kind, hands, slips, random }) {
  const faults = slips.map((slip) => ({ slip, digit: pick(random, digits) }));
  if (new Set(faults.map(({ digit }) => digit.row)).size < faults.length) return undefined;
  const frames = [];
  let beads = beadsFor(0, kind);
  for (const digit of digits) {
    const fault = faults.find((each) => each.digit.row === digit.row);
    if (fault?.slip === 'a skipped row') continue;
    let strokes = strokesFor(beads, digit.column, digit.change, kind);
    let extra = [];
    const wrong = digit === fault?.digit && (WRONG_STROKES[fault.slip] ?? RARER_STROKES[fault.slip]);
    if (strokes && wrong) {
      if (RARER_STROKES[fault.slip]) fault.calledFor = strokes.map(({ rule }) => rule);
      ({ strokes, rule: fault.rule, extra = [] } = wrong({ strokes, beads, digit, kind, random }) ?? {});
    }
    if (!strokes) return undefined;
    for (const stroke of [strokes, extra].flatMap((each) => inHands(each, hands, random)))
      frames.push({ beads: (beads = moved(beads, stroke)), input: 'finger', row: digit.row });
    // No rule says how to go on from five earth beads.
    if (!isTidy(beads, kind)) return undefined;
  }
  return {
    frames: hands === 'typing' ? typed(frames, kind) : frames,
    faults: faults.filter(({ slip }) => slip),
  };
}

function typed(frames, kind) {
  return frames
    .filter(({ row }, index) => row !== frames[index + 1]?.row)
    .flatMap(({ beads, row }) =>
      [...totalOf(beads, kind).toString(radixOf(kind))].map((_, index, all) => ({
        beads: beadsFor(parseInt(all.slice(0, index + 1).join(''), radixOf(kind)), kind),
        input: 'typed',
        row,
      })),
    );
}

/** Brushes one bead, and puts it back: at once, or if its column is not in use, a few moves later. */
function withStrayBead(frames, { kind, random }) {
  const at = random(frames.length);
  const { beads } = frames[at];
  const [column, rack] = [random(COLUMNS), pick(random, ['heaven', 'earth'])];
  const stroke = { column, rack, to: beads[column][rack] + pick(random, [-1, 1]) };
  if (stroke.to < 0 || stroke.to > sizeOf(rack, kind) || !isTidy(moved(beads, stroke), kind))
    return undefined;
  const meanwhile = frames.slice(at, at + 1 + random(5));
  const isInUse = meanwhile.some((each) => worthOf(each.beads[column]) !== worthOf(beads[column]));
  const strayed = (isInUse ? [frames[at]] : meanwhile).map((each) => ({
    ...each,
    beads: moved(each.beads, stroke),
  }));
  return frames.toSpliced(at + 1, strayed.length - 1, ...strayed, frames[at + strayed.length - 1]);
}

/** Some sound work, and then a cleared frame: by the button, or rack by rack. */
function falseStart(digits, pupil) {
  const { frames = [] } = work(digits, { ...pupil, slips: [undefined] }) ?? {};
  const begun = frames.slice(0, 1 + pupil.random(frames.length));
  const empty = beadsFor(0, pupil.kind);
  if (begun.length === 0 || pupil.random(2)) return [...begun, { beads: empty, input: 'other' }];
  let { beads } = begun.at(-1);
  const strokes = beads.flatMap((each, column) =>
    ['heaven', 'earth'].filter((rack) => each[rack]).map((rack) => ({ column, rack, to: 0 })),
  );
  return [...begun, ...strokes.map((stroke) => ({ beads: (beads = moved(beads, stroke)), input: 'finger' }))];
}

/**
 * A sum, a pupil's moves on it, and the truth: the `rows` that hold the slip, and the `rule` that fingers got wrong
 * in a `digit`. `alsoMissed` has the rules that misread digits or a rarer slip called for, and that of any `secondSlip`.
 * `random(n)` gives a whole number below n.
 */
export function simulate(random, { order, hands, slip, secondSlip, detour }) {
  for (;;) {
    const { kind, text, numbers, total } = sumFor(random);
    const pupil = { kind, hands, slips: secondSlip ? [slip, secondSlip] : [slip], random };
    const misread = WRONG_NUMBERS[slip] && random(numbers.length);
    const read = numbers.map((number, row) =>
      row === misread ? pick(random, WRONG_NUMBERS[slip](number, kind, numbers)) : number,
    );
    const once = ORDERS[order](digitsOf(numbers, kind, read), random);
    const { digits, repeated } = REPEATS.includes(slip) ? withRepeat(once, slip, random) : { digits: once };
    const { frames, faults = [] } = work(digits, pupil) ?? {};
    const [{ digit, rule, calledFor = [] } = {}, second] = faults;
    const wrongRows = [misread ?? repeated ?? digit?.row, second?.digit.row];
    if (!frames?.length || (slip && totalOf(frames.at(-1).beads, kind) === total)) continue;
    const kept =
      detour === 'a stray bead put back' && hands !== 'typing' ? withStrayBead(frames, pupil) : frames;
    if (!kept) continue;
    const moves = [...(detour === 'starting again' ? falseStart(digits, pupil) : []), ...kept];
    // Out of the written order, nothing tells one of two equal numbers from the other.
    const isAtFault = (each) =>
      wrongRows.some((row) => each === row || (!order.startsWith('from') && numbers[each] === numbers[row]));
    return {
      kind,
      text,
      numbers,
      moves,
      rows: [...numbers.keys()].filter(isAtFault),
      rule: hands === 'typing' ? undefined : rule,
      digit,
      alsoMissed: [...rulesPassedOver(digits, kind), second?.rule, ...calledFor],
    };
  }
}

/** By how many columns a loan stands before the number that calls for it. The tutor's is 2. With none, nines come from nowhere. */
export const LOANS = [1, 2, 3, undefined];

/** The frames of a pupil who borrows when the frame holds too little, and repays after a row, or only at the end. */
function workWithLoan(digits, numbers, { kind, hands, slip, random, ahead }) {
  const radix = radixOf(kind);
  const [at, repaysLate] = [pick(random, digits), random(4) === 0];
  const frames = [];
  let [beads, loan] = [beadsFor(0, kind)];
  const worthAt = (column) => radix ** (COLUMNS - 1 - column);
  // A column beyond the frame's edge lends and takes whatever is asked of it.
  const push = (column, change, row, wrong) => {
    const wide = strokesFor([columnFor(1, kind), ...beads], column + 1, change, kind);
    let strokes = wide
      .map((each) => ({ ...each, column: each.column - 1 }))
      .filter((each) => each.column >= 0);
    if (wrong) strokes = wrong({ strokes, beads, digit: at, kind, random })?.strokes ?? strokes;
    for (const stroke of inHands(strokes, hands, random))
      frames.push({ beads: (beads = moved(beads, stroke)), input: 'finger', row });
  };
  for (const [index, digit] of digits.entries()) {
    const { row, column, change } = digit;
    if (slip === 'a skipped row' && row === at.row) continue;
    const size = -numbers[row];
    const isRowStart = row !== digits[index - 1]?.row;
    while (
      ahead &&
      isRowStart &&
      totalOf(beads, kind) < size + (loan === undefined ? 0 : worthAt(loan + 1)) &&
      size > 0
    ) {
      const wider = loan === undefined ? COLUMNS - size.toString(radix).length - ahead : loan - 1;
      if (wider < 0) return undefined;
      push(loan ?? wider, loan === undefined ? 1 : radix - 1, row);
      loan = wider;
    }
    push(column, change, row, digit === at && WRONG_STROKES[slip]);
    if (!isTidy(beads, kind)) return undefined;
    const mayRepay = row !== digits[index + 1]?.row && (!repaysLate || index === digits.length - 1);
    if (mayRepay && loan !== undefined && totalOf(beads, kind) >= worthAt(loan)) {
      push(loan, -1, row);
      loan = undefined;
    }
  }
  const shown = totalOf(beads, kind);
  const owed = loan !== undefined ? worthAt(loan) : !ahead && shown > worthAt(-1) / 2 ? worthAt(-1) : 0;
  return { frames: hands === 'typing' ? typed(frames, kind) : frames, row: at.row, total: shown - owed };
}

/**
 * The same as `simulate()` for a sum that goes below zero, or else has an answer to round, with `places` after the point.
 * The pupil may end by setting the size of their answer, which is `given`.
 */
export function simulateSigned(random, { order, hands, slip, ahead, places, roundTo, isBelowZero }) {
  const kind = pick(random, FRAMES.slice(0, 4));
  const write = (units) => `${units / 10 ** places}`;
  for (;;) {
    const width = places + 1 + random(3 - places);
    const least = random(3) ? 10 ** (width - 1) : 1;
    const numbers = Array.from(
      { length: 2 + random(7) },
      (_, row) => (row && random(2) ? -1 : 1) * (least + random(10 ** width - least)),
    );
    const totals = numbers.map((_, row) => numbers.slice(0, row + 1).reduce((sum, each) => sum + each));
    if (totals.some((total) => total < 0) !== isBelowZero) continue;
    const misread = WRONG_NUMBERS[slip] && random(numbers.length);
    const read = numbers.map((number, row) =>
      row === misread ? pick(random, WRONG_NUMBERS[slip](number, kind)) : number,
    );
    const digits = ORDERS[order](digitsOf(read, kind), random);
    const worked = workWithLoan(digits, read, { kind, hands, slip, random, ahead });
    if (!worked || Boolean(slip) === (worked.total === totals.at(-1))) continue;

    const { frames, total } = worked;
    const step = 10 ** (places - (roundTo ?? places));
    const size = Math.round(Math.abs(total) / step) * step;
    if (size >= 10 ** COLUMNS) continue;
    const setsSize = size !== Math.abs(total) || (total < 0 && random(2));
    const last = beadsFor(size, kind).keys();
    for (const column of setsSize ? [...last].reverse() : [])
      frames.push({ beads: frames.at(-1).beads.with(column, beadsFor(size, kind)[column]), input: 'finger' });
    const row = misread ?? worked.row;
    const isAtFault = (each) => each === row || (!order.startsWith('from') && numbers[each] === numbers[row]);
    return {
      kind,
      text: numbers
        .map((each, at) => (at ? (each < 0 ? ' − ' : ' + ') : '') + write(Math.abs(each)))
        .join(''),
      moves: frames,
      given: write(Math.sign(total) * size),
      answer: write(Math.sign(totals.at(-1)) * Math.round(Math.abs(totals.at(-1)) / step) * step),
      rows: slip ? [...numbers.keys()].filter(isAtFault) : [],
    };
  }
}

/** The `ORDERS`, as runs of digits that may be taken in any order. The last covers all that take each row from the left. */
const RUNS = [
  (rows) => [rows.map((row) => row.toReversed()).flat()],
  ...[1, -1].map((way) => (rows) => [rows.flat().sort((a, b) => way * (a.column - b.column))]),
  (rows) => rows,
];

/** Whether these strokes make the moves that follow the first `at`. */
function areMade(strokes, { moves, kind, hands }, at) {
  let beads = moves[at - 1]?.beads ?? beadsFor(0, kind);
  const isMade = strokes.every((stroke, index) => {
    const after = JSON.stringify(moves[at + index]?.beads);
    const made = (hands === 'in any order' ? strokes : [stroke]).find(
      (each) => beads[each.column][each.rack] !== each.to && JSON.stringify(moved(beads, each)) === after,
    );
    return made && (beads = moved(beads, made));
  });
  return isMade && isTidy(beads, kind);
}

/** The slips with which these runs of digits, in any order, make the rest of the moves. At most one is `slipped`. */
function slipsIn([digit, ...digits], runs, at, slipped, pupil) {
  const { moves, kind, hands } = pupil;
  if (!digit && runs.length === 0) return slipped && at === moves.length ? [slipped] : [];
  if (!digit) return runs.flatMap((run, index) => slipsIn(run, runs.toSpliced(index, 1), at, slipped, pupil));
  const beads = moves[at - 1]?.beads ?? beadsFor(0, kind);
  const strokes = strokesFor(beads, digit.column, digit.change, kind);
  if (!strokes) return [];
  const wrong = Object.values(slipped ? {} : WRONG_STROKES).flatMap((slip) =>
    [...Array(Math.max(strokes.length, 2)).keys()].flatMap(
      (choice) => slip({ strokes, beads, digit, kind, random: (count) => choice % count }) ?? [],
    ),
  );
  return [{ strokes }, ...wrong].flatMap((each, index) => {
    const made = hands === 'in any order' ? each.strokes : inHands(each.strokes, hands);
    const slip = index > 0 ? { row: digit.row, rule: each.rule } : slipped;
    return areMade(made, pupil, at) ? slipsIn(digits, runs, at + made.length, slip, pupil) : [];
  });
}

/** Every way in which a pupil with no detour could make these very moves by finger, from these rows of digits. */
function slipsFor(rows, slipped, { kind, moves }) {
  const worked = rows.map((row) => row.filter(({ change }) => change));
  return HANDS.filter((hands) => hands !== 'typing').flatMap((hands) =>
    RUNS.flatMap((runsOf) => slipsIn([], runsOf(worked), 0, slipped, { moves, kind, hands })),
  );
}

/** The `row` and `rule` of each of the `SLIPS` that would make these very moves. It tries them all. */
export function slipsThatFit(work) {
  const rows = digitsOf(work.numbers, work.kind);
  const skips = rows.flatMap((_, row) => slipsFor(rows.toSpliced(row, 1), { row }, work));
  return [...slipsFor(rows, undefined, work), ...skips];
}

/** The `misread` digits of each of the `MISREADINGS` that would make these very moves. */
export function misreadingsThatFit(work) {
  const { kind, numbers, moves } = work;
  const error = numbers.reduce((rest, number) => rest - number, totalOf(moves.at(-1).beads, kind));
  return numbers.flatMap((number, row) => {
    const read = number + error;
    if (!Object.values(WRONG_NUMBERS).some((numbersFor) => numbersFor(number, kind, numbers).includes(read)))
      return [];
    const rows = digitsOf(numbers, kind, numbers.with(row, read));
    return slipsFor(rows, { misread: rows[row].filter(({ change, written }) => change !== written) }, work);
  });
}
