import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { AbacusWords } from '../../locales/abacus.js';
import { capacity, worth, type Column } from '../../model/column.js';
import { placeOf, type Frame } from '../../model/frame.js';
import { isMove, type Highlight } from './highlight.js';

export interface ColumnsView {
  readonly frame: Frame;
  readonly words: AbacusWords;
  readonly highlights: readonly Highlight[];
  readonly readOnly: boolean;
  readonly disabled: boolean;
  readonly tabStop: number;
}

/** One cell a column: its beads for the eye and the finger, and its slider for keys and screen readers. */
export function columns(view: ColumnsView): TemplateResult[] {
  const { frame, highlights, readOnly, disabled } = view;
  return frame.beads.map((column, index) => {
    const own = highlights.filter((highlight) => highlight.column === index);
    return html`<div class="cell ${mark(frame, index)} ${own.length > 0 ? 'lit' : ''}">
      ${readOnly ? nothing : slider(view, column, index)}<abacus-column
        part="column"
        exportparts="bead, heaven, earth, counted"
        heaven=${column.heaven}
        earth=${column.earth}
        frame=${frame.type}
        ?disabled=${readOnly || disabled}
        .hints=${own.filter(isMove)}
      ></abacus-column>
    </div>`;
  });
}

/** The index of the column that an event happened in, or −1. */
export function columnOf({ target }: Event): number {
  const cell = (target as Element).closest('.cell');
  return cell?.parentElement ? [...cell.parentElement.children].indexOf(cell) : -1;
}

/** A native input, because touch screen readers cannot step an ARIA slider. */
function slider(
  { frame, words, disabled, tabStop }: ColumnsView,
  column: Column,
  index: number,
): TemplateResult {
  return html`<input
    type="range"
    aria-orientation="vertical"
    aria-label=${words.place(placeOf(frame, index), frame.base)}
    aria-valuetext=${words.column(column, frame.base)}
    tabindex=${index === tabStop ? 0 : -1}
    max=${Math.max(capacity(frame.type), worth(column))}
    .value=${live(String(worth(column)))}
    ?disabled=${disabled}
  />`;
}

/** The beam is inlaid at the unit column, and wherever digits are grouped. */
function mark(frame: Frame, index: number): string {
  const place = placeOf(frame, index);
  if (place === 0) return 'mark unit';
  return place % (frame.base === 'hex' ? 4 : 3) === 0 ? 'mark' : '';
}
