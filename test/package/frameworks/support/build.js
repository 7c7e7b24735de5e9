import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { home } from './install.js';

// A framework gives its warnings only in development.
process.env.NODE_ENV = 'development';

/** An app as one script, built with its own Vite config if it has one. */
export async function bundle(app, input, options) {
  const { output } = await build({
    root: app,
    mode: 'development',
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input: join(app, input) }, ...options },
  });
  return output[0].code;
}

/** Runs a compiler on an app's tsconfig.json, and fails with what it said. */
export async function compile(app, compiler) {
  await promisify(execFile)(join(home, 'node_modules/.bin', compiler), ['-p', app]).catch((error) => {
    throw new Error(`${compiler} failed:\n${error.stdout}${error.stderr}`);
  });
}
