import { expect } from 'chai';
import { SolveError } from '../../../src/arithmetic/index.js';
import { applyMove, createFrame, isStandard, worth } from '../../../src/model/index.js';
import { fc, forAll, RUNS } from '../support/property.js';
import { abs, evaluate, fractionOf, minus, textOf, write } from './oracle.js';
import { outcomeOf } from './support.js';

/** `most` is the highest count that a heaven rack and an earth rack may be asked for. */
const KINDS = [
  { base: 'decimal', frame: '2/5', method: 'modern', most: { heaven: 1, earth: 4 } },
  { base: 'decimal', frame: '1/5', method: 'modern', most: { heaven: 1, earth: 4 } },
  { base: 'decimal', frame: '1/4', method: 'modern', most: { heaven: 1, earth: 4 } },
  { base: 'decimal', frame: '2/5', method: 'traditional', most: { heaven: 3, earth: 5 } },
  { base: 'hex', frame: '2/5', method: 'modern', most: { heaven: 2, earth: 5 } },
  { base: 'decimal', frame: '3/5', method: 'traditional', most: { heaven: 3, earth: 5 } },
  { base: 'hex', frame: '3/5', method: 'modern', most: { heaven: 3, earth: 4 } },
];

/** Signed numbers. Runs of 0 and of the highest digit are common, because they make carries and revisions. */
function anyNumber(radix, maxLength) {
  const digit = fc.oneof(fc.nat(radix - 1), fc.nat(radix - 1), fc.constantFrom(0, 1, radix - 1));
  const digits = fc.string({ unit: digit.map((each) => each.toString(radix)), minLength: 1, maxLength });
  const size = fc.oneof(
    digits,
    fc.tuple(digits, digits).map((parts) => parts.join('.')),
  );
  return fc.oneof(size, size, fc.tuple(fc.constant('-'), size));
}

/** Most of its quotients and roots are exact, so that work goes on from them. */
function anyTree(radix, depth) {
  const number = anyNumber(radix, 2);
  if (depth === 0) return number;
  const tree = anyTree(radix, depth - 1);
  return fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...'+-+-×'), tree, tree) },
    fc.tuple(fc.constant('-'), tree),
    fc.tuple(fc.constant('÷'), tree, number),
    fc.tuple(tree, number).map(([a, b]) => ['÷', ['×', a, b], b]),
    number.map((a) => ['√', ['×', a, a]]),
    number.map((a) => ['∛', ['×', ['×', a, a], a]]),
  );
}

function anyRunningTotal(radix) {
  const number = anyNumber(radix, 3);
  return fc
    .tuple(number, fc.array(fc.tuple(fc.constantFrom('+', '-'), number), { minLength: 2, maxLength: 10 }))
    .map(([first, rest]) => rest.reduce((total, [sign, next]) => [sign, total, next], first));
}

/** The model has one object for each state of a column, so this also shows that steps share them. */
function isSame(beads, others) {
  // Frozen arrays are slow to index, and their copies are not.
  const copy = [...others];
  return [...beads].every((each, at) => each === copy[at]);
}

/** Plays the moves through the model, which refuses a wrong `from` and a bead that the frame lacks. */
function replay({ columns, steps }, { base, frame: type }, most) {
  let frame = createFrame({ base, type, columns });
  for (const [index, { moves, beads, column, unit }] of steps.entries()) {
    frame = moves.reduce(applyMove, frame);
    // An assertion for each of so many steps would be most of the running time.
    const fail = (fault) => expect.fail(`Step ${index} ${fault}.`);
    if (moves.length === 0) fail('has no moves');
    if (moves.some(({ from, to }) => from === to)) fail('has an idle move');
    if (moves.some(({ rack, to }) => to > most[rack])) fail('uses an extra bead');
    if (!(beads[column] && beads[unit])) fail('points off the frame');
    if (beads.length !== columns || !isSame(beads, frame.beads)) fail('has other beads');
  }
  return frame;
}

/** The number on the columns from `from` up to `to`, with the point after `unit`. */
function read(beads, from, to, unit, radix) {
  const digits = beads.map((each, at) => (at >= from && at <= to ? worth(each) : 0).toString(radix));
  return fractionOf(digits.toSpliced(unit + 1, 0, '.').join(''), radix);
}

const significant = (number, radix) => write(number, radix).replace(/^[-0.]+|\.|0+$/g, '');

