import { expect } from 'chai';
import { SolveError } from '../../../src/arithmetic/index.js';
import { fc, forAll, RUNS } from '../support/property.js';
import { outcomeOf } from './support.js';

const textFrom = (pieces, maxLength) => fc.string({ unit: fc.constantFrom(...pieces), maxLength });
const many = (arbitrary) => fc.array(arbitrary, { minLength: 10, maxLength: 10 });

const PIECES = [
  ...'00112345789',
  ..."+-×÷x/√∛()[]=?.,_' eF\t８²😀\u{E0001}\ufe0f",
  'sqrt',
  'cbrt',
  '0x',
  '\ud800',
];

/** What JavaScript makes of the text, or `undefined`. With these few characters, floats are exact. */
function oracle(text) {
  try {
    // The spaces keep "--" from being a decrement, and "**" from being a power.
    const value = new Function(`return [${text.replace(/\D/g, ' $& ')}]`)()[0];
    // Adding 0 turns −0 into 0.
    return value === undefined ? undefined : String(value + 0);
  } catch {
    return undefined;
  }
}

describe('the expression parser, on generated input', () => {
  it('gives a solution, or a SolveError that points at the text, and nothing else', () => {
    const seen = { solved: 0, refused: 0 };
    const anyText = fc.oneof(
      textFrom(PIECES, 4),
      textFrom(PIECES, 12),
      fc.string(),
      fc.string({ unit: 'binary' }),
    );
    forAll(many(anyText), fc.constantFrom('decimal', 'hex'), (texts, base) => {
      for (const text of texts) {
        const outcome = outcomeOf(text, { base });
        seen[outcome instanceof SolveError ? 'refused' : 'solved']++;
        if (!(outcome instanceof SolveError) || outcome.code === 'empty') continue;
        const { input, index, message } = outcome;
        expect(input, text).to.not.equal('');
        expect(text.startsWith(input.replace(/…$/, ''), index), text).to.equal(true);
        expect(message, text).to.include(`“${input}” at position ${index + 1} `);
      }
    });
    expect(seen.solved).to.be.above(RUNS / 3);
    expect(seen.refused).to.be.above((10 / 3) * RUNS);
  });

  it('accepts what JavaScript accepts, and agrees on the answer', () => {
    let solved = 0;
    forAll(many(textFrom([...'1234789+-*()', '(2-5)'], 7)), (texts) => {
      for (const text of texts) {
        const { value } = outcomeOf(text);
        expect(value, text).to.equal(oracle(text));
        if (value) solved++;
      }
    });
    expect(solved).to.be.above((5 / 3) * RUNS);
  });

  // A pattern that backtracked, or a recursion with no limit, would hang or overflow the stack here.
  it('comes to an end on the longest text that it takes', () => {
    const unit = textFrom(PIECES, 3).filter(Boolean);
    forAll(unit, textFrom(PIECES, 1), fc.constantFrom('decimal', 'hex'), (repeated, end, base) => {
      const text = repeated.repeat(2000).slice(0, 1998 - end.length) + `${end}+)`;
      expect(outcomeOf(text, { base })).to.be.instanceOf(SolveError);
    });
  });
});
