import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirection } from './scripts/import-direction.js';

/** What each folder of src/ may import besides itself. */
const BELOW_ELEMENTS = {
  model: [],
  geometry: ['model'],
  arithmetic: ['model'],
  problems: ['arithmetic', 'model'],
  locales: ['arithmetic', 'model'],
  lists: ['d3-dsv', 'locales', 'problems', 'arithmetic', 'model'],
  judge: ['arithmetic', 'model'],
  sessions: ['judge', 'lists', 'problems', 'arithmetic', 'model'],
  homework: ['sessions', 'lists', 'problems', 'arithmetic', 'model'],
  explain: ['lists', 'locales', 'problems', 'arithmetic', 'model'],
  svg: ['geometry', 'locales', 'model'],
  sequence: [],
};
const MAY_IMPORT = { ...BELOW_ELEMENTS, elements: ['lit', 'uqr', ...Object.keys(BELOW_ELEMENTS)] };

const browserGlobals = Object.keys(globals.browser).filter((name) => !(name in globals.builtin));
const forbid = (names) => ({
  'no-restricted-globals': ['error', ...names.map((name) => ({ name, message: 'This folder uses no DOM.' }))],
});

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'coverage', '**/.cache']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict, lit['flat/recommended'], wc['flat/recommended']],
  },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX, local: { rules: { 'import-direction': importDirection } } },
    settings: {
      'import-x/extensions': ['.ts'],
      // The source imports `x.ts` by the name that it has once it is built.
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'local/import-direction': ['error', MAY_IMPORT],
    },
  },
  {
    files: ['src/{model,geometry,arithmetic,problems,lists,judge,sessions,explain,svg}/**'],
    rules: forbid(['globalThis', ...browserGlobals]),
  },
  // The registry of languages is on `globalThis`, so that every copy of the package on a page shares it.
  { files: ['src/locales/**'], rules: forbid(browserGlobals) },
  // A framework learns of a tag by a merge into its own namespace or interface.
  {
    files: ['src/{react,vue}.ts'],
    rules: {
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['*.mjs', 'scripts/**', '.storybook/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  { files: ['scripts/site/sw.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  {
    files: ['test/{unit,package}/**/*.js'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  { files: ['test/package/frameworks/hosts/__tests__/**'], languageOptions: { globals: globals.jest } },
  // These run in Node, and hand functions to a page.
  {
    files: ['bench/**', 'test/browser/runner/**'],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
);
