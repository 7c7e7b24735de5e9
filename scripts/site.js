// Makes dist/school, the ready-made site, from the files in scripts/site and the school's script.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const read = (path) => readFileSync(path, 'utf8');
const hashOf = (text) => createHash('sha256').update(text).digest('base64');
const fill = (text, name, value) => text.replace(`{{${name}}}`, () => value);

// The script is inside the page, so that the page works alone, and can save itself with a homework in it.
const script = read('dist/cdn/school.js')
  .replace(/^\/\/# sourceMappingURL=.*/m, '')
  .replace(/<(?=\/script|!--)/gi, '\\x3c');
const icon = read('scripts/site/icon.svg');
const unsigned = fill(
  fill(read('scripts/site/index.html'), 'icon', `data:image/svg+xml,${encodeURIComponent(icon)}`),
  'school',
  script,
);
const hashes = [...unsigned.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
  ([, text]) => `'sha256-${hashOf(text)}'`,
);

await initWasm(readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm'));
const png = (size) => new Resvg(icon, { fitTo: { mode: 'width', value: size } }).render().asPng();
const files = {
  'index.html': fill(unsigned, 'hashes', hashes.join(' ')),
  'manifest.json': read('scripts/site/manifest.json'),
  'icon-192.png': png(192),
  'icon-512.png': png(512),
};
files['sw.js'] = fill(
  read('scripts/site/sw.js'),
  'version',
  hashOf(files['index.html'] + files['manifest.json']),
);

mkdirSync('dist/school', { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/school/${name}`, content);
