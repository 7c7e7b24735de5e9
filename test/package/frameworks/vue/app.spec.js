import { describe, it } from 'node:test';
import { app } from '../support/app.js';
import { bundle, compile } from '../support/build.js';
import { Abacus, eventually } from '../support/person.js';
import { itWorks } from '../support/suite.js';

const here = import.meta.dirname;
const open = app(await bundle(here, 'main.ts'));

describe('Vue', () => {
  itWorks(open);
  it('binds with v-model', () =>
    open(async (page) => {
      const abacus = new Abacus(page, 'count');
      await eventually(abacus.beads, [7]);
      await abacus.tap(1, 'earth', 1);
      await eventually(() => page.$eval('#count', (text) => text.textContent), '27');
    }));
  it('has its tags checked by vue-tsc', () => compile(here, 'vue-tsc'));
});
