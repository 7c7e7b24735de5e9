import { expect } from 'chai';
import { catchRefusal } from '../../../src/model/error.js';
import { AbacusError, createFrame, readValue, withValue } from '../../../src/model/index.js';
import { fc, forAll, RUNS } from '../support/property.js';

const frame = createFrame({ columns: 100, decimals: 50 });
const read = (input) => readValue(withValue(frame, input));

/**
 * What text means by the engine's own readers, which share nothing with the parser. It is a float, so the
 * texts are kept short enough for a float to tell any two apart.
 */
function oracle(text) {
  const plain = text.normalize('NFKC').replace(/[\s,_'’\p{Cf}]/gu, '');
  const [, whole, fraction = ''] = /^[+-]?0x([\da-f]*)(?:\.([\da-f]*))?$/i.exec(plain) ?? [];
  return whole === undefined ? Number(plain) : parseInt(whole + fraction, 16) / 16 ** fraction.length;
}

const PIECES = [...'0011234567899', ...".., _'+-eExF\t８²"];
const nearNumber = fc
  .tuple(fc.constantFrom('', '', '', '0x'), fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 7 }))
  .map((parts) => parts.join(''));

describe('the number parser, on generated input', () => {
  it('gives the right number or an AbacusError, and nothing else', () => {
    const seen = { read: 0, refused: 0 };
    const anyText = fc.oneof(nearNumber, nearNumber, fc.string(), fc.string({ unit: 'binary' }));
    forAll(fc.array(anyText, { minLength: 20, maxLength: 20 }), (texts) => {
      for (const text of texts) {
        const value = catchRefusal(() => read(text));
        seen[value instanceof AbacusError ? 'refused' : 'read']++;
        if (value instanceof AbacusError) continue;
        expect(value, text).to.match(/^(0|[1-9]\d*)(\.\d*[1-9])?$/);
        // Adding 0 turns the −0 of "-0" into 0.
        expect(Number(value), text).to.equal(oracle(text) + 0);
      }
    });
    // A parser that refused everything would pass the checks above.
    expect(seen.read).to.be.above((5 / 3) * RUNS);
    expect(seen.refused).to.be.above((25 / 3) * RUNS);
  });

  it('reads whole numbers as Intl groups them', () => {
    const locale = fc.constantFrom('en-US', 'en-IN', 'fr-FR', 'de-CH', 'sv-SE', 'zh-CN-u-nu-fullwide');
    forAll(fc.bigInt(0n, 10n ** 40n), locale, (number, tag) => {
      expect(read(number.toLocaleString(tag))).to.equal(`${number}`);
    });
  });

  it('never guesses at a decimal comma', () => {
    const cents = { minimumFractionDigits: 2 };
    forAll(fc.nat(), fc.constantFrom('de-DE', 'fr-FR', 'pt-BR'), (number, tag) => {
      expect(() => read((number / 100).toLocaleString(tag, cents))).to.throw(AbacusError, /comma|point/);
    });
  });

  it('reads a float with a fraction to 15 significant digits', () => {
    forAll(fc.double({ min: 1e-20, max: 1e14, noNaN: true }), (number) => {
      expect(Number(read(number))).to.equal(Number(number.toPrecision(15)));
    });
  });
});
