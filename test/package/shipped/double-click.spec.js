import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { entries } from '../../../scripts/entries.js';
import { visit, workAbacus, workLessons } from './person.js';

const { href } = new URL('double-click.html', import.meta.url);

describe('all.global.js, on a page that is opened from a file', () => {
  it('gives an abacus to work by mouse, finger and keyboard', () => visit(href, workAbacus));

  it('gives the lessons', () => visit(href, workLessons));

  it('gives every language', () =>
    visit(href, async (page) => {
      const tags = entries.flatMap(({ language }) => language ?? []);
      const tasks = await page.evaluate(
        (tags) =>
          ['en', ...tags].map((lang) => window.SuanPan.explain(window.SuanPan.solve('4'), { lang })[0].task),
        tags,
      );
      assert.equal(new Set(tasks).size, tags.length + 1);
    }));

  it('gives the functions on window.SuanPan, with their Chinese intact', () =>
    visit(href, async (page) => {
      const solved = await page.evaluate(() => {
        const { value, steps } = window.SuanPan.solve('4 + 1');
        return [value, steps.at(-1).rhyme];
      });
      assert.deepEqual(solved, ['5', '一下五去四']);
    }));
});
