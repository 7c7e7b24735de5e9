import { format } from '../model/exact.js';
import type { FrameType } from '../model/frame-types.js';
import { createFrame, type Frame } from '../model/frame.js';
import { parse } from '../model/parse.js';
import { LEAST_COLUMNS, MAX_COLUMNS, type Base } from '../model/settings.js';
import type { Problem } from './problem.js';

/** One frame for all the answers, so that its columns tell nothing of any one. */
export function frameForAnswers(
  problems: readonly Problem[],
  { base, frame: type }: { readonly base: Base; readonly frame: FrameType },
): Frame {
  const numbers = problems.map(({ answer }) => format(parse(answer.replace('-', '')), base).split('.'));
  const decimals = Math.max(0, ...numbers.map(([, fraction = '']) => fraction.length));
  const wholes = Math.max(1, ...numbers.map(([whole = '']) => whole.length));
  const columns = Math.min(Math.max(wholes + decimals, LEAST_COLUMNS), MAX_COLUMNS);
  return createFrame({ type, base, columns, decimals });
}
