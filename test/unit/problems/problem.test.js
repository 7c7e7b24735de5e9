import { expect } from 'chai';
import { isOnlyNumber, rowsOf } from '../../../src/problems/problem.js';

describe('a problem', () => {
  for (const [text, base, rows, isNumber] of [
    ['1,234', 'decimal', undefined, true],
    ['FF', 'hex', undefined, true],
    ['√81', 'decimal', undefined, false],
    ['12 × 4', 'decimal', undefined, false],
    ['1.5 × 2', 'decimal', undefined, false],
    ['12.5 + 3.25 − 1.75', 'decimal', ['12.5', '3.25', '-1.75'], false],
    ['A.8 − .C', 'hex', ['A.8', '-0.C'], false],
    ['1,234 + 75 − 9', 'decimal', ['1234', '75', '-9'], false],
  ]) {
    it(`${text} is ${rows ? 'a column of rows' : isNumber ? 'only a number' : 'neither rows nor a number'}`, () => {
      expect([rowsOf({ text }, base), isOnlyNumber({ text }, base)]).to.eql([rows, isNumber]);
    });
  }
});
