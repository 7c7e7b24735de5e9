import fc from 'fast-check';

export { fc };

/** How many cases a property is tried on. `npm test` takes the first of those that CI tries with coverage. */
export const RUNS = Number(globalThis.process?.env.PROPERTY_RUNS ?? 30);

/**
 * Checks a property: `forAll(a, b, (x, y) => { expect(…) })`. The seed is fixed, so that a run never fails
 * for a reason that the last one did not have.
 */
export function forAll(...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 804, numRuns: RUNS });
}
