import { expect } from 'chai';
import { solve, solveWithoutRevising } from '../../../src/arithmetic/solve.js';
import { worth } from '../../../src/model/index.js';
import { fc, forAll } from '../support/property.js';
import { evaluate, fractionOf, minus, textOf, write } from './oracle.js';
import { outcomeOf, TRADITIONAL } from './support.js';

const number = fc
  .tuple(fc.integer({ min: 1, max: 99_999 }), fc.nat(2))
  .map(([units, places]) => write([BigInt(units), 10n ** BigInt(places)], 10));
const withRemainder = fc.oneof(
  fc.tuple(fc.constant('÷'), number, number),
  fc.tuple(fc.constantFrom('√', '∛'), number),
);
const anyTree = fc.oneof(withRemainder, fc.tuple(fc.constantFrom('+', '-', '×'), number, number));
const method = fc.constantFrom('modern', 'traditional');

/** The number that a region holds, read by its own unit column. */
function numberIn(beads, { from, to, unit }, radix = 10) {
  const big = BigInt(radix);
  const units = beads.slice(from, to + 1).reduce((sum, column) => sum * big + BigInt(worth(column)), 0n);
  return write(to < unit ? [units * big ** BigInt(unit - to), 1n] : [units, big ** BigInt(to - unit)], radix);
}

/** What each label says of the beads before a step, leaving out empty ones. */
function labelsBefore(steps, index) {
  const labels = steps[index].regions.map((region) => [
    region.role,
    numberIn(steps[index - 1].beads, region),
  ]);
  return Object.fromEntries(labels.filter(([, text]) => text !== '0'));
}

describe('the columns option', () => {
  it('adds empty columns at the left, and changes nothing else', () => {
    forAll(anyTree, method, fc.integer({ min: 1, max: 20 }), (tree, method, columns) => {
      const narrow = solve(textOf(tree), { method });
      const wide = solve(textOf(tree), { method, columns });
      const spare = Math.max(columns - narrow.columns, 0);
      const outline = ({ steps }, by) =>
        JSON.stringify(
          steps.map(({ rule, column, unit, moves, beads, regions }) => [
            rule,
            [
              column,
              unit,
              ...moves.map((move) => move.column),
              ...regions.flatMap((each) => [each.to, each.unit]),
            ].map((index) => index + by),
            [...Array(by).fill(0), ...beads.map(worth)],
          ]),
        );
      expect(wide).to.include({
        value: narrow.value,
        columns: narrow.columns + spare,
        unit: narrow.unit + spare,
      });
      expect(outline(wide, 0)).to.equal(outline(narrow, spare));
    });
  });

  it('is refused unless it is a whole number from 1 to 100', () => {
    for (const columns of [0, 101, 2.5, '5', null])
      expect(outcomeOf('1', { columns }).code).to.equal('bad-setting');
    expect(solve('1', { columns: 100 }).columns).to.equal(100);
  });
});

describe('a region', () => {
  it('reads as the answer or the remainder at the end, by its own unit column', () => {
    forAll(withRemainder, method, fc.nat(3), (tree, method, decimals) => {
      const { steps, regions } = solve(textOf(tree), { method, decimals });
      const { value, remainder } = evaluate(tree, 10, decimals);
      const read = (...roles) => {
        const region = regions.find(({ role }) => roles.includes(role));
        return region ? numberIn(steps.at(-1).beads, region) : '0';
      };
      expect([read('quotient', 'root'), read('remainder')], textOf(tree)).to.eql([
        write(value, 10),
        write(remainder, 10),
      ]);
    });
  });

  it('in 归除 calls the head a remainder until its rhyme has been made', () => {
    const { steps } = solve('2461 ÷ 7', TRADITIONAL);
    const rhymes = [...steps.keys()].filter((index) => /^div-7-\d$/.test(steps[index].rule));
    expect(rhymes.slice(0, 2).map((index) => labelsBefore(steps, index))).to.eql([
      { remainder: '2461' },
      { quotient: '300', remainder: '361' },
    ]);
  });

  it('in 留头乘 calls a digit the multiplicand until it has been replaced', () => {
    const { steps } = solve('12 × 34', TRADITIONAL);
    const replacing = [...steps.keys()].filter((index) => steps[index].rule === 'replace');
    expect(replacing.flatMap((index) => [labelsBefore(steps, index), labelsBefore(steps, index + 1)])).to.eql(
      [
        { multiplicand: '12', product: '8' },
        { multiplicand: '10', product: '8' },
        { multiplicand: '10', product: '108' },
        { product: '108' },
      ],
    );
  });
});

describe('working without revising', () => {
  it('finds the same answer and remainder, and never lowers or raises a digit', () => {
    forAll(withRemainder, fc.constantFrom(10, 16), fc.nat(2), (tree, radix, decimals) => {
      const solution = solveWithoutRevising(textOf(tree), {
        base: radix === 16 ? 'hex' : 'decimal',
        decimals,
      });
      const { value, remainder } = evaluate(tree, radix, decimals);
      expect(solution.digits).to.equal(write(value, radix));
      expect(minus(fractionOf(solution.remainder, 10), remainder)[0]).to.equal(0n);
      expect(
        solution.steps.filter(({ task }) => task === 'lower' || task === 'raise'),
        textOf(tree),
      ).to.eql([]);
    });
  });
});
