import { placeOf } from '../../../model/frame.js';
import { FRAME_TYPES } from '../../../model/frame-types.js';
import { classNames, create, div, patch, setText } from '../../shared/dom.js';
import { Cell } from './cell.js';
import { scrollToColumns } from './highlight.js';
import { digitsRow, placesRow, totalRow } from './readouts.js';
import type { ViewState } from './view-state.js';

/** The elements of an abacus, from the inside out. It keeps no state but what they show. */
export class View {
  readonly cells: Cell[] = [];
  readonly beam = create('div', { part: 'beam', class: 'beam' });
  readonly #sliders = div('sliders');
  readonly well = div('well', this.#sliders, div('columns', this.beam));
  readonly frame = create('div', { part: 'frame', class: 'frame' }, this.well);
  readonly legend = create('slot', { name: 'legend' });
  // The readouts are for the eye: a screen reader hears the same from the sliders and the spoken total.
  readonly #rows = create('div', { 'aria-hidden': true, translate: 'no' });
  readonly #footer = create('div', { 'aria-hidden': true });
  readonly #spokenTotal = div('');
  /** Firefox ignores a region that is made live only when it is needed. */
  readonly #announcer = create('div', { 'aria-live': 'polite' });
  readonly #spoken = div('spoken', this.#spokenTotal, this.#announcer);
  #wasColumnMode = false;
  readonly #scaled = div('scaled', this.frame, this.#rows, this.legend);
  readonly scroller = create('div', { class: 'scroller', tabindex: -1 }, this.#scaled);
  readonly element = div('abacus', this.scroller, this.#footer, this.#spoken);

  /** The index of the column that an event happened in, or −1. */
  columnOf({ target }: Event): number {
    return this.cells.findIndex(({ slider, column }) => target === slider || target === column);
  }

  /** A read-only abacus has no sliders. */
  sliderAt(index: number): HTMLInputElement | undefined {
    const slider = this.cells[index]?.slider;
    return slider?.parentNode ? slider : undefined;
  }

  /** Brings the lit columns into view or, with none, these. */
  reveal(columns: readonly number[] = []): void {
    const cells = this.cells.map(({ element }) => element);
    const lit = cells.filter((cell) => cell.classList.contains('lit'));
    scrollToColumns(
      this.scroller,
      lit.length > 0 ? lit : cells.filter((_, index) => columns.includes(index)),
    );
  }

  draw(viewState: ViewState): void {
    this.#drawFrame(viewState);
    this.#drawCells(viewState);
    this.#drawReadouts(viewState);
    this.#drawSpoken(viewState);
  }

  #drawFrame(viewState: ViewState): void {
    const { state, translator, name, notice, readOnly, disabled, required, movable } = viewState;
    const { type, beads } = state.frame;
    this.element.style.setProperty('--_columns', `${beads.length}`);
    patch(this.element, {
      'data-frame': type,
      class: classNames({
        abacus: true,
        [FRAME_TYPES[type].shape]: true,
        [viewState.look]: true,
        disabled,
        crowded: viewState.crowded,
        fitted: viewState.fitted,
        'with-digits': viewState.showDigits,
        'with-places': viewState.showPlaces,
        'column-mode': viewState.columnMode,
        selected: viewState.selected,
      }),
    });
    patch(this.frame, {
      tabindex: movable && 0,
      role: movable && 'group',
      'aria-label': movable && translator.say('handle'),
      lang: movable && translator.langOf('handle'),
    });
    const value = notice?.text ?? captioned(viewState);
    patch(this.well, {
      role: readOnly ? 'img' : 'group',
      'aria-label':
        readOnly && value ? translator.say('nameWithValue', { name: name.text, value }) : name.text,
      // ARIA allows `aria-required` on neither a group nor a slider.
      'aria-description': required && !readOnly && state.value === '0' && translator.say('valueMissing'),
      lang: name.lang,
    });
    patch(this.#sliders, { lang: translator.langOf('place') });
  }

  #drawCells(viewState: ViewState): void {
    const { beads } = viewState.state.frame;
    for (const spare of this.cells.splice(beads.length)) {
      spare.element.remove();
      spare.slider.remove();
    }
    beads.forEach((column, index) => {
      const cell = (this.cells[index] ??= new Cell());
      cell.draw(viewState, column, index);
      if (!cell.element.parentNode) this.beam.before(cell.element);
      if (viewState.readOnly) cell.slider.remove();
      else if (!cell.slider.parentNode) this.#sliders.append(cell.slider);
    });
  }

  #drawReadouts(viewState: ViewState): void {
    const { showDigits, showPlaces, showValue, notice } = viewState;
    const rows = [showDigits && digitsRow(viewState), showPlaces && placesRow(viewState)];
    const footer = [
      showValue && totalRow(viewState),
      notice && create('div', { class: 'notice', lang: notice.lang, dir: 'auto' }, notice.text),
    ];
    this.#rows.replaceChildren(...rows.filter((row) => !!row));
    this.#footer.replaceChildren(...footer.filter((row) => !!row));
  }

  #drawSpoken(viewState: ViewState): void {
    const { state, translator, notice, annotation, readOnly, focused, columnMode, tabStop } = viewState;
    const isPlain = !annotation?.hasNoTotal && !annotation?.caption;
    const total = isPlain ? translator.say('total', { value: viewState.spokenTotal }) : captioned(viewState);
    const text = readOnly ? '' : (notice?.text ?? total);
    const place = translator.say('place', { place: placeOf(state.frame, tabStop), base: state.frame.base });
    // The mode is said once, and from then on each slider says its own name. A lesson says the total itself.
    if (!focused) setText(this.#announcer, '');
    else if (columnMode && !this.#wasColumnMode)
      setText(this.#announcer, translator.say('columnMode', { place }));
    else if (text !== this.#spokenTotal.textContent || columnMode !== this.#wasColumnMode)
      setText(this.#announcer, annotation ? '' : text);
    this.#wasColumnMode = columnMode;
    patch(this.#spoken, { lang: notice?.lang ?? translator.langOf('total') });
    setText(this.#spokenTotal, text);
  }
}

/** The total as it is heard. It is empty if the beads have none. */
function captioned({ spokenTotal: total, annotation }: ViewState): string {
  if (annotation?.hasNoTotal) return '';
  return annotation?.caption ? `${annotation.caption.text} ${total}` : total;
}
