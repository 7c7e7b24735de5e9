// Writes the manifest and the reference page. With --check, fails if either is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { analyze } from './manifest/analyze.js';
import { reference } from './manifest/reference.js';

const manifest = analyze();
const filepath = 'docs/reference.md';
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  [filepath]: await format(reference(manifest), { ...(await resolveConfig(filepath)), filepath }),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. Run \`npm run manifest\` and commit it.`);
    process.exitCode = 1;
  }
}
