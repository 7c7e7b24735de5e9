// A teacher at the school, and the hand-ins that their pupils send.
import '../../../src/school.js';
import { writeHandIn } from '../../../src/homework/hand-in.js';
import { problemsOf, settled } from '../../../src/homework/homework.js';
import { mount } from '../support/abacus.js';
import { until } from '../support/clock.js';
import { mouse } from '../support/person.js';

export const ADDRESS = 'https://example.org/abacus/';
const KEY = 'teacher';

export let school;

export const all = (selector) => [...school.shadowRoot.querySelectorAll(selector)];
export const one = (selector) => school.shadowRoot.querySelector(selector);
export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim() ?? '';
export const texts = (selector) => all(selector).map(textOf);
export const stored = () => JSON.parse(localStorage.getItem(KEY))?.school?.register;
export const told = (text) => until(() => textOf(one('.told')).includes(text));

/** As after a reload, it has only the address, the history and storage to go on. */
export async function reopen(address = ADDRESS) {
  school?.remove();
  const markup = `<suan-pan-school storage-key="${KEY}" address="${address}"></suan-pan-school>`;
  school = await mount(markup, 'suan-pan-school');
}

export function open(fragment, address) {
  history.replaceState(null, '', `#${fragment}`);
  return reopen(address);
}

/** Clicks an element, or the first control in sight that has this text. */
export async function click(target) {
  const isIt = (each) => textOf(each) === target && each.checkVisibility();
  const element = target.nodeType ? target : all('main :is(button, a, label, summary)').find(isIt);
  element.scrollIntoView({ block: 'center' });
  await mouse.click(element);
  await school.updateComplete;
}

/** No driver can work the system's own dialog for files. */
export function choose(input, ...contents) {
  const transfer = new DataTransfer();
  for (const content of contents) transfer.items.add(new File([content], 'file.txt'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Gives the text of the file that a button saves. */
export async function savedBy(label) {
  const { click: follow } = HTMLAnchorElement.prototype;
  let url;
  HTMLAnchorElement.prototype.click = function () {
    url = this.href;
  };
  try {
    await click(label);
    await until(() => url);
  } finally {
    HTMLAnchorElement.prototype.click = follow;
  }
  return (await fetch(url)).text();
}

const WEEK = { heading: 'Week 1', problems: '20 + 43 + 14 + 20; 1 + 2' };

/** For the 4 of 14, the pupil added 5 and did not take 1 away. */
export const SLIP = {
  given: '98',
  missed: ['add-five-4'],
  recording: {
    frame: '1/4',
    columns: 3,
    decimals: 0,
    moves: '0f/1.02 0f/1.11 0f/2.03 0f/1.12 0f/2.13 0f/1.14',
    slip: { row: 2, from: 3 },
  },
};

/** `wrong` has the wrong answers, by their index. */
export function handIn(pupil, { homework = WEEK, wrong = {}, attempt = 1, sender = 'phone', ...rest } = {}) {
  const set = settled(homework);
  const results = problemsOf(set).map(({ answer }, index) => ({
    given: answer,
    ms: 30_000,
    missed: [],
    correct: !wrong[index],
    ...wrong[index],
  }));
  const recordings = results.map(({ recording }) => recording);
  const startedAt = new Date(Date.UTC(2026, 0, attempt)).toISOString();
  const outcome = { attempt, startedAt, results, timeFactor: 1, timedOut: false, ...rest };
  return writeHandIn({ homework: set, pupil, sender, recordings }, outcome);
}

afterEach(() => {
  school?.remove();
  localStorage.removeItem(KEY);
  history.replaceState(null, '', location.href.split('#')[0]);
});
