// The sound orders in which a pupil may take the digits of a sum.
import { DOUBT } from './outcome.js';
import { aimAt, amountOf, byRow, partsLeft, type Aim, type Done, type Part } from './parts.js';

/** How far ahead a pupil may work: in digits, in rows that are taken early, and in rows that are joined in the head. */
const REACH = { parts: 150, rows: 12, inHead: 3 };

/** An unusual way of working casts doubt on the usual ones. A rare one counts only where nothing else fits. */
const [UNUSUAL, RARE] = [1, DOUBT + 1];

export interface Order {
  /** What it adds to the cost of an account. */
  readonly cost: number;
  /** What the pupil may set out to add next. */
  aims(parts: readonly Part[], done: Done): Aim[];
  /** The row of these parts, and then any that would have looked the same. */
  rowsOf(wrong: readonly Part[], parts: readonly Part[]): number[];
  /** Whether a digit that was read as 0, and so has no moves, had its turn as the pupil set out on this aim. */
  isTurnOf(digit: Part, aim: Aim, parts: readonly Part[], done: Done): boolean;
}

const ownRow = (wrong: readonly Part[]): number[] => wrong.slice(0, 1).map(({ row }) => row);

const withItsRow = (digit: Part, aim: Aim): boolean => aim.parts.some(({ row }) => row === digit.row);

/** The rows as they are written, and the digits of each in any order. */
const AS_WRITTEN: Order = {
  cost: 0,
  aims(parts, done) {
    const rows = byRow(partsLeft(parts, done, REACH.parts));
    const [row = [], following = []] = rows;
    const joined = rows.slice(1, REACH.inHead).map((_, index) => rows.slice(0, index + 2).flat());
    const isStart = done.next === 0 && done.ahead.length === 0;
    return [
      ...aimsIn(row),
      ...aimsIn(following, row),
      // A number that is both misread and never seen on the beads could explain any total.
      ...joined
        .filter((each) => !each.some(({ isMisread }) => isMisread))
        .map((each) => aimAt(each, [], RARE)),
      ...(isStart && rows.length > 1 ? [aimAt(parts, [], UNUSUAL)] : []),
    ];
  },
  rowsOf: ownRow,
  isTurnOf: withItsRow,
};

/** One row at a time, whichever comes first. Equal rows make the same moves, so the first stands for them all. */
const ROW_BY_ROW: Order = {
  cost: 0,
  aims(parts, done) {
    const rows = byRow(partsLeft(parts, done, REACH.parts));
    const begun = new Set([done.next - 1, ...done.ahead].map((index) => parts[index]?.row));
    const inHand = rows.find(([first]) => begun.has(first?.row));
    return (inHand ? [inHand] : distinct(rows).slice(0, REACH.rows)).flatMap((row) => aimsIn(row));
  },
  rowsOf(wrong, parts) {
    const amount = amountOf(parts.filter(({ row }) => row === wrong[0]?.row));
    const equal = byRow(parts).filter((row) => amountOf(row) === amount);
    return [wrong, ...equal].flatMap(ownRow);
  },
  isTurnOf: withItsRow,
};

/** Down each column in turn: from the left with 1, and from the right with −1. */
function columnByColumn(way: 1 | -1): Order {
  return {
    cost: 0,
    aims(parts, done) {
      if (parts.length > REACH.parts) return [];
      const left = partsLeft(parts, done).sort((a, b) => way * (a.column - b.column));
      const row = left.filter((part) => part.row === left[0]?.row);
      const following = left.filter((part) => !row.includes(part));
      return [...aimsIn(left.slice(0, 1)), ...aimsIn(following.slice(0, 1), row)];
    },
    rowsOf: ownRow,
    isTurnOf(digit, _, parts, done) {
      const left = partsLeft(parts, done);
      const isLater = ({ column, row }: Part): boolean =>
        (way * (column - digit.column) || row - digit.row) > 0;
      return parts.every((part) => left.includes(part) === isLater(part));
    },
  };
}

/** Any digit at any time. It fits so many lists of moves that it names no row. */
const SCATTERED: Order = {
  cost: RARE,
  aims: (parts, done) =>
    distinct(partsLeft(parts, done, REACH.parts).map((part) => [part])).map((each) => aimAt(each)),
  rowsOf: () => [],
  isTurnOf: () => false,
};

export const ORDERS: readonly Order[] = [
  AS_WRITTEN,
  ROW_BY_ROW,
  columnByColumn(1),
  columnByColumn(-1),
  SCATTERED,
];

/** Each digit of a row, and the row as a whole. */
function aimsIn(row: readonly Part[], skipped?: readonly Part[]): Aim[] {
  const { digits, wholes } = row.some(({ isRepeat }) => isRepeat)
    ? nextInRepeat(row)
    : { digits: row, wholes: [row] };
  const lists = [...digits.map((part) => [part]), ...wholes.filter(({ length }) => length > 1)];
  return lists.map((each) => aimAt(each, skipped));
}

/** A digit is repeated at once, and a row when it is finished. A row may be whole each time. */
function nextInRepeat(row: readonly Part[]): { digits: Part[]; wholes: (readonly Part[])[] } {
  const fresh = row.filter(({ isRepeat }) => !isRepeat);
  const again = row.filter(({ isRepeat }) => isRepeat);
  const isDue = again.every(({ column }) => !fresh.some((part) => part.column === column));
  return { digits: isDue ? again : fresh, wholes: [row, fresh] };
}

/** The first of each amount. A misread number stands apart, because the rule that it passed over depends on its turn. */
function distinct(lists: readonly Part[][]): Part[][] {
  const amounts = lists.map((list) => (list[0]?.isMisread ? undefined : amountOf(list)));
  return lists.filter(
    (_, index) => amounts[index] === undefined || amounts.indexOf(amounts[index]) === index,
  );
}
