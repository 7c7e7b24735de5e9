// A visit to the school, in a browser that has never seen it.
import '../../../src/school.js';
import { mount } from '../support/abacus.js';
import { until } from '../support/clock.js';
import { mouse } from '../support/person.js';

export const KEY = 'school-test';

export function useFreshBrowser() {
  afterEach(() => {
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, '', location.href.split('#')[0]);
  });
}

/** As a new page would, this reads storage afresh. */
export async function openSchool(fragment, attributes = '') {
  document.querySelector('suan-pan-school')?.remove();
  history.replaceState(null, '', `#${fragment}`);
  const school = await mount(
    `<suan-pan-school storage-key="${KEY}" ${attributes}></suan-pan-school>`,
    'suan-pan-school',
  );
  await until(() => headingOf(school));
  return school;
}

export const headingOf = (school) => school.shadowRoot.querySelector('h1')?.textContent.trim();

export const controlOf = (school, text) =>
  [...school.shadowRoot.querySelectorAll('a, button, summary')].find(
    (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim().startsWith(text),
  );

export async function choose(school, text) {
  await until(() => controlOf(school, text));
  controlOf(school, text).scrollIntoView({ block: 'nearest' });
  await mouse.click(controlOf(school, text));
  await school.updateComplete;
}
