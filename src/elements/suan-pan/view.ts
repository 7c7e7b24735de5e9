import { create, div, names, patch } from '../shared/dom.js';
import { countOnPage } from '../shared/language-controller.js';
import { Cell, type Scene } from './cell.js';
import { digitsRow, placesRow, total } from './readouts.js';
import type { State } from './state.js';

/**
 * On a page with more abacuses than this, the browser skips the beads that are off screen. On others it does
 * not, because a full-page screenshot would leave them out.
 */
const CROWD = 40;

/** Everything that an abacus shows or says at one moment. */
interface Picture extends Scene {
  readonly state: State;
  readonly digits: string;
  readonly name: string;
  readonly notice: string;
  readonly movable: boolean;
  readonly focused: boolean;
  readonly showValue: boolean;
  readonly showDigits: boolean;
  readonly showPlaces: boolean;
}

/** The elements of an abacus, from the inside out. It keeps no state but what they show. */
export class View {
  readonly cells: Cell[] = [];
  readonly beam = create('div', { part: 'beam', class: 'beam' });
  readonly #sliders = div('sliders');
  readonly well = div('well', this.#sliders, div('columns', this.beam));
  readonly frame = create('div', { part: 'frame', class: 'frame' }, this.well);
  // The readouts are for the eye: a screen reader hears the same from the sliders and the spoken total.
  readonly #rows = create('div', { 'aria-hidden': true });
  readonly #footer = create('div', { 'aria-hidden': true });
  readonly #spoken = div('spoken');
  readonly #stage = div('stage', this.frame, this.#rows, create('slot', { name: 'legend' }));
  readonly scroller = create('div', { class: 'scroller', tabindex: -1 }, this.#stage);
  readonly element = div('', this.scroller, this.#footer, this.#spoken);

  /** The index of the column that an event happened in, or −1. */
  columnOf({ target }: Event): number {
    return this.cells.findIndex(({ slider, column }) => target === slider || target === column);
  }

  draw(picture: Picture): void {
    const { frame, words, state, digits, name, notice, readOnly, disabled, movable } = picture;
    const { element, cells } = this;
    const spoken = readOnly ? '' : notice || words.total(digits);

    element.style.setProperty('--_columns', `${frame.beads.length}`);
    patch(element, {
      'data-frame': frame.type,
      class: names({ abacus: true, disabled, crowded: countOnPage() > CROWD }),
    });
    patch(this.frame, {
      tabindex: movable && 0,
      role: movable && 'group',
      'aria-label': movable && words.handle,
    });
    patch(this.well, {
      role: readOnly ? 'img' : 'group',
      'aria-label': readOnly ? words.named(name, notice || digits) : name,
    });

    for (const spare of cells.splice(frame.beads.length)) {
      spare.element.remove();
      spare.slider.remove();
    }
    frame.beads.forEach((column, index) => {
      const cell = (cells[index] ??= new Cell());
      cell.draw(picture, column, index);
      if (!cell.element.parentNode) this.beam.before(cell.element);
      if (readOnly) cell.slider.remove();
      else if (!cell.slider.parentNode) this.#sliders.append(cell.slider);
    });

    this.#rows.replaceChildren(
      picture.showDigits ? digitsRow(state) : '',
      picture.showPlaces ? placesRow(frame, words) : '',
    );
    this.#footer.replaceChildren(
      picture.showValue ? total(digits, frame) : '',
      notice && div('notice', notice),
    );
    patch(this.#spoken, { 'aria-live': picture.focused ? 'polite' : 'off' });
    // A live region speaks again if it is given the same text again.
    if (this.#spoken.textContent !== spoken) this.#spoken.textContent = spoken;
  }
}
