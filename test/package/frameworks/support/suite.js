import { itBinds } from './binding.js';
import { itHearsTheTutor, itLeavesUncontrolled, itRejects, itWearsABrand } from './patterns.js';

/** The tests that every framework's demo passes. */
export function itWorks(open) {
  for (const tests of [itBinds, itLeavesUncontrolled, itRejects, itHearsTheTutor, itWearsABrand]) tests(open);
}
