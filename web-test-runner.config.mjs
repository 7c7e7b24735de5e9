import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './scripts/chrome.js';
import commands from './test/browser/support/commands.js';

/** Resolves a test's `x.js` to `x.ts`. The esbuild plugin does so only for importers that are TypeScript. */
const typeScriptSources = {
  name: 'typescript-sources',
  resolveImport({ source, context }) {
    if (!/^\..*\.js$/.test(source)) return;
    const typed = source.replace(/\.js$/, '.ts');
    if (existsSync(join(import.meta.dirname, posix.dirname(context.path), typed))) return typed;
  },
};

/** Each test file loads some hundreds of modules. They cannot change during one run, so each is fetched once. */
async function cacheModules(context, next) {
  await next();
  if (context.response.is('js')) context.set('Cache-Control', 'max-age=3600');
}

const hasFlag = (flag) => process.argv.some((argument) => argument.startsWith(flag));

const { executablePath, args } = await launchOptions();

const chrome = () =>
  chromeLauncher({
    launchOptions: {
      executablePath,
      // Puppeteer takes `--disable-features` out of the list that it is given, so each browser needs a copy.
      args: [...args],
      // No test looks at requests, and Puppeteer would be told of every one.
      networkEnabled: false,
    },
  });

/** What the other configurations start from. */
export const config = {
  // The server listens on every interface when this is exactly `localhost` or `127.0.0.1`.
  hostname: 'LOCALHOST',
  // Tests use the real pointer, keyboard and focus, which only one page of a browser can have.
  concurrency: 1,
  browsers: [chrome()],
  nodeResolve: { exportConditions: ['production'] },
  middleware: hasFlag('--watch') || hasFlag('--manual') ? [] : [cacheModules],
  plugins: [
    typeScriptSources,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    ...commands,
  ],
  testFramework: { config: { timeout: 30_000 } },
  // Three browsers on two cores can take minutes over one file.
  testsFinishTimeout: 300_000,
};

export default { ...config, files: 'test/browser/**/*.test.js' };
