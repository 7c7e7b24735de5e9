// Sums that are written down a spreadsheet's columns with no plus signs. Cell by cell, they would be numbers to set.
import type { Numbers } from './answers.js';
import { blocksOf, holdsOperation, isNegativeNumber, isNumber, matches, type Entry } from './entry.js';
import { countRight } from './table.js';
import { ANSWER_TITLE, NUMBER_TITLE } from './words.js';

const cellsOf = (row?: Entry): string[] => row?.text.split('\t') ?? [];
const isTitled = (row?: Entry): boolean => matches(ANSWER_TITLE, cellsOf(row)[0]);
const isCounted = (row?: Entry): boolean => matches(NUMBER_TITLE, cellsOf(row)[0]);

/** Makes one mistake of each grid of numbers that numbers its columns, gives their totals or asks for them. */
export function nameGrids(rows: Entry[], numbers: Numbers): Entry[] {
  const goesOn = (row: Entry, above: Entry): boolean =>
    above.line === row.line - 1 && isGridRow(above) && (isGridRow(row) || isTitled(row));
  return blocksOf(rows, goesOn).flatMap((block) => {
    // With a sign on every lower row, the columns have only one reading.
    const lacksSigns = block.slice(1, -1).flatMap(cellsOf).some(isNumber);
    // The top row may number the columns.
    const addsUp = (): boolean => [block, block.slice(1)].some((each) => endsOnTotals(each, numbers));
    const isLabelled = countsColumns(block) || isTitled(block.at(-1));
    if (!lacksSigns || !(isLabelled || addsUp())) return block.map(nameEdge);
    return { ...(block[0] as Entry), text: block.flatMap(cellsOf).join(' '), cause: 'unclearColumn' };
  });
}

/** Whether the top row numbers the columns: it says so, or it is 1, 2, 3… after the corner. */
function countsColumns([top, next]: Entry[]): boolean {
  const counts = cellsOf(top).filter(isNumber);
  const hasCorner = counts.length > 1 && counts.length < cellsOf(next).length;
  return isCounted(top) || (hasCorner && counts.every((cell, at) => +cell === at + 1));
}

/** A row that numbers a grid's columns, or gives their totals, has no numbers to set. */
function nameEdge(row: Entry): Entry {
  const cells = cellsOf(row);
  const isEdge = cells.length > 2 && isGridRow(row) && (isTitled(row) || isCounted(row));
  return isEdge ? { ...row, cause: 'notAProblem' } : row;
}

/** The first cell may be a title or a count. */
function isGridRow(row: Entry): boolean {
  const [first, ...others] = cellsOf(row);
  const areNumbers = others.every((cell) => isNumber(cell) || isNegativeNumber(cell));
  return others.length > 0 && areNumbers && !holdsOperation(first);
}

/** The last two columns are enough to rule out chance. */
function endsOnTotals(block: Entry[], numbers: Numbers): boolean {
  const sums = [-1, -2].map((column) => {
    const cells = block.map((row) => cellsOf(row).at(column));
    return { line: 0, text: `(${cells.slice(0, -1).join(') + (')})`, answer: cells.at(-1) };
  });
  return block.length > 2 && countRight(sums, { ...numbers, negative: true }) === 2;
}
