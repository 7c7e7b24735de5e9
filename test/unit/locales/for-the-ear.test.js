import { expect } from 'chai';
import { forTheEar } from '../../../src/locales/for-the-ear.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

describe('text for the ear', () => {
  isolateRegistry();

  for (const [tag, written, heard] of [
    ['en', '1,400 + 63 = ?', '1400 plus 63 equals'],
    ['en', '+7 = −3 + 10', 'plus 7 equals minus 3 plus 10'],
    [
      'en',
      '((1 + 2) × 3) ÷ √4',
      'open bracket open bracket 1 plus 2 close bracket times 3 close bracket divided by the square root of 4',
    ],
    ['en', '12*4/2', '12 times 4 divided by 2'],
    ['en', 'Five-complements (5), and/or 1, 22?', 'Five-complements (5), and/or 1, 22?'],
    ['de', '1.250,75 − 3', '1250,75 minus 3'],
    ['ru', '12\u00a0005 × 2,5', '12005 умножить на 2,5'],
    ['zh', '∛27 + 1', '三次根号 27 加 1'],
  ]) {
    it(`has “${written}” in ${tag} as “${heard}”`, async () => {
      await loadLanguage('ru');
      expect(forTheEar(written, tag)).to.equal(heard);
    });
  }
});
