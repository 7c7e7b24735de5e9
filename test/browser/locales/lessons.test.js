import { expect } from '@open-wc/testing';
import { registerLocale } from '../../../src/locales/index.js';
import { tutorOf } from '../support/lesson.js';

describe('a lesson', () => {
  it('is redrawn in a language that is registered later, and marks what is still English', async () => {
    const tutor = await tutorOf('36 + 75', 'lang="qaa"');
    registerLocale('qaa', { lesson: { back: 'Zib' }, rules: { taskSet: ({ note }) => `Zab ${note}` } });
    await tutor.updateComplete;
    const textsIn = (tag) =>
      [...tutor.shadowRoot.querySelectorAll(`[lang="${tag}"]`)].map((each) => each.textContent.trim());
    expect(textsIn('qaa')).to.eql(['Zab 36', 'Zib']);
    expect(textsIn('en')).to.include.members(['Next', 'There is room for 3: move its beads to the beam.']);
  });
});
