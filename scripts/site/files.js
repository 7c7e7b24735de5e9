import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { parseAst } from 'rollup/parseAst';

await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const hashOf = (text) => createHash('sha256').update(text).digest('base64');
const fill = (text, name, value) => text.replace(`{{${name}}}`, () => value);

/** The files of the ready-made site, by name. */
export function siteFiles(script) {
  const icon = read('icon.svg');
  const png = (size) => new Resvg(icon, { fitTo: { mode: 'width', value: size } }).render().asPng();
  const withIcon = fill(read('index.html'), 'icon', `data:image/svg+xml,${encodeURIComponent(icon)}`);
  // The script is inside the page, so that the page works alone, and can save itself with a homework in it.
  const page = withHashes(fill(withIcon, 'school', inlined(script)));
  const manifest = read('manifest.json');
  return {
    'index.html': page,
    'manifest.json': manifest,
    'icon-192.png': png(192),
    'icon-512.png': png(512),
    'sw.js': fill(read('sw.js'), 'version', hashOf(page + manifest)),
  };
}

/** A script that the HTML parser cannot end early. */
function inlined(script) {
  const escaped = script.replace(/^\/\/# sourceMappingURL=.*/m, '').replace(/<(?=\/script|!--)/gi, '\\x3c');
  // The escape is right only for text. Anywhere else it is a syntax error, which should stop the build.
  parseAst(escaped);
  return escaped;
}

/** The page's policy lets a script in the page run only if it names that script's hash. */
function withHashes(page) {
  const scripts = [...page.matchAll(/<script type="module">(.*?)<\/script>/gs)];
  return fill(page, 'hashes', scripts.map(([, text]) => `'sha256-${hashOf(text)}'`).join(' '));
}
