import { REASONS, type Reason, type ReasonParams } from './reasons.js';

export type AbacusErrorCode =
  | 'not-a-number'
  | 'negative'
  | 'bad-grouping'
  | 'too-long'
  | 'too-large'
  | 'too-many-places'
  | 'bad-beads'
  | 'bad-move'
  | 'bad-code'
  | 'bad-setting';

/** Input that the model refuses. The `code` is for programs, and the message for people. */
export class AbacusError extends Error {
  override readonly name = 'AbacusError';

  constructor(
    readonly code: AbacusErrorCode,
    /** What was refused, cut short enough to show. */
    readonly input: string,
    message: string,
    /** The key that `locales/` words it by. A mistake that only a programmer sees has none. */
    readonly reason?: Reason,
    /** What that wording needs besides the input. */
    readonly params: object = {},
  ) {
    super(message);
  }

  /** Two files on a page each have a copy of this class, and an error from one is an instance of both. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === AbacusError ? isErrorNamed('AbacusError', value) : super[Symbol.hasInstance](value);
  }
}

export function isErrorNamed(name: string, value: unknown): boolean {
  return value instanceof Error && value.name === name;
}

/** The parameters of a reason as arguments. A reason that has none needs no argument. */
export type ParamsArgument<Params> = object extends Params ? [params?: Params] : [params: Params];

/** Any value as a short text. It cannot throw, as `String()` does for some objects. */
export function describe(input: unknown): string {
  const text = Object(input) === input ? Object.prototype.toString.call(input) : String(input);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Refuses a programmer's mistake, which is only ever told in English. */
export function refuse(code: AbacusErrorCode, input: unknown, complaint: string): never {
  const text = describe(input);
  throw new AbacusError(code, text, `“${text}” ${complaint}.`);
}

/** Refuses what a person may have typed, so that they can be told why in their language. */
export function refuseFor<R extends Reason>(
  reason: R,
  input: unknown,
  ...[params]: ParamsArgument<ReasonParams<R>>
): never {
  throw errorFor(reason, input, params ?? {});
}

/** The error that `refuseFor()` throws, for a caller that is passing on another error's reason. */
export function errorFor(reason: Reason, input: unknown, params: object): AbacusError {
  const { code, english } = REASONS[reason];
  const text = describe(input);
  return new AbacusError(code, text, `“${text}” ${english(params as never)}.`, reason, params);
}

/** Hands a refusal back as a value, for callers that show it. Any other error is a bug, and is thrown. */
export function catchRefusal<T>(action: () => T): T | AbacusError {
  try {
    return action();
  } catch (error) {
    if (error instanceof AbacusError) return error;
    throw error;
  }
}
