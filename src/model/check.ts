// The checks that every function makes of its options. Each throws an `AbacusError` that names what is wrong.
import { refuse } from './error.js';

/** `wanted` follows "is not", as in “8” is not a base. */
export function check(isUsable: boolean, input: unknown, wanted: string): asserts isUsable {
  if (!isUsable) refuse('bad-setting', input, `is not ${wanted}`);
}

/** For an option that must be a number. “3” would otherwise be told that it is not a number from 1 to 100. */
export function checkNumber(isUsable: boolean, input: unknown, wanted: string): void {
  if (!isUsable && typeof input === 'string') refuse('bad-setting', input, `is text, and not ${wanted}`);
  check(isUsable, input, wanted);
}

export function checkBase(base: unknown): void {
  check(base === 'decimal' || base === 'hex', base, 'a base: use decimal or hex');
}

/** A misspelt option would otherwise give the default without a word. */
export function checkNames(options: object, names: readonly string[]): void {
  const advice = `use { ${names.join(', ')} }`;
  check(Object(options) === options, options, `a set of options: ${advice}`);
  for (const name of Object.keys(options)) check(names.includes(name), name, `an option: ${advice}`);
}
