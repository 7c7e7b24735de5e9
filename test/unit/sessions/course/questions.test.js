import { expect } from 'chai';
import { randomFrom } from '../../../../src/problems/random.js';
import { PATH } from '../../../../src/sessions/course/path.js';
import { questionFor } from '../../../../src/sessions/course/questions.js';
import { slidesOf } from '../../../../src/sessions/course/slides.js';
import { checkProblems, checkSlides, SIZES } from './checks.js';
import { needsOf, unitNamed } from './support.js';

const drawn = (id, order, count = 20) => {
  const random = randomFrom(id);
  return Array.from({ length: count }, () => questionFor(unitNamed(id), order, random).problem);
};

describe('the course’s problems', () => {
  it('introduce each of the 34 complements once', () => {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const all = [0, ...digits].flatMap((ones) =>
      digits.flatMap((digit) => [digit, -digit].map((row) => needsOf([20 + ones, row])[0])),
    );
    const introduced = PATH.flatMap(({ rules }) => rules);
    expect(introduced).to.have.members([...new Set(all)]);
    expect(introduced.filter((rule) => !rule.includes('direct'))).to.have.length(34);
  });

  it('need each of their unit’s rules, nothing untaught, and no more columns than it has', () => {
    for (const [index, unit] of PATH.entries()) checkProblems(unit, SIZES[index % 3], randomFrom(unit.id));
  });

  it('are not asked twice running', () => {
    for (const id of ['set-1-4', 'pairs-5', 'add-five-4']) {
      const [last] = drawn(id, { index: 0, size: 'easy' }, 1);
      expect(drawn(id, { index: 0, size: 'easy', last })).not.to.deep.include(last);
    }
  });

  it('are small with help, but not 1 − 1, and not always the same', () => {
    const texts = (id) => drawn(id, { index: 0, size: 'easy' }, 30).map(({ text }) => text);
    expect([...new Set(texts('take-from-4'))]).to.have.members(['2 - 1', '3 - 1', '4 - 1']);
    const fives = texts('sub-five-4');
    expect(fives).to.include.members(['5 - 4', '6 - 4', '7 - 4', '8 - 4']);
    expect(fives.filter((text) => parseInt(text) < 10).length).to.be.above(20);
  });

  it('are refused by name for a unit that has none', () => {
    const unit = { ...unitNamed('add-five-4'), range: [1, 4] };
    expect(() => questionFor(unit, { index: 0, size: 'usual' }, randomFrom('a'))).to.throw(
      'add-five-4 has no sum from 1 to 4',
    );
  });
});

describe('the course’s slides', () => {
  const said = (id, frame) =>
    slidesOf(unitNamed(id), frame).flatMap(({ sentences }) =>
      sentences.map((each) => each.remark ?? Object.values(each).join(' ')),
    );

  it('need nothing untaught, say what the beads do, and end on the answer', () => {
    for (const unit of PATH) checkSlides(unit, '2/5');
  });

  it('give the reason for a complement, and then its moves', () => {
    expect(said('add-five-4', '2/5')).to.eql(['noRoom 4', 'pair 4 5', 'first 5', 'next -1', 'shows 7']);
  });

  it('give the pair of the number that is taken away, and then that of its borrow', () => {
    const pairs = said('borrow-on', '1/4').filter((each) => each.startsWith('pair'));
    expect(pairs).to.eql(['pair 1 10', 'pair 10 50', 'pair 1 10', 'pair 10 100']);
  });

  it('name the 9 of 49 + 1 once, and say why its ten needs the five bead', () => {
    expect(
      said('carry-on', '1/4')
        .slice(1, 10)
        .map((each) => each.replace(/^stroke.*/, 'stroke'))
        .join(', '),
    ).to.equal('noRoom 1, pair 1 10, first -9, stroke, noRoom 10, pair 10 50, next 50, next -40, shows 50');
  });

  it('speak of the spare beads just where those would do', () => {
    const ids = ['five', 'add-five-2-1', 'add-ten-9', 'add-mixed-6', 'sub-mixed-6', 'carry-on'];
    const withSpare = (frame) => ids.filter((id) => said(id, frame).includes('introSpare'));
    expect(['1/4', '1/5', '2/5'].map(withSpare)).to.eql([
      [],
      ['five', 'carry-on'],
      ['five', 'add-mixed-6', 'carry-on'],
    ]);
  });
});
