import { expect } from '@open-wc/testing';
import { mount, tap } from '../support/abacus.js';

describe('sound', () => {
  const { AudioContext } = window;
  after(() => (window.AudioContext = AudioContext));

  it('is a short clack for a move, and only when asked for', async () => {
    const made = [];
    // The same nodes, rendered to memory instead of a loudspeaker.
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 44100, 44100);
        made.push(this);
      }
      async resume() {}
      async suspend() {}
    };
    const abacus = await mount('<suan-pan></suan-pan>');
    await tap(abacus, -1, 'earth', 0);
    await Object.assign(abacus, { sound: true, value: 4 }).updateComplete;
    expect(made).to.have.length(0);

    await tap(abacus, -1, 'heaven', 0);
    const samples = (await made[0].startRendering()).getChannelData(0);
    const peak = (from, to) => Math.max(...samples.slice(from * 44100, to * 44100).map(Math.abs));
    expect(peak(0, 0.15)).to.be.within(0.05, 0.5);
    expect(peak(0.15, 1)).to.equal(0);
  });

  it('comes back after the browser suspends it in mid-clack', async () => {
    const made = [];
    // Its clock stands still, so no clack ever ends.
    window.AudioContext = class extends OfflineAudioContext {
      state = 'suspended';
      constructor() {
        super(1, 44100, 44100);
        made.push(this);
      }
      async resume() {
        this.state = 'running';
      }
    };
    const abacus = await mount('<suan-pan sound></suan-pan>');
    await tap(abacus, -1, 'earth', 0);
    made[0].state = 'suspended';
    await tap(abacus, -1, 'heaven', 0);
    expect(made.map(({ state }) => state)).to.eql(['running']);
    made[0].state = 'closed';
  });
});
