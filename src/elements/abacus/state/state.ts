import { sameBeads, type Beads } from '../../../model/column.js';
import { AbacusError, catchRefusal } from '../../../model/error.js';
import { format, type Exact } from '../../../model/exact.js';
import { withBeads, type Frame } from '../../../model/frame.js';
import { parse, type NumberInput } from '../../../model/parse.js';
import { baseOfValue, exactOf, layOut } from '../../../model/value.js';

/** Everything that an abacus knows about its number. */
export interface State {
  readonly frame: Frame;
  readonly number: Exact;
  /** The number in decimal. */
  readonly value: string;
  /** Why the number is not on the frame, which is then cleared. */
  readonly misfit?: AbacusError;
  /** Why the last write was ignored. */
  readonly unreadable?: AbacusError;
  /** A `value` that was taken as hex for its letters. */
  readonly takenAsHex?: string;
}

/** A program's request, kept as it came until the settings are known. */
export type Write = { value: NumberInput } | { digits: NumberInput } | { beads: Beads };

export function stateShowing(frame: Frame): State {
  const number = exactOf(frame);
  return { frame, number, value: format(number) };
}

/** The number laid out afresh. One that does not fit is kept, and never cut. */
export function stateFor(frame: Frame, number: Exact): State {
  const result = catchRefusal(() => layOut(frame, number));
  const value = format(number);
  return result instanceof AbacusError
    ? { frame: withBeads(frame, []), number, value, misfit: result }
    : { frame: result, number, value };
}

/** The state after a write. What cannot be read changes nothing, and is noted. */
export function afterWrite(state: State, write: Write): State {
  const result = catchRefusal((): State => {
    const { frame } = state;
    if ('beads' in write) return stateShowing(withBeads(frame, write.beads));
    const base = 'digits' in write ? frame.base : baseOfValue(write.value, frame);
    const number = parse('digits' in write ? write.digits : write.value, base);
    const takenAsHex = 'value' in write && base === 'hex' ? String(write.value) : undefined;
    // An echo of the value must not rearrange a learner's work.
    const next = format(number) === state.value ? state : stateFor(frame, number);
    return { ...next, unreadable: undefined, takenAsHex };
  });
  return result instanceof AbacusError ? { ...state, unreadable: result } : result;
}

export function sameState(a: State, b: State): boolean {
  return a.value === b.value && sameBeads(a.frame.beads, b.frame.beads);
}

export function warningsOf({ unreadable, misfit, takenAsHex }: State): string[] {
  return [
    unreadable && `${unreadable.message} It is ignored.`,
    misfit && `${misfit.message} The value is kept, and appears once it fits.`,
    takenAsHex &&
      `value “${takenAsHex}” is taken as hex, but digits alone are decimal. Write 0x first, or set digits.`,
  ].filter((warning) => typeof warning === 'string');
}

/** The flags that a native input would set. `refusal` is why the beads do not show what the user typed. */
export function validityOf(
  state: State,
  refusal: AbacusError | undefined,
  required: boolean,
): ValidityStateFlags {
  const { code } = refusal ?? state.misfit ?? {};
  return {
    badInput: Boolean(refusal ?? state.unreadable),
    rangeOverflow: code === 'too-large',
    rangeUnderflow: code === 'negative',
    stepMismatch: code === 'too-many-places',
    valueMissing: required && state.value === '0',
  };
}
