import { rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { minifySync } from 'vite';
import { bundles, entries } from './scripts/entries.js';
import { internalNames, shortenPrivateProperties } from './scripts/internal-names.js';

const NOTICE = '/*! suan-pan: MIT. Lit: (c) 2017 Google LLC, BSD-3-Clause. */';
const CSS_IMPORT = "import { css } from 'lit'";
const ENTRY = 'bundle-entry.js';

/** One module per source file, so that a user's bundler can leave out what it does not need. */
const library = {
  input: entries.map(({ source }) => source),
  external: /^lit($|\/)/,
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
  },
  onwarn(warning, warn) {
    const isMeantEmpty = (name) =>
      entries.some(({ source, typesOnly }) => typesOnly && source === `src/${name}.ts`);
    if (warning.code !== 'EMPTY_BUNDLE' || !warning.names.every(isMeantEmpty)) warn(warning);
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
    // Lit's entry also loads its templates, which the abacus alone does not use.
    treeshake: { moduleSideEffects: (id) => !id.includes('node_modules') },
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
      {
        // No style sheet has a value put into it, so the checks that `css` makes of values are dead weight.
        name: 'plain-css',
        transform(code, id) {
          if (!code.startsWith(CSS_IMPORT)) return null;
          if (code.includes('${')) this.error(`${id} puts a value into a style sheet.`);
          // The minifier keeps the spaces in any value that has a `var()`.
          const tight = code.replace(/css ?`[^`]*`/g, (sheet) => sheet.replaceAll(', ', ','));
          return tight.replace('{ css }', '{ unsafeCSS as css }');
        },
      },
      terser({
        ecma: 2022,
        module: true,
        compress: { passes: 3, pure_getters: true },
        mangle: { properties: { builtins: true, regex: new RegExp(`^(${internalNames.join('|')})$`) } },
        format: { comments: false },
      }),
      {
        // Terser inlines better, and Oxc picks names that compress better.
        name: 'oxc',
        renderChunk: (code) =>
          `${NOTICE}\n${minifySync(file, shortenPrivateProperties(code), { module: true }).code}`,
      },
    ],
  };
}

export default [library, ...bundles.map(bundle)];
