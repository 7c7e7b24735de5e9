// Makes the files for a script tag, from the modules that `tsc` has written to dist/, and puts two small
// libraries into the modules that use them.
import { existsSync, readFileSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifySync } from 'vite';
import { bundles, languageBundles } from './scripts/entries.js';

const NOTICE = '/*! suan-pan: MIT */';
const ENTRY = 'bundle-entry.js';

/** A classic script is read in its page's encoding, unless it starts with this mark of UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * How the plugin minifies `css` templates. Its own CSS parser cannot read one with a number in it, such as
 * `${RIM}em`, so only the comments and the spaces go. `html` templates are left alone, as their spaces can show.
 */
const cssFragments = {
  getPlaceholder: () => '@EXPRESSION@',
  combineHTMLStrings: (parts, placeholder) => parts.map(({ text }) => text).join(placeholder),
  splitHTMLByPlaceholder: (css, placeholder) => css.split(placeholder),
  minifyCSS: (css) =>
    css
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};,]) ?|(:) /g, '$1$2')
      .replaceAll(';}', '}')
      .trim(),
};

/** Oxc's minifier, which comes with Vite. It keeps the comments that hold licences. */
const minify = {
  name: 'minify',
  renderChunk(source, { fileName }, { format }) {
    const { code, map, errors } = minifySync(fileName, source, {
      module: format === 'es',
      compress: { target: 'es2022' },
      codegen: { legalComments: 'inline' },
      sourcemap: true,
    });
    for (const { message } of errors) this.error(message);
    return { code: format === 'es' ? code : BYTE_ORDER_MARK + code, map };
  },
};

/** Rollup reads the maps that `tsc` wrote, so that its own lead back to the TypeScript. */
const withSourceMaps = {
  name: 'with-source-maps',
  load: (id) =>
    existsSync(`${id}.map`) && !id.includes('node_modules')
      ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') }
      : null,
};

/** A module that exports all that these entries do. */
function entryFor(entries) {
  const code = entries.map(({ built }) => `export * from '${built}';`).join('\n');
  return {
    name: 'bundle-entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? code : null),
  };
}

/**
 * As a dependency, a library would be installed for those who want only the abacus, and each Jest configuration and
 * import map that lists our dependencies would have to name it.
 */
function withLibrary(file, library) {
  const banner = `/*! ${library}: ${readFileSync(`node_modules/${library}/LICENSE`, 'utf8').trim()} */`;
  return {
    input: file,
    output: { file, sourcemap: true, banner },
    external: (id) => /^(\.|lit\b)/.test(id),
    plugins: [withSourceMaps, nodeResolve()],
  };
}

const scriptFiles = [...bundles, ...languageBundles].map(({ file, holds, globalName }) => ({
  input: ENTRY,
  output: { file, format: globalName ? 'iife' : 'es', name: globalName, sourcemap: true, banner: NOTICE },
  // Lit's entry also loads its templates, which a file need not hold unless it uses them.
  treeshake: { moduleSideEffects: (id) => !id.includes('node_modules') },
  onwarn(warning, warn) {
    // TypeScript's helper for decorators looks for an earlier copy of itself on `this`, and needs none.
    if (warning.code !== 'THIS_IS_UNDEFINED') warn(warning);
  },
  plugins: [
    entryFor(holds),
    withSourceMaps,
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyLiterals({
      include: 'dist/elements/**',
      failOnError: true,
      options: { shouldMinify: () => false, strategy: cssFragments },
    }),
    minify,
  ],
}));

export default [
  withLibrary('dist/lists/table.js', 'd3-dsv'),
  withLibrary('dist/elements/school/qr-code.js', 'uqr'),
  ...scriptFiles,
];
