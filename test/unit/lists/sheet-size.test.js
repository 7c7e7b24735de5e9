import { expect } from 'chai';
import { sizeOfOptions, sizeOfSheet } from '../../../src/elements/worksheet/limits.js';
import { makeSheets } from '../../../src/elements/worksheet/sheets.js';

describe('the size of a sheet that is not made yet', () => {
  for (const options of [{ grade: 'exam-3' }, { kind: 'read', digits: 4, decimals: 4 }])
    it(`is its size when made, for ${JSON.stringify(options)}`, () => {
      const [sheet] = makeSheets(options, 'a', 1);
      expect(sizeOfOptions(options)).to.eql(sizeOfSheet(sheet, 'decimal'));
    });
});
