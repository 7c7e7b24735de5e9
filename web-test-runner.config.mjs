import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './scripts/chrome.js';
import commands from './test/support/commands.js';

/** Resolves a test's `x.js` to `x.ts`. The esbuild plugin does so only for importers that are TypeScript. */
const typeScriptSources = {
  name: 'typescript-sources',
  resolveImport({ source, context }) {
    if (!/^\..*\.js$/.test(source)) return;
    const typed = source.replace(/\.js$/, '.ts');
    if (existsSync(join(import.meta.dirname, posix.dirname(context.path), typed))) return typed;
  },
};

export default {
  files: ['test/**/*.test.js', '!**/node_modules/**'],
  // The server listens on every interface when this is exactly `localhost` or `127.0.0.1`.
  hostname: 'LOCALHOST',
  // Tests use the real pointer, keyboard and focus, which only one page can have.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: await launchOptions() })],
  nodeResolve: { exportConditions: ['production'] },
  plugins: [
    typeScriptSources,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    ...commands,
  ],
  testFramework: { config: { timeout: 30_000 } },
};
