import { worth } from '../../../model/column.js';
import { digitsIn } from '../../../model/exact.js';
import { placeOf, unitColumn } from '../../../model/frame.js';
import { RADIX } from '../../../model/settings.js';
import { classNames, create, div } from '../../shared/dom.js';
import type { ViewState } from './view-state.js';

export function digitsRow({ state: { frame, misfit }, translator, annotation }: ViewState): Element {
  const { beads, base, decimals } = frame;
  const unit = unitColumn(frame);
  const first = beads.findIndex((column, index) => worth(column) > 0 || index === unit);
  const readouts = annotation?.readouts;
  const cells = beads.map((column, index) => {
    const digit = translator.number(digitsIn(worth(column), base), { base });
    const hasPoint = readouts?.points.includes(index) ?? (decimals > 0 && index === unit);
    return create(
      'div',
      {
        class: classNames({
          faint: misfit ?? index < first,
          over: worth(column) >= RADIX[base],
          point: hasPoint,
        }),
        'data-point': hasPoint && (base === 'hex' ? '.' : translator.decimalMark),
      },
      // The zeros of a frame that could not take its value would be a wrong number.
      misfit ? '–' : (readouts?.withMarks(digit, index) ?? digit),
    );
  });
  cells[readouts?.split ?? -1]?.style.setProperty('box-shadow', '1px 0');
  return div('row digits', ...cells);
}

export function placesRow({ state: { frame }, translator, annotation }: ViewState): Element {
  const cells = frame.beads.map((_, index) => {
    const place = annotation?.readouts ? annotation.readouts.places[index] : placeOf(frame, index);
    // A blank label keeps the row's height.
    const label = place === undefined ? '\u00a0' : translator.say('shortPlace', { place, base: frame.base });
    return create('div', {}, create('span', {}, label));
  });
  return create('div', { class: 'row places', lang: translator.langOf('shortPlace') }, ...cells);
}

/** The gaps between groups are margins, so that what is copied from it is the plain number. */
export function totalRow({ total: number, state: { frame }, annotation }: ViewState): Element {
  // An empty row keeps its height, so that nothing moves when the total comes back.
  const total = annotation?.hasNoTotal ? '' : number;
  const { text, lang } = annotation?.caption ?? {};
  const caption = text ? [create('small', { lang }, text)] : [];
  const size = frame.base === 'hex' ? 4 : 3;
  const [whole = ''] = /^[\p{Nd}A-F]*/u.exec(total) ?? [];
  const digits = [...whole];
  const groups: string[] = [];
  while (digits.length > 0) groups.unshift(digits.splice(-size).join(''));
  const spans = groups.map((group) => create('span', {}, group));
  spans.at(-1)?.append(total.slice(whole.length));
  return create(
    'div',
    { part: 'value', class: classNames({ total: true, hex: total && size === 4 }) },
    ...caption,
    ...spans,
  );
}
