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
  'additions first': (rows) => rows.toSorted((a, b) => (b[0].change > 0) - (a[0].change > 0)).flat(),
  'rows in any order': (rows, random) => shuffled(random, rows).flat(),
  'column by column': (rows, random) => {
    const way = pick(random, [1, -1]);
    return rows.flat().sort((a, b) => way * (a.column - b.column));
  },
};

/** How the strokes of one digit are made. A pupil who types gives only the total after each row. */
export const HANDS = ['by the book', 'carry first', 'in any order', 'bead by bead', 'typing'];

const pick = (random, choices) => choices[random(choices.length)];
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
  const rows = numbers.map((number, row) =>
    [...write(number).padStart(COLUMNS, '0')]
      .map((digit, column) => ({ row, column, change: Math.sign(number) * parseInt(digit, 16) }))
      .filter(({ change }) => change),
  );
  return { kind, text, numbers, rows, total };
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

/** The frames of one go at the digits, each with its row, and what went wrong. There are none if the slip cannot be made. */
function work(digits, { kind, hands, slip, random }) {
  const at = pick(random, digits);
  const frames = [];
  let beads = beadsFor(0, kind);
  let rule;
  for (const digit of digits) {
    if (slip === 'a skipped row' && digit.row === at.row) continue;
    let strokes = strokesFor(beads, digit.column, digit.change, kind);
    if (strokes && digit === at && WRONG_STROKES[slip])
      ({ strokes, rule } = WRONG_STROKES[slip]({ strokes, beads, digit, kind, random }) ?? {});
    if (!strokes) return undefined;
    for (const stroke of inHands(strokes, hands, random))
      frames.push({ beads: (beads = moved(beads, stroke)), input: 'finger', row: digit.row });
    // No rule says how to go on from five earth beads.
    if (!isTidy(beads, kind)) return undefined;
  }
  return { frames: hands === 'typing' ? typed(frames, kind) : frames, row: slip && at.row, rule };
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
  const { frames = [] } = work(digits, { ...pupil, slip: undefined }) ?? {};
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
 * A sum, a pupil's moves on it, and the truth: the `rows` that hold the slip, and the `rule` that fingers got wrong.
 * `random(n)` gives a whole number below n.
 */
export function simulate(random, { order, hands, slip, detour }) {
  for (;;) {
    const { kind, text, numbers, rows, total } = sumFor(random);
    const pupil = { kind, hands, slip, random };
    const digits = ORDERS[order](rows, random);
    const { frames, row, rule } = work(digits, pupil) ?? {};
    if (!frames || (slip && totalOf(frames.at(-1).beads, kind) === total)) continue;
    const kept =
      detour === 'a stray bead put back' && hands !== 'typing' ? withStrayBead(frames, pupil) : frames;
    if (!kept) continue;
    const moves = [...(detour === 'starting again' ? falseStart(digits, pupil) : []), ...kept];
    // Out of the written order, nothing tells one of two equal numbers from the other.
    const isAtFault = (each) => each === row || (!order.startsWith('from') && numbers[each] === numbers[row]);
    return {
      kind,
      text,
      moves,
      rows: [...numbers.keys()].filter(isAtFault),
      rule: hands === 'typing' ? undefined : rule,
    };
  }
}
