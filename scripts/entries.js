import { readFileSync } from 'node:fs';

export const packageJson = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** These only tell a framework's types about the tags, and are empty at run time. */
const TYPES_ONLY = ['./react', './vue'];

/**
 * The modules that `exports` gives a name to. Listing one there is all that it takes to have it bundled and
 * checked. The paths under `./dist/` are second names for these, and the files for a script tag.
 */
export const entries = Object.entries(packageJson.exports)
  .filter(([subpath, built]) => built.endsWith('.js') && !subpath.startsWith('./dist/'))
  .map(([subpath, built]) => ({
    specifier: packageJson.name + subpath.slice(1),
    source: built.replace('./dist/', 'src/').replace(/\.js$/, '.ts'),
    built,
    typesOnly: TYPES_ONLY.includes(subpath),
    language: subpath.match(/^\.\/locales\/(.+)/)?.[1],
  }));

const isSchool = ({ specifier }) => specifier === 'suan-pan/school';

/** What `all.js` and `all.global.js` are made from. The school is an app, and has a file of its own. */
const runnable = entries.filter((entry) => !entry.typesOnly && !isSchool(entry));

/**
 * The files for a script tag: the entries that each holds, and the most that it may weigh gzipped. The
 * ceilings are there to catch accidents. Raise one sooner than make the code harder to read.
 */
export const bundles = [
  {
    file: 'dist/cdn/suan-pan.js',
    holds: runnable.filter(({ specifier }) => specifier === 'suan-pan'),
    maxBytes: 30_000,
  },
  { file: 'dist/cdn/all.js', holds: runnable.filter(({ language }) => !language), maxBytes: 201_000 },
  { file: 'dist/cdn/school.js', holds: entries.filter(isSchool), maxBytes: 302_000 },
  // A browser refuses modules on a page that is opened from a file, so this one is a classic script.
  {
    file: 'dist/cdn/all.global.js',
    holds: runnable,
    globalName: 'SuanPan',
    maxBytes: 201_000 + 14_000 * runnable.filter(({ language }) => language).length,
  },
];

/**
 * Each language that is not built in is also a file of its own, to load beside either module file. So is
 * `registerLocale()`: it checks keys against the whole English text, which the abacus alone should not carry.
 */
export const languageBundles = [
  {
    file: 'dist/cdn/locales.js',
    holds: runnable.filter(({ specifier }) => specifier === 'suan-pan/locales'),
    maxBytes: 15_000,
  },
  ...runnable
    .filter(({ language }) => language)
    .map((entry) => ({ file: `dist/cdn/locales/${entry.language}.js`, holds: [entry], maxBytes: 17_000 })),
];
