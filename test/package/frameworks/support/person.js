// Real pointer and key input, and what a person can see of the result.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

const PATIENCE = 15_000;

/** Frameworks render when they choose, so this waits for a reading. */
export async function eventually(read, expected) {
  const limit = Date.now() + PATIENCE;
  while (!isDeepStrictEqual(await read(), expected) && Date.now() < limit) await setTimeout(20);
  assert.deepEqual(await read(), expected);
}

/** One abacus on a page. Columns count from the right, and beads from the beam. */
export class Abacus {
  constructor(page, name) {
    this.page = page;
    this.selector = `suan-pan[name="${name}"]`;
  }

  /** What each column is worth, read from the beads that count, without leading zeros: `[8, 0, 4]`. */
  beads = () =>
    this.page.$eval(this.selector, ({ shadowRoot }) => {
      const worths = [...shadowRoot.querySelectorAll('abacus-column')].map((column) => {
        const counted = (rack) => column.shadowRoot.querySelectorAll(`[rack="${rack}"][counted]`).length;
        return 5 * counted('heaven') + counted('earth');
      });
      return worths.slice(worths.findIndex(Boolean));
    });

  /** What its form would submit for it. */
  submitted = () => this.page.$eval(this.selector, (abacus) => new FormData(abacus.form).get(abacus.name));

  /** The middle of a bead on the screen. */
  locate(...which) {
    return this.page.$eval(
      this.selector,
      ({ shadowRoot }, place, rack, number) => {
        const column = [...shadowRoot.querySelectorAll('abacus-column')].at(-1 - place);
        const beads = [...column.shadowRoot.querySelectorAll(`abacus-bead[rack="${rack}"]`)];
        const { x, y, width, height } = beads
          .at(rack === 'earth' ? number : -1 - number)
          .getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      },
      ...which,
    );
  }

  async tap(...which) {
    const { x, y } = await this.locate(...which);
    await this.page.mouse.click(x, y);
  }
}

export const textOf = (page, selector) => () =>
  page.$eval(selector, (element) => element.value ?? element.textContent);

/** Selects what is in a text box, and types over it. */
export async function retype(page, selector, text) {
  await page.click(selector, { count: 3 });
  await page.keyboard.type(text);
}

/** Has the component that holds the abacuses render again: see title.ts. */
export async function renderAgain(page) {
  const title = textOf(page, 'h1');
  const next = (await title()).replace(/\d+/, (count) => Number(count) + 1);
  await page.keyboard.press('F2');
  await eventually(title, next);
}
