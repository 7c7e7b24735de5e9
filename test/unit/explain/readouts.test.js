import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { nameColumn, readoutsOf } from '../../../src/explain/columns.js';
import { worth } from '../../../src/model/column.js';
import { freeScene } from '../../../src/sessions/scene.js';
import { forAll } from '../support/property.js';
import { calculations, scenesOf, write } from './calculations.js';

const ENGLISH = { base: 'decimal', frame: '2/5', lang: 'en' };

/** The row of digits as a pupil reads it, with a bar for the line between two numbers. */
function digitsRow(scene, base = 'decimal') {
  const { points, split, withMarks } = readoutsOf(scene, scene.beads.length, { ...ENGLISH, base });
  const after = (column) => (points.includes(column) ? '.' : '') + (column === split ? '|' : '');
  return scene.beads
    .map((each, column) => withMarks(write(worth(each), base), column) + after(column))
    .join('');
}

describe('the rows under a frame that holds two numbers', () => {
  for (const [expression, options, digits, places] of [
    ['2461 ÷ 64', {}, '38|029', [1, 0, 2, 1, 0]],
    ['100 ÷ 7', { decimals: 2 }, '14.28|.04', [1, 0, -1, -2, -1, -2]],
    ['√2', { decimals: 3 }, '1.414|…006040', [0, -1, -2, -3, -2, -3, -4, -5, -6, -7]],
  ]) {
    it(`end ${expression} as ${digits}`, () => {
      const scene = scenesOf(solve(expression, options)).at(-1);
      expect([digitsRow(scene), readoutsOf(scene, places.length, ENGLISH).places]).to.eql([digits, places]);
    });
  }

  it('do not show a quotient of 400 as 4', () => {
    expect(scenesOf(solve('2461 ÷ 6.47')).map((scene) => digitsRow(scene))).to.include('4…|2461.0');
  });

  it('give each number its own value, in any calculation', () => {
    forAll(calculations, ({ solution }) => {
      const radix = solution.base === 'hex' ? 16 : 10;
      for (const scene of scenesOf(solution)) {
        const { beads, regions } = scene;
        const { places } = readoutsOf(scene, beads.length, ENGLISH);
        const pieces = digitsRow(scene, solution.base).split('|');
        expect(pieces).to.have.length(Math.max(regions.length, 1));
        regions.forEach(({ from, to, unit }, index) => {
          const columns = [...beads.keys()].slice(from, to + 1);
          expect(places.slice(from, to + 1)).to.eql(columns.map((column) => unit - column));
          // A column that holds more than a digit is underlined, and an ellipsis says that a number is cut.
          if (beads.some((each) => worth(each) >= radix) || pieces[index].includes('…')) return;
          const [whole, fraction = '', ...more] = pieces[index].split('.');
          const read = parseInt(whole + fraction, radix) / radix ** fraction.length;
          const held = columns.reduce(
            (sum, column) => sum + worth(beads[column]) * radix ** (unit - column),
            0,
          );
          expect(more).to.eql([]);
          expect(read).to.be.closeTo(held, held * 1e-12);
        });
      }
    });
  });

  it('name a spare column for the number beside it', () => {
    const step = solve('12 × 34', { multiplication: 'po-tou', columns: 6 }).steps.at(3);
    expect(nameColumn(step, 1, ENGLISH)).to.equal('hundreds of the multiplicand');
  });

  it('claim no place and no point while a pupil divides unaided', () => {
    const scene = { ...freeScene(solve('2432').steps.at(-1).beads, 2), reads: 'none' };
    expect([digitsRow(scene), readoutsOf(scene, 4, ENGLISH).places]).to.eql(['2432', []]);
    expect(nameColumn(scene, 2, ENGLISH)).to.equal('column 3 from the left');
  });
});
