// Module hooks that let Node import the TypeScript in src.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const SOURCE = new URL('../../../src/', import.meta.url).href;
const tsconfigRaw = await readFile(new URL('../tsconfig.json', SOURCE), 'utf8');

/** An import of `x.js` in src means `x.ts`, as it does to the compiler. */
export function resolve(specifier, context, nextResolve) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : specifier;
  if (!url.startsWith(SOURCE)) return nextResolve(specifier, context);
  return { url: url.replace(/\.js(?=$|\?)/, '.ts'), shortCircuit: true };
}

export async function load(url, context, nextLoad) {
  if (!url.startsWith(SOURCE)) return nextLoad(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader: 'ts', target: 'es2022', sourcemap: 'inline', sourcefile, tsconfigRaw };
  const { code } = await transform(await readFile(sourcefile, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
