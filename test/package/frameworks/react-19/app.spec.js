import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { app } from '../support/app.js';
import { bundle, compile } from '../support/build.js';
import { itHearsTheTutor } from '../support/patterns.js';
import { Abacus, eventually, renderAgain, textOf } from '../support/person.js';
import { itWorks } from '../support/suite.js';

const here = import.meta.dirname;
const open = app(await bundle(here, 'main.tsx'));
const openProperties = app(await bundle(here, 'properties-main.tsx'));

describe('React 19', () => {
  itWorks(open);
  it('has its tags checked by tsc', () => compile(here, 'tsc'));
});

describe('React 19, with properties', () => {
  it('binds beads', () =>
    openProperties(async (page) => {
      const abacus = new Abacus(page, 'bound');
      await eventually(abacus.beads, [10]);
      await abacus.tap(0, 'earth', 2);
      await eventually(textOf(page, '#units'), '{"heaven":2,"earth":3}');
      assert.deepEqual(await abacus.beads(), [13]);
    }));

  it('keeps a move through a render, and resets to defaultValue', () =>
    openProperties(async (page) => {
      const abacus = new Abacus(page, 'uncontrolled');
      await abacus.tap(0, 'heaven', 1);
      await renderAgain(page);
      assert.deepEqual(await abacus.beads(), [3, 11]);
      await page.click('[type="reset"]');
      await eventually(abacus.beads, [3, 6]);
    }));

  itHearsTheTutor(openProperties);
});
