// Each file has its own copy of the code, and the first to load defines a tag. So a lesson from one file may
// hold an abacus from another.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { after, describe, it } from 'node:test';
import { bundles } from '../../../scripts/entries.js';
import { serveFiles } from '../../../scripts/serve.js';
import { visit, workAbacus, workLessons, workSchool } from './person.js';

const server = await serveFiles();
after(() => server.close());

/** Every order of every choice of up to `most` items. */
function ordersOf(items, most) {
  if (most === 0) return [];
  return items.flatMap((first) => {
    const others = items.filter((item) => item !== first);
    const rests = [[], ...ordersOf(others, most - 1)];
    return rests.map((rest) => [first, ...rest]);
  });
}

const holding =
  (name) =>
  ({ holds }) =>
    holds.some(({ specifier }) => specifier === `suan-pan/${name}`);

describe('a served page works with', () => {
  // Each pair meets in both orders, and then all the files do.
  for (const order of [...ordersOf(bundles, 2), bundles, bundles.toReversed()])
    it(order.map(({ file }) => basename(file)).join(', then '), () =>
      visit(`${server.url}/test/package/shipped/page.html`, async (page) => {
        for (const { file, globalName } of order)
          await page.addScriptTag({ url: `/${file}`, type: globalName ? 'text/javascript' : 'module' });
        await workAbacus(page);
        if (order.some(holding('tutor'))) await workLessons(page);
        if (order.some(holding('school'))) await workSchool(page);
      }),
    );
});

describe('a language file serves', () => {
  const language = { file: 'dist/cdn/locales/ja.js' };
  for (const bundle of bundles.filter(({ globalName }) => !globalName))
    for (const order of [
      [bundle, language],
      [language, bundle],
    ])
      it(order.map(({ file }) => basename(file)).join(', then '), () =>
        visit(`${server.url}/test/package/shipped/page.html`, async (page) => {
          await page.evaluate(() => (document.documentElement.lang = 'ja-JP'));
          for (const { file } of order) await page.addScriptTag({ url: `/${file}`, type: 'module' });
          assert(await page.waitForSelector('suan-pan >>> input[aria-label="一の位"]'));
        }),
      );
});
