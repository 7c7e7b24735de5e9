// What a release left in a pupil's browser still opens, whole.
import { expect } from '@open-wc/testing';
import '../../../src/drill.js';
import '../../../src/trainer.js';
import { mount } from '../support/abacus.js';
import { data } from '../support/data.js';
import { STATE_OF } from '../../package/released/saves.js';

const { now } = Date;

afterEach(() => {
  Date.now = now;
  localStorage.clear();
});

for (const [release, saves] of Object.entries(await data('released/saves')))
  describe(`a save from ${release}`, () => {
    for (const { tag, markup, time, text, state } of saves)
      it(`opens in ${markup}`, async () => {
        Date.now = () => time;
        localStorage.setItem('released', text);
        const element = await mount(markup, tag);
        expect(STATE_OF[tag](element)).to.eql(state);
        expect(localStorage.getItem('released')).to.equal(text);
      });
  });
