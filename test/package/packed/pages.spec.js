import { describe, it } from 'node:test';
import { bundles } from '../../../scripts/entries.js';
import { installedFile, projectWith } from '../support/install.js';
import { bundleBareImports } from './consumer.js';
import { checkBrand, checkPlainPage, checkSameLook } from './page.js';

const project = projectWith();

// The classic script has a page of its own, in ../shipped.
for (const { file, holds } of bundles.filter(({ globalName }) => !globalName)) {
  describe(file, async () => {
    const script = installedFile(project, file);
    const specifiers = holds.map(({ specifier }) => specifier);
    const bundled = await bundleBareImports(project, specifiers);

    it('works on a plain page', () => checkPlainPage(script));
    it('takes a brand’s colours exactly', () => checkBrand(script));
    it('has entries whose bare imports a bundler keeps', () => checkPlainPage(bundled));
    it('looks as its modules do', () => checkSameLook(script, bundled));
  });
}