/** Checks one expression against the oracle, and says whether it had an answer. */
function check(tree, options, most) {
  const radix = options.base === 'hex' ? 16 : 10;
  const { value, remainder, faults } = evaluate(tree, radix, options.decimals);
  const solution = outcomeOf(textOf(tree), options);
  if (faults) {
    expect(solution.code).to.be.oneOf(faults);
    return false;
  }
  if (solution instanceof SolveError) throw solution;
  expect([solution.value, solution.digits, solution.remainder]).to.eql([
    write(value, 10),
    write(value, radix),
    write(remainder ?? [0n, 1n], 10),
  ]);

  const frame = replay(solution, options, most);
  expect(isStandard(frame)).to.equal(true);
  const { beads } = frame;
  const { unit, loan, steps } = solution;
  const last = remainder ? unit + options.decimals : Infinity;
  const answer = read(beads, 0, last, unit, radix);
  if (loan) {
    // A reader of the frame knows no loan, and takes the next power of the base.
    const power = [BigInt(radix) ** BigInt(unit + 1 - beads.findIndex(worth)), 1n];
    expect([write(minus(answer, power), radix), write(power, radix)]).to.eql([solution.digits, loan]);
  } else {
    expect(write(answer, radix)).to.equal(solution.digits.replace('-', ''));
  }
  if (remainder?.[0]) {
    // The remainder keeps the unit column of the number that it came from.
    const left = read(beads, last + 1, Infinity, steps[0].unit, radix);
    if (typeof tree[1] === 'string' && typeof (tree[2] ?? '') === 'string' && tree[0] !== '-') {
      expect(write(left, radix)).to.equal(write([abs(remainder[0]), remainder[1]], radix));
    }
    expect(significant(left, radix)).to.equal(significant(remainder, radix));
  } else {
    expect(beads.slice(last + 1).some(worth)).to.equal(false);
  }
  return true;
}

for (const multiplication of ['po-tou', 'shin-tou']) {
  for (const { most, base, frame } of [
    ...KINDS.filter(({ method }) => method === 'modern'),
    { base: 'decimal', frame: '3/5', most: { heaven: 1, earth: 4 } },
  ]) {
    describe(`${multiplication} in ${base} on a ${frame} frame, against BigInt`, () => {
      const radix = base === 'hex' ? 16 : 10;
      const number = anyNumber(radix, 4);

      it('gets products right, alone and in longer work, with one digit on a column', () => {
        let answered = 0;
        forAll(fc.oneof(fc.tuple(fc.constant('×'), number, number), anyTree(radix, 2)), (tree) => {
          if (check(tree, { base, frame, multiplication, decimals: 2 }, most)) answered++;
        });
        expect(answered).to.be.above((2 / 3) * RUNS);
      });
    });
  }
}

for (const { most, ...kind } of KINDS) {
  describe(`${kind.method} ${kind.base} work on a ${kind.frame} frame, against BigInt`, () => {
    const radix = kind.base === 'hex' ? 16 : 10;
    const number = anyNumber(radix, 5);
    const trees = {
      ...Object.fromEntries([...'+-×÷'].map((sign) => [sign, fc.tuple(fc.constant(sign), number, number)])),
      ...Object.fromEntries([...'√∛'].map((sign) => [sign, fc.tuple(fc.constant(sign), number)])),
      'running totals': anyRunningTotal(radix),
      'nested expressions': anyTree(radix, 3),
    };

    for (const [name, anyOfThem] of Object.entries(trees)) {
      it(`gets ${name} right, on the beads`, () => {
        let answered = 0;
        forAll(anyOfThem, fc.nat(4), (tree, decimals) => {
          if (check(tree, { ...kind, decimals }, most)) answered++;
        });
        expect(answered).to.be.above(RUNS / 2);
      });
    }

    it('gets work that nearly fills the frame right #slow', () => {
      const digits = (count, factor) => (factor ** 200n).toString(radix).slice(0, count);
      for (const [tree, decimals] of [
        [['×', digits(50, 7n), digits(50, 3n)], 0],
        [['÷', digits(90, 7n), digits(45, 3n)], 5],
        [['√', '2'], 48],
        [['∛', '2'], 31],
      ]) {
        check(tree, { ...kind, decimals }, most);
      }
    });
  });
}
