import { rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { bundles, entries } from './scripts/entries.js';

const NOTICE = '/*! suan-pan: MIT. Lit: Copyright 2017 Google LLC, BSD-3-Clause. */';
const ENTRY = 'bundle-entry.js';

/** One module per source file, so that a user's bundler can leave out what it does not need. */
const library = {
  input: entries.map(({ source }) => source),
  external: /^lit($|\/)/,
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
    // TypeScript's decorator helper would land in dist/node_modules, which npm does not publish.
    entryFileNames: ({ name }) => (name.includes('tslib') ? 'runtime/decorate.js' : '[name].js'),
  },
  plugins: [
    { name: 'clean', buildStart: () => rmSync('dist', { recursive: true, force: true }) },
    typescript({ declaration: true, outDir: 'dist', noEmitOnError: true }),
  ],
};

/** Made from the library above, which Rollup builds first, so TypeScript runs only once. */
function bundle({ file, holds }) {
  const code = entries
    .filter(({ specifier }) => holds.includes(specifier))
    .map(({ built }) => `export * from '${built}';`)
    .join('\n');
  return {
    input: ENTRY,
    output: { file },
    plugins: [
      {
        name: 'bundle-entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? code : null),
      },
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      minifyLiterals({
        include: 'dist/**',
        failOnError: true,
        // Without its closing slash, an element in an `svg` template swallows the next.
        options: { minifyOptions: { keepClosingSlash: true } },
      }),
      terser({
        ecma: 2022,
        module: true,
        compress: { passes: 3 },
        format: { comments: false, preamble: NOTICE },
      }),
    ],
  };
}

export default [library, ...bundles.map(bundle)];
