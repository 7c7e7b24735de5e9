import { expect } from 'chai';
import { catchSolveError, trySolve } from '../../../src/arithmetic/try-solve.js';
import { refuseNumber, refuseSpan, SolveError } from '../../../src/arithmetic/error.js';
import { EXPRESSION_REASONS } from '../../../src/arithmetic/reasons.js';
import { parseProblems } from '../../../src/lists/parse-problems.js';
import { wordError } from '../../../src/locales/errors.js';
import { wordSolveError } from '../../../src/locales/expression-errors.js';
import { registerLocale } from '../../../src/locales/index.js';
import { wordMistakes } from '../../../src/explain/mistakes.js';
import { AbacusError, catchRefusal, errorFor } from '../../../src/model/error.js';
import { createFrame, withValue } from '../../../src/model/index.js';
import { REASONS } from '../../../src/model/reasons.js';
import { isolateRegistry } from '../support/registry.js';

const COMMON = { character: '$', columns: 3, frame: '1/4', method: '归除' };
const SAMPLES = [
  { ...COMMON, base: 'decimal', decimals: 0, mark: ',', decimalMark: '.' },
  { ...COMMON, base: 'hex', decimals: 1, mark: '.', decimalMark: ',' },
  { ...COMMON, base: 'hex', decimals: 2, mark: ' ', decimalMark: '.' },
  { ...COMMON, base: 'hex', decimals: 2, mark: '_', decimalMark: '.' },
];
const SPAN = { index: 4, text: '804' };

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

function expectWorded(word, error) {
  expect(word(error, 'fr')).to.eql({ text: error.message, lang: 'en' });
  expect(word(error, 'zh').text)
    .to.match(/“804”\p{sc=Han}/u)
    .and.not.contain('undefined');
}

describe('the English that translators copy is the error’s own message', () => {
  isolateRegistry();

  for (const reason of Object.keys(REASONS)) {
    it(`for ${reason}, alone and in an expression`, () => {
      for (const params of SAMPLES) {
        const error = errorFor(reason, '804', params);
        expectWorded(wordError, error);
        expectWorded(
          wordSolveError,
          thrownBy(() => refuseNumber(SPAN, error)),
        );
      }
    });
  }

  for (const reason of Object.keys(EXPRESSION_REASONS)) {
    it(`for ${reason}`, () => {
      for (const params of SAMPLES)
        expectWorded(
          wordSolveError,
          thrownBy(() => refuseSpan(reason, SPAN, params)),
        );
    });
  }

  it('for an empty expression, and for the mistakes of a list', () => {
    const empty = trySolve('', {});
    expect(wordSolveError(empty, 'en').text).to.equal(empty.message);
    const { mistakes } = parseProblems('1 - 2; 1 / 3; 3 +');
    expect(mistakes).to.have.length(3);
    for (const mistake of mistakes) {
      expect(wordMistakes([mistake], 'en')[0].text.split('is left out. ')[1]).to.equal(mistake.message);
    }
  });
});

describe('an error', () => {
  isolateRegistry();

  it('gives a translation all that the English says', () => {
    registerLocale('qaa', {
      errors: { tooLarge: ({ input, columns, decimals }) => `${input}|${columns}|${decimals}` },
    });
    const error = catchRefusal(() => withValue(createFrame({ columns: 3, decimals: 1 }), 1200));
    expect(wordError(error, 'qaa')).to.eql({ text: '1200|3|1', lang: 'qaa' });
  });

  it('stays English if only a programmer sees it', () => {
    const error = catchRefusal(() => createFrame({ columns: 0 }));
    expect(wordError(error, 'zh')).to.eql({ text: error.message, lang: 'en' });
    const badSetting = trySolve('1', { base: 8 });
    expect(wordSolveError(badSetting, 'zh')).to.eql({ text: badSetting.message, lang: 'en' });
  });

  it('is thrown on, and not shown as a refusal, if it is a bug', () => {
    const bug = () => {
      throw new TypeError('A bug.');
    };
    for (const catcher of [catchRefusal, catchSolveError])
      expect(() => catcher(bug)).to.throw(TypeError, 'A bug.');
  });

  it('is an instance of its class in another copy of the code', async () => {
    const model = await import('../../../src/model/error.ts?copy');
    const arithmetic = await import('../../../src/arithmetic/error.ts?copy');
    expect(model.AbacusError).not.to.equal(AbacusError);
    expect(new model.AbacusError('negative', '', '')).to.be.instanceOf(AbacusError);
    expect(new arithmetic.SolveError('empty', '', 0, '')).to.be.instanceOf(SolveError);
    for (const other of [new Error(), new SolveError('empty', '', 0, ''), null])
      expect(other instanceof AbacusError).to.equal(false);
  });

  it('is not an instance of a subclass that did not make it', () => {
    class Special extends AbacusError {}
    expect(new Special('negative', '', ''))
      .to.be.instanceOf(Special)
      .and.instanceOf(AbacusError);
    expect(new AbacusError('negative', '', '')).not.to.be.instanceOf(Special);
    class SpecialSolveError extends SolveError {}
    expect(new SpecialSolveError('empty', '', 0, ''))
      .to.be.instanceOf(SpecialSolveError)
      .and.instanceOf(SolveError);
    expect(new SolveError('empty', '', 0, '')).not.to.be.instanceOf(SpecialSolveError);
  });
});
