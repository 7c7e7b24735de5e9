// To open a page takes as long as several tests, so test files that set a page up alike share one.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { textOf } from './suites.js';

/** What reaches every test on a page: a hook outside `describe()`, a helper that may have one, an element or a language. */
const SET_UP =
  /^(use\w+|customElements)\b|^beforeEach.*|watchBackground|'\.\/\w+\.js'|registerLocale|locales\/[\w-]+\/index/gm;

/** Short pages keep every browser busy to the end. */
const MOST_FILES = 6;

function shared(files) {
  const groups = new Map();
  for (const file of files) {
    const setUp = [...new Set(textOf(file).match(SET_UP))].join();
    groups.set(setUp, [...(groups.get(setUp) ?? []), file]);
  }
  return [...groups.values()].flatMap((group) => {
    const count = Math.ceil(group.length / MOST_FILES);
    return Array.from({ length: count }, (_, page) => group.filter((_, index) => index % count === page));
  });
}

/** Writes a script for each page, which imports its test files. Gives their paths, the longest first. */
export function writePages(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const pages = shared(files).sort((a, b) => b.length - a.length);
  return pages.map((page, index) => {
    const path = `${folder}/page-${index + 1}.js`;
    writeFileSync(path, page.map((file) => `import '/test/browser/${file}';\n`).join(''));
    return path;
  });
}
