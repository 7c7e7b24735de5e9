// Writes what VS Code and the JetBrains editors need to complete the tags, from the manifest.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';

const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const elements = manifest.modules.flatMap((module) => module.declarations);

// A style sheet does not say which tag a part belongs to, so its description must.
for (const { tagName, cssParts = [], cssProperties = [] } of elements)
  for (const entry of [...cssParts, ...cssProperties])
    entry.description = `\`<${tagName}>\`: ${entry.description}`;

/** Several tags share a part or a CSS property, and an editor would offer it once for each. */
function merged(entries) {
  return [...new Set(entries.map(({ name }) => name))].map((name) => {
    const descriptions = entries.filter((entry) => entry.name === name).map((entry) => entry.description);
    return { name, description: descriptions.join('\n\n') };
  });
}

const asMarkdown = ({ name, description }) => ({
  name,
  description: { kind: 'markdown', value: description },
});

// These lists would make the tooltip of a tag longer than the screen.
const options = { hideCssPropertiesDocs: true, hideCssPartsDocs: true, hideMethodDocs: true };

const html = JSON.parse(getVsCodeHtmlCustomData(manifest, options));
// The value set `v` makes VS Code write `show-value`, and not `show-value=""`.
for (const { name, attributes } of html.tags)
  for (const declared of elements.find(({ tagName }) => tagName === name).attributes)
    if (declared.type.text === 'boolean')
      attributes.find((each) => each.name === declared.name).valueSet = 'v';

const css = JSON.parse(getVsCodeCssCustomData(manifest, options));
for (const list of ['properties', 'pseudoElements']) css[list] = merged(css[list]).map(asMarkdown);

const webTypes = JSON.parse(getWebTypesData(manifest, options));
// Without this, a JetBrains editor ignores the types, which list each attribute's values.
webTypes['js-types-syntax'] = 'typescript';
for (const [list, entries] of Object.entries(webTypes.contributions.css))
  webTypes.contributions.css[list] = merged(entries);

const files = {
  'vscode.html-custom-data.json': html,
  'vscode.css-custom-data.json': css,
  'web-types.json': webTypes,
};
mkdirSync('dist', { recursive: true });
for (const [name, data] of Object.entries(files)) writeFileSync(`dist/${name}`, JSON.stringify(data));
