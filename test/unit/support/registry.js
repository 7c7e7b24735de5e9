import { registry } from '../../../src/locales/registry.js';

/**
 * Gives each test of a `describe()` a registry with no language in it, and puts back what was there afterwards.
 * The registry is on `globalThis`, so all the test files share it.
 */
export function isolateRegistry() {
  let before;
  beforeEach(() => (before = swapLanguages(new Map())));
  afterEach(() => swapLanguages(before));
}

function swapLanguages(languages) {
  const shared = registry();
  const old = shared.languages;
  // A new revision drops the translators that were made from the old languages.
  Object.assign(shared, { languages, revision: shared.revision + 1 });
  return old;
}

let loads = 0;

/** Imports a language that the package ships. A module runs once for each address, so each call uses a new one. */
export async function loadLanguage(tag) {
  await import(`../../../src/locales/${tag}/index.js?${loads++}`);
}
