// Sums that are written down a spreadsheet's columns with no plus signs. Cell by cell, they would be numbers to set.
import { toAscii } from '../model/parse.js';
import { holdsOperation, isNegativeNumber, isNumber, matches, type Entry } from './entry.js';
import { ANSWER_TITLE, NUMBER_TITLE } from './words.js';

/** Makes one mistake of each grid of numbers whose last row gives the columns' totals, or asks for them. */
export function nameGrids(rows: Entry[]): Entry[] {
  const blocks: Entry[][] = [];
  for (const row of rows) {
    const above = blocks.at(-1)?.at(-1);
    const goesOn = above?.line === row.line - 1 && isGridRow(above) && (isGridRow(row) || isTitled(row));
    if (goesOn) blocks.at(-1)?.push(row);
    else blocks.push([row]);
  }
  return blocks.flatMap((block) => {
    if (!holdsSums(block)) return block.map(nameEdge);
    return { ...(block[0] as Entry), text: block.flatMap(splitAtTabs).join(' '), cause: 'unclearColumn' };
  });
}

const splitAtTabs = ({ text }: Entry): string[] => text.split('\t');
const isTitled = (row: Entry): boolean => matches(ANSWER_TITLE, splitAtTabs(row)[0]);

/** A row that numbers a grid's columns, or gives their totals, has no numbers to set. */
function nameEdge(row: Entry): Entry {
  const cells = splitAtTabs(row);
  const isEdge = cells.length > 2 && isGridRow(row) && (isTitled(row) || matches(NUMBER_TITLE, cells[0]));
  return isEdge ? { ...row, cause: 'notAProblem' } : row;
}

/** The first cell may be a title or a count. */
function isGridRow(row: Entry): boolean {
  const [first, ...others] = splitAtTabs(row);
  const areNumbers = others.every((cell) => isNumber(cell) || isNegativeNumber(cell));
  return others.length > 0 && areNumbers && !holdsOperation(first);
}

function holdsSums(block: Entry[]): boolean {
  // With a sign on every lower row, the columns have only one reading.
  if (!block.slice(1, -1).flatMap(splitAtTabs).some(isNumber)) return false;
  // The top row may number the columns.
  return isTitled(block.at(-1) as Entry) || endsOnTotals(block) || endsOnTotals(block.slice(1));
}

/** The last two columns are enough to rule out chance. */
function endsOnTotals(block: Entry[]): boolean {
  const addsUp = (column: number): boolean => {
    const values = block.map((row) => Number(toAscii(splitAtTabs(row).at(column) ?? '').replaceAll(',', '')));
    const total = values.pop() as number;
    return values.length > 1 && Math.abs(values.reduce((sum, each) => sum + each) - total) < 1e-9;
  };
  return addsUp(-1) && addsUp(-2);
}
