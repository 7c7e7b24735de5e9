// The long cases of tests whose short ones are in `npm test`.
import { expect } from '@open-wc/testing';
import '../../../src/steps.js';
import { mount } from '../support/abacus.js';
import { useFakeClock } from '../support/clock.js';
import { checkRunsOfCommands } from '../tutor/commands.js';

describe('<suan-pan-steps>', () => {
  it('passes axe with 123456789012 ÷ 987 in 320 px', async () => {
    const attributes = 'expression="123456789012 ÷ 987" columns="3" style="width: 304px"';
    await expect(
      await mount(`<suan-pan-steps ${attributes}></suan-pan-steps>`, 'suan-pan-steps'),
    ).to.be.accessible();
  });
});

describe('the tutor', () => {
  useFakeClock();

  it('has the beads of the step that it reports after each of many runs of commands', () =>
    checkRunsOfCommands(25));
});
