import fc from 'fast-check';

export { fc };

/**
 * Checks a property: `forAll(a, b, (x, y) => { expect(…) })`. The seed is fixed, so that a run never fails
 * for a reason that the last one did not have.
 */
export function forAll(...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 804, numRuns: 300 });
}
