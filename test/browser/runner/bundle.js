// Loading the source into each page module by module would take longer than
// most files' tests do, so the source is bundled once, into a few shared chunks.
import { readdirSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { build } from 'esbuild';
import { entries } from '../../../scripts/entries.js';

const TESTS = 'test/browser';

/** Packages that tests import, and that come as many modules. */
const PACKAGES = ['@open-wc/testing', '@sinonjs/fake-timers'];

/** The source files that tests and their pages name. Chunks are shared, so none of them is loaded twice. */
function sourcesInUse() {
  const named = readdirSync(TESTS, { recursive: true })
    .filter((file) => /\.(js|html)$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`${TESTS}/${file}`, 'utf8').matchAll(/\/((?:src|stories)\/[\w/-]+)\.js['"]/g),
    ])
    .map(([, path]) => `${path}.ts`);
  return [...new Set([...entries.map(({ source }) => source), ...named])];
}

/** Gives the text of each script and source map, by the path that it is served at. */
async function bundle() {
  const { outputFiles } = await build({
    entryPoints: [
      ...sourcesInUse().map((source) => ({ in: source, out: source.replace(/\.ts$/, '') })),
      ...PACKAGES.map((name) => ({ in: name, out: `packages/${name}` })),
    ],
    chunkNames: 'src/chunk-[hash]',
    outdir: '.',
    write: false,
    bundle: true,
    // The fake clock asks for this only in Node.
    external: ['util'],
    splitting: true,
    format: 'esm',
    target: 'es2022',
    sourcemap: true,
    sourcesContent: false,
  });
  return new Map(outputFiles.map(({ path, text }) => [`/${relative('.', path).replaceAll(sep, '/')}`, text]));
}

/** A plugin that serves the bundle, and may make it again when the source changes. */
export function bundlePlugin({ isWatching }) {
  let files;
  return {
    name: 'bundle',
    async serverStart({ fileWatcher }) {
      files = bundle();
      await files;
      if (isWatching) fileWatcher.add('src').on('change', () => (files = bundle()));
    },
    resolveImport({ source }) {
      if (PACKAGES.includes(source)) return `/packages/${source}.js`;
      // These exist only in memory, where the runner would not find them.
      if (/\/(src\/|stories\/|chunk-)/.test(source)) return source;
    },
    serve: async ({ path }) => (await files).get(path),
  };
}
