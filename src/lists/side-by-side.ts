import type { Base } from '../model/settings.js';
import { letterOf } from './columns.js';
import { splitAt, type Entry } from './entry.js';
import { withoutSureLabels } from './labels.js';

/** What parts columns: a tab or a wide gap, or else one space, as a PDF leaves. */
const WIDE_GAP = /\t|(?<=[^-+*x×÷/)\s]) {2,}|(?<=--) +/gi;
const NARROW_GAP = /(?<=[^-+*x×÷/)\s]) /gi;

/** In the letters of `columns.ts`: numbers, then signed rows or a ruled line, and under a ruled line perhaps answers. */
const GRID = /[Nn]n{0,99}(?:m[nm]{0,99}(?![nmp])|[mp]+|(?=r))(?:r(?:n(?![mp]))?)?|./g;

/** Puts column sums that stand side by side one after another. */
export function unfoldColumns(entries: readonly Entry[], base: Base): Entry[] {
  const wide = entries.map(({ text }) => splitAt(text, WIDE_GAP));
  const grid = entries.map((entry, index) =>
    (wide[index]?.[1] ? wide[index] : splitAt(entry.text, NARROW_GAP)).map((text) => ({ ...entry, text })),
  );
  const lettersIn = (cells: readonly Entry[]): string =>
    cells.map((cell) => letterOf(withoutSureLabels(cell, base))).join('');
  const letters = grid.map((cells, index) => {
    const own = cells.length > 1 && cells[0]?.isWholeLine ? lettersIn(cells) : '';
    // With single spaces, "+ 2 000" is one number and not a signed one beside another.
    const isSigned = (wide[index]?.[1] ? /^[nmpt]+$/ : /^[mpt]+$/).test(own);
    const letter = /^([nr])\1+$/.exec(own)?.[1] ?? (!isSigned ? 'x' : /[pt]/.test(own) ? 'p' : 'm');
    const above = grid[index - 1];
    return above?.length === cells.length && above[0]?.line === (cells[0]?.line ?? 0) - 1
      ? letter
      : letter.toUpperCase();
  });

  return [...letters.join('').matchAll(GRID)].flatMap(({ 0: { length, 1: second }, index }) => {
    if (length === 1) return entries.slice(index, index + 1);
    const [top = [], ...lower] = grid.slice(index, index + length);
    // A top row that counts may be the problems' numbers, and a column with no sign may be anything.
    const mayCount =
      second === 'n' && top.every(({ text }, column) => Number(text) - column === Number(top[0]?.text));
    return top.flatMap((head, column): Entry[] => {
      const cells = [head, ...lower.map((row) => row[column] as Entry)];
      if (!mayCount && /[^n]/.test(lettersIn(cells))) return cells;
      return [{ ...head, text: cells.map(({ text }) => text).join(' '), cause: 'unclearColumn' }];
    });
  });
}
