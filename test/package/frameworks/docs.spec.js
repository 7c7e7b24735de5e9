import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

const root = new URL('../../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');

/** Each block of code, and the paragraph before it, which names the files that hold it. */
const BLOCK = /((?:^.+\n)+)\n^```\w*\n([^]*?)^```$/gm;

describe('docs/frameworks.md', () => {
  const page = read('docs/frameworks.md');
  const blocks = [...page.matchAll(BLOCK)].map(([, paragraph, code]) => ({
    files: paragraph.match(/(?<=`)test\/package\/frameworks\/[^`]+/g) ?? [],
    code,
  }));

  it('has no code but what is in a file here', () => {
    assert.equal(2 * blocks.filter(({ files }) => files.length > 0).length, page.match(/^\s*```/gm).length);
  });

  for (const { files, code } of blocks)
    for (const file of files) it(`shows ${file} as it is`, () => assert.equal(code, read(file)));
});
