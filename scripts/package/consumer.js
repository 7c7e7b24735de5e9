// What users do with the package, done in a project that has it installed.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { entries, packageJson } from '../entries.js';
import { run } from './run.js';

export function installedFile(project, file) {
  return readFileSync(join(project, 'node_modules/suan-pan', file));
}

export function checkSize(project, { file, maxBytes }) {
  const bytes = gzipSync(installedFile(project, file), { level: 9 }).length;
  assert(bytes <= maxBytes, `${bytes} bytes gzipped, ${bytes - maxBytes} over the budget of ${maxBytes}`);
  return `${bytes} of ${maxBytes} bytes gzipped`;
}

export function checkNode(project) {
  const node = (code) => run(process.execPath, ['--input-type=module', '--eval', code], project).trim();
  // One process each, so that no entry leans on globals that another has set.
  for (const { specifier, typesOnly } of entries) {
    const names = node(`console.log(Object.keys(await import('${specifier}')).join())`);
    assert.equal(names === '', typesOnly, `${specifier} exports ${names || 'nothing'}`);
  }
  const hex = node(`
    import { createFrame, readDigits, withValue } from 'suan-pan/model';
    console.log(readDigits(withValue(createFrame({ base: 'hex' }), 804)));
  `);
  assert.equal(hex, '324');
  assert.equal(node(`console.log((await import('suan-pan/arithmetic')).solve('12 × 34').value)`), '408');
}

/** The project has no framework, and must need none. `npm run test:frameworks` checks the frameworks' types. */
export function checkTypes(project) {
  const plain = entries.filter(({ typesOnly }) => !typesOnly);
  const source = `
    ${plain.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`).join('\n')}
    import { createFrame, readValue, withValue } from 'suan-pan/model';

    const abacus = document.createElement('suan-pan');
    abacus.value = readValue(withValue(createFrame(), 804));
    export const earth: number | undefined = abacus.beads[0]?.earth;
    // @ts-expect-error: this passes only if the types have decayed to any.
    abacus.clear('everything');
    // @ts-expect-error: likewise.
    createFrame({ base: 'octal' });
  `;
  writeFileSync(join(project, 'consumer.ts'), source);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const options = ['--noEmit', '--strict', '--target', 'es2022', '--module', 'nodenext'];
  run(process.execPath, [tsc, ...options, 'consumer.ts'], project);
}

/** A framework is an optional peer, which npm must not install and a bundler must not look for. */
export async function checkTypesOnly(project) {
  for (const peer of Object.keys(packageJson.peerDependencies))
    assert(!existsSync(join(project, 'node_modules', peer)), `${peer} was installed`);
  const specifiers = entries.filter(({ typesOnly }) => typesOnly).map(({ specifier }) => specifier);
  assert.equal((await bundleBareImports(project, specifiers)).trim(), '');
}

/** What Vite makes of bare imports, such as `import 'suan-pan'`. */
export async function bundleBareImports(project, specifiers) {
  const input = join(project, 'main.js');
  writeFileSync(input, specifiers.map((specifier) => `import '${specifier}';`).join('\n'));
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  return output[0].code;
}
