// The built editor data, read by the language services that VS Code itself runs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import css from 'vscode-css-languageservice';
import html from 'vscode-html-languageservice';

const read = (path) => JSON.parse(readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'));
const elements = read('custom-elements.json').modules.flatMap((module) => module.declarations);
const namesOf = (list) => list.map(({ name, label }) => name ?? label).sort();
const namesIn = (list) => [...new Set(namesOf(elements.flatMap((element) => element[list] ?? [])))];
const isDescribed = ({ documentation }) =>
  /\w/.test(documentation.value) && !/undefined/.test(documentation.value);

describe('VS Code', () => {
  const settings = read('test/package/frameworks/vscode-settings.json');
  const dataOf = (setting) => read(settings[setting][0].replace('./node_modules/suan-pan/', ''));
  const htmlService = html.getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [html.newHTMLDataProvider('suan-pan', dataOf('html.customData'))],
  });
  const cssService = css.getCSSLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [css.newCSSDataProvider(dataOf('css.customData'))],
  });

  /** What is offered at the end of the text. */
  function offered(service, parse, text) {
    const document = html.TextDocument.create('untitled:page', '', 1, text);
    return service.doComplete(document, document.positionAt(text.length), service[parse](document)).items;
  }
  const inHtml = (text) =>
    offered(htmlService, 'parseHTMLDocument', text).filter(({ label }) => !/^(!DOCTYPE|data-)$/.test(label));
  const inCss = (text) => offered(cssService, 'parseStylesheet', text);

  it('completes every tag and attribute, with its description', () => {
    assert.deepEqual(namesOf(inHtml('<')), elements.map(({ tagName }) => tagName).sort());
    assert(inHtml('<').every(isDescribed));
    for (const { tagName, attributes } of elements) {
      assert.deepEqual(namesOf(inHtml(`<${tagName} `)), namesOf(attributes));
      assert(inHtml(`<${tagName} `).every(isDescribed), tagName);
    }
  });

  it('offers the values that an attribute takes, and never the name of a type', () => {
    assert.deepEqual(namesOf(inHtml('<suan-pan frame="')), ['1/4', '1/5', '2/5', '3/5']);
    assert.deepEqual(namesOf(inHtml('<suan-pan look="')), ['flat', 'wood']);
    assert.deepEqual(namesOf(inHtml('<suan-pan-steps look="')), ['flat', 'line', 'wood']);
    assert.deepEqual(namesOf(inHtml('<suan-pan-course frame="')), ['1/4', '1/5', '2/5', '3/5']);
    assert.deepEqual(namesOf(inHtml('<suan-pan-school look="')), ['flat', 'wood']);
    assert.equal(inHtml('<suan-pan-drill grade="').length, 23);
    for (const { tagName, attributes } of elements)
      for (const { name } of attributes)
        for (const { label } of inHtml(`<${tagName} ${name}="`)) assert.match(label, /^[a-z\d/-]+$/, name);
  });

  it('writes a switch without a value', () => {
    const item = inHtml('<suan-pan ').find(({ label }) => label === 'show-value');
    assert.equal(item.textEdit.newText, 'show-value');
  });

  it('completes each CSS property and part once, with its description', () => {
    const properties = inCss('suan-pan { ').filter(({ label }) => label.startsWith('--'));
    assert.deepEqual(namesOf(properties), namesIn('cssProperties'));
    const parts = inCss('suan-pan::').filter(({ label }) => label.startsWith('::'));
    assert.deepEqual(
      namesOf(parts),
      namesIn('cssParts').map((name) => `::part(${name})`),
    );
    assert([...properties, ...parts].every(isDescribed));
  });
});

it('gives the JetBrains editors the same, in the file that package.json names', () => {
  const packageJson = read('package.json');
  const { version, contributions } = read(packageJson['web-types']);
  assert.equal(version, packageJson.version);
  for (const { tagName, attributes } of elements) {
    const listed = contributions.html.elements.find(({ name }) => name === tagName).attributes;
    assert.deepEqual(
      listed.map(({ name, description, value }) => [name, description, value.type]),
      attributes.map(({ name, description, type }) => [name, description, type.text]),
    );
  }
  assert.deepEqual(namesOf(contributions.css.properties), namesIn('cssProperties'));
  assert.deepEqual(
    namesOf(contributions.css['pseudo-elements']),
    namesIn('cssParts').map((name) => `part(${name})`),
  );
});
