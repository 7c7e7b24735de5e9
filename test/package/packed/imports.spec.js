import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { entries, packageJson } from '../../../scripts/entries.js';
import { installedFile, projectWith } from '../support/install.js';
import { run } from '../support/run.js';
import { bundleBareImports, checkNode, nodeIn } from './consumer.js';

const project = projectWith();

describe('in Node', () => {
  it('every entry imports', () => checkNode(project));

  // Tools that write wrappers import each class from the path that the manifest gives.
  it("the manifest's modules import, and internal ones do not", () => {
    const node = nodeIn(project);
    const { modules } = JSON.parse(installedFile(project, 'custom-elements.json'));
    assert(modules.length > 0, 'The manifest lists no module');
    for (const { path, declarations, exports } of modules) {
      const names = node(`console.log(Object.keys(await import('suan-pan/${path}')).join())`).split(',');
      for (const { name } of [...declarations, ...exports.map(({ declaration }) => declaration)])
        assert(names.includes(name), `suan-pan/${path} does not export ${name}`);
    }
    assert.throws(
      () => node(`await import('suan-pan/dist/model/frame.js')`),
      /ERR_PACKAGE_PATH_NOT_EXPORTED/,
    );
  });
});

/** The compiler's options for each way of finding a module. `node` is the old one, which ignores `exports`. */
const RESOLUTIONS = {
  nodenext: ['--module', 'nodenext'],
  bundler: ['--module', 'esnext', '--moduleResolution', 'bundler'],
  node: ['--module', 'esnext', '--moduleResolution', 'node', '--ignoreDeprecations', '6.0'],
};

const TYPED_PROGRAM = `
    ${entries
      .filter(({ typesOnly }) => !typesOnly)
      .map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`)
      .join('\n')}
    export { SuanPan } from 'suan-pan/dist/index.js';
    import type { SuanPanChange } from 'suan-pan';
    import type { CourseUnit } from 'suan-pan/course';
    import { readHandIns, writeHomework, type HandIn } from 'suan-pan/homework';
    import { createFrame, readValue, withValue } from 'suan-pan/model';

    const abacus = document.createElement('suan-pan');
    abacus.value = readValue(withValue(createFrame(), 804));
    export const earth: number | undefined = abacus.beads[0]?.earth;
    // @ts-expect-error: this passes only if the types have decayed to any.
    abacus.clear('everything');
    // @ts-expect-error: likewise.
    createFrame({ base: 'octal' });

    for (const type of ['input', 'change'] as const) {
      abacus.addEventListener(type, ({ target, detail }) => {
        const texts: string[] = [target.digits, detail.value, detail.previousValue];
        const racks: ('heaven' | 'earth')[] = detail.moves.map(({ rack }) => rack);
        // @ts-expect-error: a value is text.
        const number: number = detail.value;
        // @ts-expect-error: the detail has no such member.
        detail.digits;
        // @ts-expect-error: nor has the target.
        target.checked;
      });
    }
    const listener = (event: CustomEvent<SuanPanChange>) => event.detail.value;
    abacus.addEventListener('change', listener, { once: true });
    abacus.removeEventListener('change', listener);
    // @ts-expect-error: a click has no such detail.
    abacus.addEventListener('click', listener);
    abacus.addEventListener('keydown', (event) => event.key);
    export const element: HTMLElement = abacus;

    document.createElement('abacus-column').addEventListener('bead-move', ({ detail }) => detail.to.toFixed());
    document.createElement('suan-pan-tutor').addEventListener('tutor-step', ({ detail }) => detail.step.toFixed());
    document.addEventListener('trainer-answer', ({ detail }) => detail.problem.answer.trim());
    // @ts-expect-error: that is another event's detail.
    document.addEventListener('trainer-level', ({ detail }) => detail.score);

    const course = document.createElement('suan-pan-course');
    export const units: CourseUnit[] = course.units;
    course.addEventListener('course-answer', ({ detail }) => detail.missed.includes(detail.unit));
    // @ts-expect-error: a unit has no such state.
    course.addEventListener('course-unit', ({ detail }) => detail.state === 'failed');

    document.createElement('suan-pan-school').addEventListener('school-hand-in', async ({ detail }) => {
      const handIns: HandIn[] = (await readHandIns(detail.link)).handIns;
    });
    // @ts-expect-error: a homework is not answered by a class.
    writeHomework({ answerBy: 'class' });
`;

// The project has no framework, and must need none. `npm run test:frameworks` checks the frameworks' types.
describe('TypeScript finds the types', () => {
  for (const [resolution, options] of Object.entries(RESOLUTIONS))
    it(`by ${resolution} resolution`, () => {
      writeFileSync(join(project, 'consumer.ts'), TYPED_PROGRAM);
      const tsc = resolve('node_modules/typescript/bin/tsc');
      run(
        process.execPath,
        [tsc, '--noEmit', '--strict', '--target', 'es2022', ...options, 'consumer.ts'],
        project,
      );
    });
});

describe("the frameworks' types", () => {
  it('make npm install no framework', () => {
    for (const peer of Object.keys(packageJson.peerDependencies))
      assert(!existsSync(join(project, 'node_modules', peer)), `${peer} was installed`);
  });

  it('add nothing to a bundle', async () => {
    const specifiers = entries.filter(({ typesOnly }) => typesOnly).map(({ specifier }) => specifier);
    assert.equal((await bundleBareImports(project, specifiers)).trim(), '');
  });
});
