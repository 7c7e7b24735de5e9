// Writes the manifest, the reference page and the tags' types. With --check, fails if any is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cli as analyze } from '@custom-elements-manifest/analyzer/cli.js';
import { format, resolveConfig } from 'prettier';
import { reference } from './manifest/reference.js';
import { tags } from './manifest/tags.js';

const formatted = async (filepath, text) => ({
  [filepath]: await format(text, { ...(await resolveConfig(filepath)), filepath }),
});

const manifest = await analyze({ argv: ['analyze', '--quiet'], noWrite: true });
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  ...(await formatted('docs/reference.md', reference(manifest))),
  ...(await formatted('src/frameworks/tags.ts', tags(manifest))),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. Run \`npm run manifest\` and commit it.`);
    process.exitCode = 1;
  }
}
