import { expect } from '@open-wc/testing';
import { readFullHandIns } from '../../../src/homework/hand-in.js';
import { writeHomework } from '../../../src/homework/homework.js';
import { listen, tap } from '../support/abacus.js';
import { until, useFakeClock } from '../support/clock.js';
import { find } from '../support/lesson.js';
import { mouse, press, type } from '../support/person.js';
import { choose, controlOf, headingOf, KEY, openSchool, useFreshBrowser } from './visit.js';

useFakeClock();
useFreshBrowser();

const code = await writeHomework({ heading: '<i>Week</i>', problems: '1 + 2' });

const drillIn = (school) => find(school, 'suan-pan-drill');

async function giveName(school, name) {
  find(school, 'input[name=name]').focus();
  await type(name);
  await press('Enter');
  await until(() => drillIn(school));
}

async function begin(name) {
  const school = await openSchool(code);
  await giveName(school, name);
  return school;
}

/** Answers 1 on the beads, which is wrong. */
async function finish(school) {
  const drill = drillIn(school);
  drill.start();
  await drill.updateComplete;
  await tap(drill.abacus, -1, 'earth', 0);
  drill.submit();
  drill.next();
  await until(() => controlOf(school, 'Send'));
}

describe('a pupil with a homework link #slow', () => {
  let shared;
  beforeEach(() =>
    Object.assign(navigator, { canShare: () => true, share: async (data) => (shared = data) }),
  );
  afterEach(() => delete navigator.canShare && delete navigator.share);

  async function send(school) {
    shared = undefined;
    await choose(school, 'Send to my teacher');
    await until(() => shared);
    const [{ pupil, attempt, recordings }] = (await readFullHandIns(shared.text)).handIns;
    return { pupil, attempt, moves: Object.keys(recordings) };
  }

  it('sends each attempt once, with its moves, under the name as it was put right', async () => {
    let school = await begin('Mie');
    expect(headingOf(school)).to.equal('<i>Week</i>, Mie');
    expect(school.shadowRoot.activeElement.shadowRoot.activeElement.textContent.trim()).to.equal('Start');
    const events = listen(document.body, 'school-hand-in');
    await finish(school);
    await choose(school, 'Copy for my teacher');
    const told = find(school, '.told');
    await until(() => told.textContent.includes('Copied'));
    await mouse.click(told);
    expect([told.textContent.trim(), drillIn(school).results.length]).to.eql(['', 1]);
    await choose(school, 'Copy for my teacher');
    await choose(school, 'Someone else');
    expect(told.textContent.trim()).to.equal('');
    await choose(school, 'My name');
    find(school, '.rename input').focus();
    await press('Control+a');
    await type('Mei');
    await press('Enter');

    school = await openSchool(code);
    drillIn(school).start();
    await choose(school, 'My last result');
    expect(await send(school)).to.eql({ pupil: 'Mei', attempt: 1, moves: ['0'] });
    await press('Escape');
    await finish(school);
    expect(await send(school)).to.eql({ pupil: 'Mei', attempt: 2, moves: ['0'] });
    expect(events.length).to.equal(2);
  });

  it("keeps a tab's pupil through a reload, asks in a new tab, and deletes only one pupil", async () => {
    let school = await begin('Mei');
    await choose(school, 'Someone else');
    const meisTab = sessionStorage.getItem(KEY);
    await giveName(school, 'Omar');
    drillIn(school).start();

    sessionStorage.clear();
    expect(headingOf(await openSchool(code))).to.equal('<i>Week</i>');
    sessionStorage.setItem(KEY, meisTab);
    expect(headingOf(await openSchool(code))).to.equal('<i>Week</i>, Mei');

    sessionStorage.clear();
    school = await openSchool('me');
    expect(localStorage.length).to.equal(2);
    await choose(school, 'Delete this pupil');
    await choose(school, 'Yes, delete');
    expect(Object.keys(localStorage)).to.eql([KEY]);
    expect(find(school, '.who').textContent.trim()).to.equal('Mei');
    expect(find(school, '.delete').open).to.equal(false);
  });

  it("is not given another's answers when the list of pupils is damaged", async () => {
    const drill = drillIn(await begin('Mei'));
    drill.start();
    drill.submit('3');
    localStorage.setItem(KEY, '{');
    expect(drillIn(await begin('Omar')).results).to.eql([]);
  });
});
