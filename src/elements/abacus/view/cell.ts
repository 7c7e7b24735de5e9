import { colorOfPlace, UNCOUNTED_TINT } from '../../../geometry/colors.js';
import { isMarked } from '../../../geometry/proportions.js';
import { describeColumn } from '../../../locales/describe-column.js';
import { worth, type Column } from '../../../model/column.js';
import { placeOf } from '../../../model/frame.js';
import { capacity } from '../../../model/frame-types.js';
import { classNames, classOf, create, div, patch } from '../../shared/dom.js';
import { isMove } from './highlight.js';
import type { ViewState } from './view-state.js';

/** One column's place in the well: beads for the eye and the finger, and a slider for keys and screen readers. */
export class Cell {
  /** A native input, because touch screen readers cannot step an ARIA slider. */
  readonly slider = create('input', { 'aria-orientation': 'vertical' });
  readonly column = new (classOf('abacus-column'))();
  readonly element = div('cell', this.column);
  #color?: string;

  draw(viewState: ViewState, beads: Column, index: number): void {
    const { state, look, highlights, locks, palette, readOnly, disabled, tabStop } = viewState;
    const { column } = this;
    const place = placeOf(state.frame, index);
    const own = highlights.filter((highlight) => highlight.column === index);
    const locked = locks.has(index) && !readOnly;
    patch(this.element, {
      class: classNames({
        cell: true,
        mark: isMarked(place, state.frame.base),
        unit: place === 0,
        lit: own.length > 0,
        stop: index === tabStop,
        locked,
      }),
    });
    patch(column, {
      class: `framed ${look}`,
      part: `column place-${place}`,
      exportparts: `${BEAD_PARTS}, bead: place-${place}`,
      disabled: (readOnly || disabled || locked) && '',
    });
    column.frame = state.frame.type;
    column.heaven = beads.heaven;
    column.earth = beads.earth;
    column.hints = own.filter(isMove);
    this.#paint(colorOfPlace(palette, place));
    if (!readOnly) this.#describe(viewState, beads, index);
  }

  #paint(color: string | undefined): void {
    if (color === this.#color) return;
    this.#color = color;
    const { style } = this.column;
    // On a dark page a pale bead would outshine those that count.
    const tint = `light-dark(${UNCOUNTED_TINT.color}, #4a423c) ${100 * UNCOUNTED_TINT.share}%`;
    style.setProperty('--suan-pan-counted-color', color ?? null);
    style.setProperty('--suan-pan-bead-color', color ? `color-mix(in srgb, ${color}, ${tint})` : null);
  }

  #describe(
    { state, translator, locks, notice, annotation, disabled, tabStop }: ViewState,
    beads: Column,
    index: number,
  ): void {
    const { frame } = state;
    const locked = locks.has(index);
    const column = describeColumn(translator, beads, frame);
    patch(this.slider, {
      'aria-label':
        annotation?.columnNames?.[index] ??
        translator.say('place', { place: placeOf(frame, index), base: frame.base }),
      'aria-valuetext': locked ? translator.say('locked', { column }) : column,
      'aria-readonly': locked,
      'aria-invalid': notice !== undefined && index === tabStop,
      tabindex: index === tabStop ? 0 : -1,
      max: Math.max(capacity(frame.type), worth(beads)),
      disabled: disabled && '',
      // This comes last, because a range works out its value again for each attribute that it is given.
      type: 'range',
    });
    if (this.slider.valueAsNumber !== worth(beads)) this.slider.valueAsNumber = worth(beads);
  }
}

/** The names that a column's beads are styled by. */
const BEAD_PARTS = 'bead, heaven, earth, counted';

/** Every part name of an abacus, for the `exportparts` of an element that holds one. */
export function partsOf({ columns, decimals }: { columns: number; decimals: number }): string {
  const places = Array.from({ length: columns }, (_, index) => `place-${index - decimals}`);
  return ['frame', 'beam', 'column', 'value', BEAD_PARTS, ...places].join(', ');
}
