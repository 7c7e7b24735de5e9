import { expect, fixtureSync } from '@open-wc/testing';
import { until } from '../support/clock.js';
import { find } from '../support/lesson.js';
import { press } from '../support/person.js';
import { choose, headingOf, KEY, openSchool, useFreshBrowser } from './visit.js';

useFreshBrowser();

describe("the school's shell", () => {
  it('starts a new page at its heading, even under a <base>', async () => {
    const school = await openSchool('');
    expect(school.shadowRoot.activeElement).to.equal(null);
    fixtureSync('<base href="/elsewhere/">');
    await choose(school, 'Me');
    await until(() => headingOf(school) === 'Who is this?');
    expect(school.shadowRoot.activeElement.localName).to.equal('h1');
  });

  it("stays where it is at the page's own fragments, and Back finds that place", async () => {
    const school = await openSchool('me');
    const heading = find(school, 'h1');
    location.hash = 'contact';
    await until(() => history.state);
    await school.updateComplete;
    expect(heading.isConnected).to.equal(true);
    await choose(school, 'Abacus school');
    await until(() => headingOf(school) === 'Abacus school');
    history.back();
    await until(() => headingOf(school) === 'Who is this?');
  });

  it('keeps the region of a language that is chosen again', async () => {
    const school = await openSchool('me', 'lang="es-MX"');
    find(school, '.language select').focus();
    await press('ArrowDown');
    await until(() => find(school, '.school').lang.startsWith('ru'));
    await press('ArrowUp');
    await until(() => find(school, '.school').lang.startsWith('es'));
    expect(find(school, '.school').lang).to.equal('es-MX');
  });

  it('says that a link is cut, and leaves damaged storage as it is', async () => {
    localStorage.setItem(KEY, '{');
    const school = await openSchool('sPnH1abc');
    expect(find(school, 'main').textContent).to.include('cut short');
    expect(find(school, '.notices').textContent).to.include('Replace it');
    expect(localStorage.getItem(KEY)).to.equal('{');
  });
});
