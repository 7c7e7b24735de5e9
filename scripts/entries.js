import { readFileSync } from 'node:fs';

export const packageJson = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** These only tell a framework's types about the tags, and are empty at run time. */
const TYPES_ONLY = ['./react', './vue'];

/** The modules in `exports`. Listing one there is all that it takes to have it built and checked. */
export const entries = Object.entries(packageJson.exports)
  .filter(([, target]) => target.default)
  .map(([subpath, { default: built }]) => ({
    specifier: packageJson.name + subpath.slice(1),
    source: built.replace('./dist/', 'src/').replace(/\.js$/, '.ts'),
    built,
    typesOnly: TYPES_ONLY.includes(subpath),
  }));

/** The files for a script tag: the entries that each holds, and the most that it may weigh gzipped. */
export const bundles = [
  { file: 'dist/cdn/suan-pan.js', holds: ['suan-pan'], maxBytes: 18_000 },
  { file: 'dist/cdn/all.js', holds: ['suan-pan/tutor', 'suan-pan/trainer'], maxBytes: 45_000 },
];
