import type { AbacusWords } from '../../locales/abacus.js';
import { worth } from '../../model/column.js';
import { digitsIn } from '../../model/exact.js';
import { placeOf, unitColumn, type Frame } from '../../model/frame.js';
import { RADIX } from '../../model/settings.js';
import { create, div, names } from '../shared/dom.js';
import type { State } from './state.js';

export function digitsRow({ frame, misfit }: State): Element {
  const { beads, base, decimals } = frame;
  const unit = unitColumn(frame);
  const first = beads.findIndex((column, index) => worth(column) > 0 || index === unit);
  const cells = beads.map((column, index) =>
    div(
      names({
        faint: misfit ?? index < first,
        over: worth(column) >= RADIX[base],
        point: decimals && index === unit,
      }),
      // The zeros of a frame that could not take its value would be a wrong number.
      misfit ? '–' : digitsIn(worth(column), base),
    ),
  );
  return div('row digits', ...cells);
}

export function placesRow(frame: Frame, words: AbacusWords): Element {
  const cells = frame.beads.map((_, index) => div('', words.shortPlace(placeOf(frame, index), frame.base)));
  return div('row places', ...cells);
}

/** The gaps between groups are margins, so that what is copied from it is the plain number. */
export function total(digits: string, { base }: Frame): Element {
  const groups = digits.split(base === 'hex' ? /(?<!\..*)(?=(?:\w{4})+\b)/ : /(?<!\..*)(?=(?:\w{3})+\b)/);
  const spans = groups.map((group) => create('span', {}, group));
  return create('div', { part: 'value', class: `total ${digits && base}` }, ...spans);
}
