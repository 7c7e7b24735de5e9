import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirection } from './scripts/import-direction.js';

/** What each folder of src/ may import besides itself. */
const MAY_IMPORT = {
  model: [],
  arithmetic: ['model'],
  exercises: ['arithmetic', 'model'],
  sequence: [],
  locales: ['exercises', 'arithmetic', 'model'],
  elements: ['lit', 'locales', 'sequence', 'exercises', 'arithmetic', 'model'],
};

const browserGlobals = Object.keys(globals.browser).filter((name) => !(name in globals.builtin));

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'coverage', '**/.cache']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict, lit['flat/recommended'], wc['flat/recommended']],
  },
  {
    files: ['src/**'],
    plugins: { local: { rules: { 'import-direction': importDirection } } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'local/import-direction': ['error', MAY_IMPORT],
    },
  },
  {
    files: ['src/{model,arithmetic,exercises}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['globalThis', ...browserGlobals].map((name) => ({ name, message: 'This folder uses no DOM.' })),
      ],
    },
  },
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
  { files: ['test/**'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  { files: ['test/frameworks/**/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
  // These run in Node, and hand functions to a page.
  {
    files: ['scripts/package/page.js', 'bench/**', 'test/support/commands.js'],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
);
