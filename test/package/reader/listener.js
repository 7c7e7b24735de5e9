// A person who presses keys and listens to Orca.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { CUT_OFF } from './speech.js';
import { until } from './wait.js';

/**
 * Milliseconds to go on listening, for a repeat or an interruption. A right page passes however short this is, and
 * words that come later still fail the next key's check.
 */
const AFTERWARDS = 400;

const ONE_TRY = 8000;

/** What Orca adds, which differs between browsers and from run to run. */
const CHATTER = [
  /^(Focus|Browse) mode$/,
  /^Loading\. Please wait\.$/,
  /^(form|opens menu|clickable\.|Abacus panel\.|leaving \w+\.)$/,
  // The focused slider's new value. It may come before the total, after it or not at all.
  /^\d+: (no|\w+ heaven|\w+ earth) beads?(, \w+ earth beads?)?$/,
];

/** Each browser has a word for a control that the other leaves out. */
const inCommon = (words) => words.replace('vertical slider', 'slider').replace(/ (clickable|collapsed)/, '');

const matches = (words, expected) => (expected instanceof RegExp ? expected.test(words) : words === expected);

export class Listener {
  #desktop;
  #page;
  /** How much of the transcript has been checked. */
  #checked = 0;

  constructor(desktop, page) {
    this.#desktop = desktop;
    this.#page = page;
  }

  /** Loads a page, and goes to the button before its scene. */
  async open(url) {
    this.#checked = this.#desktop.transcript.length;
    await this.#page.goto(url);
    // Orca says one thing or another once it has the new page.
    await until(() => this.#heard().length > 0);
    // Orca can miss a move of the focus while a browser is still starting, so this may take a second try.
    const isReached = await until(() => this.#goToStart());
    assert.ok(
      isReached,
      `Orca did not follow the focus into the page. It said: ${this.#heard().join(' | ')}`,
    );
    await sleep(AFTERWARDS);
    this.#checked = this.#desktop.transcript.length;
  }

  /** Presses a key, and checks that Orca says these things and no others: once, in order, and uninterrupted. */
  async press(key, ...expected) {
    await this.#desktop.press(key);
    await until(() => this.#heard().length >= expected.length);
    await sleep(AFTERWARDS);
    const heard = this.#heard();
    this.#checked = this.#desktop.transcript.length;
    const wanted = expected.map((each, index) => (matches(heard[index] ?? '', each) ? heard[index] : each));
    assert.deepEqual({ key, said: heard }, { key, said: wanted });
  }

  async #goToStart() {
    const { transcript } = this.#desktop;
    const start = transcript.length;
    // Only a real click takes the focus from Firefox's own controls.
    await this.#desktop.clickCorner();
    await this.#desktop.press('Tab');
    return until(() => transcript.slice(start).includes('Before push button.'), ONE_TRY);
  }

  #heard() {
    const heard = this.#desktop.transcript
      .slice(this.#checked)
      .filter((words) => !CHATTER.some((pattern) => pattern.test(words)))
      .map(inCommon);
    // Every key stops the voice. Only a stop after the new words have begun cuts them off.
    while (heard[0] === CUT_OFF) heard.shift();
    return heard;
  }
}
