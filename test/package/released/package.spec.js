// Every name that a release gave is still in the built package. test/browser/released tries the elements.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { entries } from '../../../scripts/entries.js';
import { declaredExports } from './declarations.js';
import { elementsIn } from './manifest.js';
import { moduleExports } from './script-exports.js';

/** A file as a user reaches it, through `exports`. */
const pathOf = (file) => fileURLToPath(import.meta.resolve(`suan-pan/${file}`));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const released = readJson(new URL('../../data/released/api.json', import.meta.url));

function assertKept(before, now, owner) {
  const gone = before.filter((name) => !now.includes(name));
  assert(gone.length === 0, `Gone from ${owner}: ${gone.join(', ')}`);
}

describe('what was released', () => {
  for (const [specifier, names] of Object.entries(released.values))
    it(`is exported by ${specifier}`, async () => {
      assertKept(names, Object.keys(await import(specifier)), specifier);
    });

  const declared = declaredExports(fileURLToPath(new URL('../../..', import.meta.url)), entries);
  for (const [specifier, exports] of Object.entries(released.declarations))
    it(`is in the types of ${specifier}`, () => {
      assertKept(Object.keys(exports), Object.keys(declared[specifier]), specifier);
      for (const [name, fields] of Object.entries(exports))
        assertKept(fields, declared[specifier][name], name);
    });

  for (const [file, names] of Object.entries(released.files))
    it(`is exported by ${file}`, () => assertKept(names, moduleExports(pathOf(file)), file));

  it('is a message that a page can change', async () => {
    const { registerLocale } = await import('suan-pan/locales');
    for (const [section, keys] of Object.entries(released.messages))
      for (const key of keys) assert.doesNotThrow(() => registerLocale('qaa', { [section]: { [key]: '' } }));
  });

  // Editors, the reference page and the frameworks' types all come from the manifest.
  const documented = elementsIn(readJson(pathOf('custom-elements.json')));
  for (const [tag, api] of Object.entries(released.elements))
    it(`is in the manifest of <${tag}>`, () => {
      assertKept([tag], Object.keys(documented), 'the manifest');
      for (const kind of ['attributes', 'properties', 'writable', 'methods', 'events', 'slots'])
        assertKept(api[kind], documented[tag][kind], `the ${kind} of <${tag}>`);
    });
});
