// The files in the tarball.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundles, languageBundles, packageJson } from '../../../scripts/entries.js';
import { tarball, temporaryFolder, unpackInto } from '../support/install.js';
import { run } from '../support/run.js';
import { anchorsIn, linksIn } from './markdown.js';

const folder = unpackInto(temporaryFolder());
const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll(sep, '/'));
const read = (file) => readFileSync(join(folder, file), 'utf8');
const besides = (file, path) => posix.join(posix.dirname(file), path).replace(/\/$/, '');

describe('the package', () => {
  it('passes publint', () => void run('npx', ['publint', 'run', tarball, '--strict']));

  // The package is ES modules alone, which is all that the ignored rule would say.
  it('passes attw', () => void run('npx', ['attw', tarball, '--ignore-rules', 'cjs-resolves-to-esm']));

  it('would be published with no warning', () => {
    // npm reports what it corrects in package.json only for a folder. This one is already built.
    const copy = unpackInto(temporaryFolder());
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...packageJson, scripts: {} }));
    const options = ['--dry-run', '--offline', '--loglevel=warn'];
    const { status, stderr } = spawnSync('npm', ['publish', ...options], { cwd: copy, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    // Whether anyone is logged in is about the machine, and not the package.
    const said = stderr.split('\n').filter((line) => line && !line.includes('requires you to be logged in'));
    assert.deepEqual(said, []);
  });

  it('has a changelog with a section for this version', () => {
    const headings = read('CHANGELOG.md').match(/^## .*/gm);
    assert(
      headings.some((heading) => heading.includes(packageJson.version)),
      `${headings}`,
    );
  });

  for (const { file, maxBytes } of [...bundles, ...languageBundles])
    it(`keeps ${file} under its ceiling`, (test) => {
      const bytes = gzipSync(read(file), { level: 9 }).length;
      test.diagnostic(`${bytes} of ${maxBytes} bytes gzipped`);
      assert(bytes <= maxBytes, `${bytes - maxBytes} bytes over`);
    });

  it('holds the ready-made site', () => {
    assert.deepEqual(readdirSync(join(folder, 'dist/school')).sort(), [
      'icon-192.png',
      'icon-512.png',
      'index.html',
      'manifest.json',
      'sw.js',
    ]);
  });

  it('has the school’s element in one file for a script tag', () => {
    const holders = bundles.filter(({ file }) => read(file).includes('school-hand-in'));
    assert.deepEqual(
      holders.map(({ file }) => file),
      ['dist/cdn/school.js'],
    );
  });

  it('has a source map for every script, which holds the text of its sources', () => {
    // The service worker is shipped as it is written.
    for (const file of files.filter((file) => file.endsWith('.js') && file !== 'dist/school/sw.js')) {
      const url = read(file).match(/^\/\/# sourceMappingURL=(.+)$/m)?.[1];
      assert(url, `${file} names no source map`);
      const { sources, sourcesContent = [] } = JSON.parse(read(besides(file, url)));
      assert(
        sources.some((source) => source.endsWith('.ts')),
        `${file} does not lead to the TypeScript`,
      );
      assert.deepEqual(
        sources.filter((_, index) => !sourcesContent[index]),
        [],
        file,
      );
    }
  });
});

describe('the data for editors', () => {
  const json = (file) => JSON.parse(read(file));
  const namesOf = (list = []) => list.map(({ name }) => name);
  const elements = json(packageJson.customElements)
    .modules.flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName);
  const cssProperties = elements.flatMap((element) => namesOf(element.cssProperties));

  function assertHasAll(list, wanted) {
    assert.deepEqual(
      wanted.filter((name) => !namesOf(list).includes(name)),
      [],
    );
  }

  function assertComplete(tags, properties) {
    assert(elements.length > 0 && cssProperties.length > 0);
    assertHasAll(
      tags,
      elements.map(({ tagName }) => tagName),
    );
    for (const { tagName, attributes } of elements)
      assertHasAll(tags.find(({ name }) => name === tagName).attributes, namesOf(attributes));
    assertHasAll(properties, cssProperties);
  }

  it('gives VS Code every tag, attribute and CSS property', () => {
    assertComplete(
      json('dist/vscode.html-custom-data.json').tags,
      json('dist/vscode.css-custom-data.json').properties,
    );
  });

  it('gives JetBrains the same, where package.json says', () => {
    const { html, css } = json(packageJson['web-types']).contributions;
    assertComplete(html.elements, css.properties);
  });
});

describe('every relative link leads to a packed file and heading', () => {
  function isBroken(from, link) {
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const target = path ? besides(from, path) : from;
    return !files.includes(target) || (anchor !== undefined && !anchorsIn(read(target)).includes(anchor));
  }

  for (const file of files.filter((file) => file.endsWith('.md')))
    it(`in ${file}`, () => {
      const relative = linksIn(read(file)).filter((link) => !URL.canParse(link));
      assert.deepEqual(
        relative.filter((link) => isBroken(file, link)),
        [],
      );
    });
});
