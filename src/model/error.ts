export type AbacusErrorCode =
  | 'not-a-number'
  | 'negative'
  | 'bad-grouping'
  | 'too-long'
  | 'too-large'
  | 'too-many-places'
  | 'bad-beads'
  | 'bad-move'
  | 'bad-setting';

/** Input that the model refuses. The `code` is for programs, and the message for people. */
export class AbacusError extends Error {
  override readonly name = 'AbacusError';

  constructor(
    readonly code: AbacusErrorCode,
    /** What was refused, cut short enough to show. */
    readonly input: string,
    message: string,
  ) {
    super(message);
  }
}

/** Any value as a short text. It cannot throw, as `String()` does for some objects. */
export function describe(input: unknown): string {
  const text = Object(input) === input ? Object.prototype.toString.call(input) : String(input);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

export function refuse(code: AbacusErrorCode, input: unknown, reason: string): never {
  const text = describe(input);
  throw new AbacusError(code, text, `“${text}” ${reason}.`);
}

/** Hands a refusal back as a value, for callers that show it. Any other error is a bug, and is thrown. */
export function attempt<T>(action: () => T): T | AbacusError {
  try {
    return action();
  } catch (error) {
    if (error instanceof AbacusError) return error;
    throw error;
  }
}
