import type { Board, Draft, Working } from '../board.js';
import { markOf, type Quantity } from '../quantity.js';
import { whereColumnsHoldTwoDigits, type Division } from './method.js';
import { canRaise, places, productsWith, takeIncrease, takeParts } from './trial.js';

/**
 * 归除: a rhyme turns the head of the dividend into a digit of the quotient, and so divides by the divisor's
 * first digit. The products with its other digits are then subtracted.
 */
export const guiChu: Division = { name: '归除', fits: whereColumnsHoldTwoDigits, work };

function* work(board: Board, divisor: Quantity, decimals: number): Working {
  const [start = 0] = board.occupied();
  const [by = 1] = divisor.digits;
  board.unit -= divisor.point;

  for (const at of places(board, start - 1, decimals)) {
    const parts = productsWith(board, divisor.digits, at + 1, (index) => markOf(divisor, index));
    const rest = parts.slice(1);
    const begin = (task: 'divide' | 'raise'): void => board.begin(task, `${by}`, markOf(divisor, 0));
    // Nothing carries into the quotient by itself.
    board.held = at + 1;

    begin('divide');
    if (board.worth(at) > 0) yield turnHead(board, at, by);
    else if (canRaise(board, at, parts)) yield feng(board, at, by);
    else continue;

    yield* takeParts(board, at, rest, () => qiYi(board, at, by));
    while (canRaise(board, at, parts)) {
      begin('raise');
      // With one digit to divide by, there is nothing to get wrong by raising it all the way at once.
      yield rest.length > 0 ? feng(board, at, by, 1) : feng(board, at, by);
      yield* takeIncrease(board, at, rest);
    }
  }
  board.held = undefined;
}

/** 九归 for a head below the divisor's, and 撞归 for an equal one, whose ten times is one too many. */
function turnHead(board: Board, at: number, by: number): Draft {
  const head = board.worth(at);
  const digit = Math.min(Math.floor((10 * head) / by), 9);
  const left = 10 * head - digit * by;
  const moves = [...board.turn(at, digit - head), ...board.turn(at + 1, left)];
  const rule = head < by ? `div-${by}-${head}` : `zhuang-${by}`;
  // A step's labels are for the beads before it, when the head is still the dividend's.
  return { ...board.step(rule, at, moves, [by, head, digit, left]), split: at - 1 };
}

/** 逢: the next column holds the divisor's head, so many times. */
function feng(board: Board, at: number, by: number, times = Math.floor(board.worth(at + 1) / by)): Draft {
  const moves = [...board.turn(at + 1, -times * by), ...board.turn(at, times)];
  return board.step(`div-${by}-carry-${times}`, at + 1, moves, [by, times, times * by]);
}

/** 起一: the digit gives one back. */
function* qiYi(board: Board, at: number, by: number): Working {
  yield board.step(`qiyi-${by}`, at, [...board.turn(at, -1), ...board.turn(at + 1, by)], [by]);
}
