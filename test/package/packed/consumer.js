// What users do with the package, in a project that has it installed.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { entries } from '../../../scripts/entries.js';
import { run } from '../support/run.js';

export const nodeIn = (project) => (code) =>
  run(process.execPath, ['--input-type=module', '--eval', code], project).trim();

export function checkNode(project) {
  const node = nodeIn(project);
  // One process each, so that no entry leans on globals that another has set.
  for (const { specifier, typesOnly, language } of entries) {
    const names = node(`console.log(Object.keys(await import('${specifier}')).join())`);
    assert.equal(names === '', typesOnly || Boolean(language), `${specifier} exports ${names || 'nothing'}`);
  }
  const hex = node(`
    import { createFrame, readDigits, withValue } from 'suan-pan/model';
    console.log(readDigits(withValue(createFrame({ base: 'hex' }), 804)));
  `);
  assert.equal(hex, '324');
  assert.equal(node(`console.log((await import('suan-pan/arithmetic')).solve('12 × 34').value)`), '408');
  const heading = node(`
    import { readHomework, writeHomework } from 'suan-pan/homework';
    console.log((await readHomework(await writeHomework({ heading: 'Week 12' }))).heading);
  `);
  assert.equal(heading, 'Week 12');
}

/** What Vite makes of bare imports, such as `import 'suan-pan'`. */
export async function bundleBareImports(project, specifiers) {
  // Several are bundled at once, so each needs a file of its own.
  const input = join(project, `${randomUUID()}.js`);
  writeFileSync(input, specifiers.map((specifier) => `import '${specifier}';`).join('\n'));
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  return output[0].code;
}
