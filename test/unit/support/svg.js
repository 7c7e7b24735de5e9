import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { parseFragment } from 'parse5';

await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

/**
 * An SVG's root as `{ name, attributes, text, children }`. It throws unless the text is well-formed XML, which
 * resvg insists on. resvg does not hand back its tree, so parse5 builds that.
 */
export function parseSVG(text) {
  new Resvg(text, { font: { loadSystemFonts: false } }).free();
  return elementOf(parseFragment(text).childNodes[0]);
}

function elementOf({ tagName, attrs, childNodes }) {
  return {
    name: tagName,
    attributes: Object.fromEntries(attrs.map(({ name, value }) => [name, value])),
    text: childNodes.map(({ value = '' }) => value).join(''),
    children: childNodes.filter((node) => node.tagName).map(elementOf),
  };
}

/** Every element inside one, in the order of the text. */
export const descendantsOf = ({ children }) => children.flatMap((child) => [child, ...descendantsOf(child)]);
