import { html, type TemplateResult } from 'lit';
import type { AbacusWords } from '../../locales/abacus.js';
import { worth } from '../../model/column.js';
import { digitsIn } from '../../model/exact.js';
import { placeOf, unitColumn, type Frame } from '../../model/frame.js';
import { RADIX } from '../../model/settings.js';
import type { State } from './state.js';

// The readouts are for the eye: a screen reader hears the same from the sliders and the spoken total.

export function digitsRow({ frame, misfit }: State): TemplateResult {
  const { beads, base, decimals } = frame;
  const unit = unitColumn(frame);
  const first = beads.findIndex((column, index) => worth(column) > 0 || index === unit);
  const cells = beads.map((column, index) => {
    const style = misfit || index < first ? 'faint' : worth(column) >= RADIX[base] ? 'over' : '';
    const point = decimals > 0 && index === unit ? 'point' : '';
    // The zeros of a frame that could not take its value would be a wrong number.
    return html`<span class="${style} ${point}">${misfit ? '–' : digitsIn(worth(column), base)}</span>`;
  });
  return html`<div class="row digits" aria-hidden="true">${cells}</div>`;
}

export function placesRow(frame: Frame, words: AbacusWords): TemplateResult {
  const cells = frame.beads.map(
    (_, index) => html`<span>${words.shortPlace(placeOf(frame, index), frame.base)}</span>`,
  );
  return html`<div class="row places" aria-hidden="true">${cells}</div>`;
}

/** The gaps between groups are margins, so that what is copied from it is the plain number. */
export function total(digits: string, { base }: Frame): TemplateResult {
  const [whole = '', fraction] = digits.split('.');
  const groups = whole.split(base === 'hex' ? /(?=(?:.{4})+$)/ : /(?=(?:.{3})+$)/);
  const text = [groups.map((group) => html`<span>${group}</span>`), fraction && `.${fraction}`];
  return html`<div part="value" class="total ${digits && base}" aria-hidden="true">${text}</div>`;
}
