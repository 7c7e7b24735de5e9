// What a person sees of the Mah-Jongg table. It measures the screen, and borrows none of the story's geometry.
import { fixture } from '@open-wc/testing';
import { MahJonggDeal } from '../../../stories/mah-jongg/mah-jongg-deal.js';
import { middleOf } from '../support/person.js';

customElements.define('mah-jongg-deal', MahJonggDeal);

export async function mount(seed, width = 480) {
  const deal = await fixture(
    `<mah-jongg-deal seed="${seed}" speed="1000" style="width: ${width}px"></mah-jongg-deal>`,
  );
  const status = find(deal, '[role=status]');
  const news = [];
  let onNews;
  new MutationObserver(() => {
    news.push(status.textContent);
    onNews?.(status.textContent);
  }).observe(status, { characterData: true, subtree: true });

  /** Plays until the status line matches, and pauses there. */
  function playUntil(pattern = /^All dealt/) {
    button(deal, 'Play').click();
    return new Promise((resolve) => {
      onNews = (text) => {
        if (!pattern.test(text)) return;
        onNews = undefined;
        button(deal, 'Pause')?.click();
        resolve(deal.updateComplete);
      };
    });
  }
  return { deal, news, playUntil };
}

export const find = (deal, selector) => deal.shadowRoot.querySelector(selector);

export const button = (deal, text) =>
  [...deal.shadowRoot.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === text);

/** A point as each player sees it: how far to their right, and how far towards them. */
const VIEWS = {
  East: (x, y) => [x, y],
  South: (x, y) => [-y, x],
  West: (x, y) => [-x, -y],
  North: (x, y) => [y, -x],
};

/** Every tile, the wall, and each seat's `hand` and `laid`. The table's edges are at ±1. */
export function see(deal) {
  const table = find(deal, '.table');
  const centre = middleOf(table);
  const half = table.getBoundingClientRect().width / 2;
  const measure = (pixels) => Math.round((1e4 * pixels) / half) / 1e4 || 0;
  const tiles = [...table.querySelectorAll('.tile')].map((element) => {
    const { x, y } = middleOf(element);
    const box = element.getBoundingClientRect();
    return {
      element,
      name: element.dataset.name,
      x: measure(x - centre.x),
      y: measure(y - centre.y),
      width: measure(Math.min(box.width, box.height)),
      faceUp: getComputedStyle(element.firstElementChild).opacity === '1',
    };
  });
  const seats = Object.entries(VIEWS).map(([seat, view]) => {
    const seen = tiles
      .map((tile) => ({ ...tile, right: view(tile.x, tile.y)[0], near: view(tile.x, tile.y)[1] }))
      .sort((a, b) => a.right - b.right);
    const hand = seen.filter(({ near }) => near > 0.8);
    const laid = seen.filter(({ near, right }) => near > 0.2 && near < 0.62 && right > -0.62 && right < 0.2);
    return [seat, { hand, laid }];
  });
  const wall = tiles.filter(({ x, y }) => Math.abs(Math.max(Math.abs(x), Math.abs(y)) - 0.72) < 0.05);
  return { tiles, wall, seats: Object.fromEntries(seats) };
}
