// The types for React and Vue are worked out from the classes, and the manifest from their decorators and JSDoc.
// The two must name the same things.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { elementsIn } from '../released/manifest.js';

const manifest = JSON.parse(readFileSync(new URL('../../../custom-elements.json', import.meta.url), 'utf8'));

/** The keys of each tag's `Attributes`, `Properties` and `Events`, as the compiler finds them in dist/. */
function typedNames() {
  const file = fileURLToPath(new URL('../../../dist/frameworks/tags.ts', import.meta.url)).replaceAll(
    '\\',
    '/',
  );
  const source = `
    import type { Attributes, Events, Properties, Tag } from './props.js';
    type Tags = { [T in Tag]: { attributes: Attributes<T>; writable: Properties<T>; events: Events<T> } };`;
  const options = { strict: true, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === file ? source : ts.sys.readFile(path));
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  const mapFields = (type, map) =>
    Object.fromEntries(type.getProperties().map((each) => [each.name, map(checker.getTypeOfSymbol(each))]));
  const tags = checker.getTypeAtLocation(program.getSourceFile(file).statements.at(-1));
  return mapFields(tags, (tag) =>
    mapFields(tag, (list) =>
      list
        .getProperties()
        .map(({ name }) => name)
        .sort(),
    ),
  );
}

it('the frameworks know every tag, attribute, property and event of the manifest, and no other', () => {
  const documented = Object.entries(elementsIn(manifest)).map(([tag, { attributes, writable, events }]) => {
    // `form` is an attribute that the browser reads, and the element does not.
    const all = writable.includes('form') ? [...attributes, 'form'] : attributes;
    return [tag, { attributes: all.sort(), writable: writable.sort(), events: events.sort() }];
  });
  assert.deepEqual(typedNames(), Object.fromEntries(documented));
});
