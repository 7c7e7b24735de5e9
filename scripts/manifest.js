// Writes the manifest and the reference page from the source. With --check, fails if either is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cli as analyze } from '@custom-elements-manifest/analyzer/cli.js';
import { format, resolveConfig } from 'prettier';
import { reference } from './manifest/reference.js';

const PAGE = 'docs/reference.md';

const manifest = await analyze({ argv: ['analyze', '--quiet'], noWrite: true });
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  [PAGE]: await format(reference(manifest), { ...(await resolveConfig(PAGE)), filepath: PAGE }),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. Run \`npm run manifest\` and commit it.`);
    process.exitCode = 1;
  }
}
