import { css } from 'lit';
import { proportionsOf } from '../../../geometry/proportions.js';
import { FRAME_TYPES, type FrameType } from '../../../model/frame-types.js';
import { rulesFor } from '../../shared/styles.js';
import { DIGITS, PLACES, PLACES_STAGGER } from './readouts.js';

const PROPORTIONS = Object.fromEntries(
  (Object.keys(FRAME_TYPES) as FrameType[]).map((type) => [type, proportionsOf(type)]),
);

/** These size the abacus. Inside `.scaled`, 1em is the width of a column, and the frame adds half of one on each side. */
export const sizeStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    break-inside: avoid;
  }

  :host(:fullscreen) {
    padding: 2vmin;
    background: Canvas;
    color: CanvasText;
    font-size: max(1em, 4vmin);
  }

  ${rulesFor(
    PROPORTIONS,
    (type, { beam, beamTop, wellHeight, height }) => css`
      [data-frame='${type}'] {
        --_beam: ${beam};
        --_beam-top: ${beamTop};
        --_well-height: ${wellHeight};
        --_frame-height: ${height};
      }
    `,
  )}

  .abacus {
    --_across: calc(var(--_columns) + 1);
    --_natural-width: calc(var(--suan-pan-column-width, 3.5rem) * var(--_across));
    position: relative;
  }

  /* A size container has no width of its own. This asks for the natural one, and gives way to a parent. */
  .abacus::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(min(var(--_natural-width), 8rem), var(--_natural-width));
  }

  /* Too many columns scroll sideways, starting from the units at the right. */
  .scroller {
    container-type: inline-size;
    overflow: auto hidden;
    scrollbar-width: thin;
    direction: rtl;
    outline: none;
  }

  .scaled {
    direction: ltr;
    min-width: calc(20px * var(--_across));
    font-size: max(20px, 100cqw / var(--_across));
  }

  .fitted {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .fitted::before {
    grid-template-columns: minmax(0, 200vw);
  }

  /* A row of readouts has a least height in pixels, and a height in column widths once that is more. */
  .fitted {
    --_digits: 0;
    --_places: 0;
    --_rows-least: calc(
      var(--_digits) * ${DIGITS.leastHeight}px + var(--_places) * ${PLACES.leastHeight + PLACES_STAGGER}px
    );
    --_full-height: calc(
      var(--_frame-height) + var(--_digits) * ${DIGITS.height} + var(--_places) * ${PLACES.height}
    );
  }

  .with-digits {
    --_digits: 1;
  }

  .with-places {
    --_places: 1;
  }

  /* The ratio gives it a height where the page gives the abacus none. */
  .fitted .scroller {
    container-type: size;
    display: grid;
    flex: auto;
    align-content: center;
    width: 100%;
    min-height: 0;
    aspect-ratio: var(--_across) / var(--_full-height);
  }

  .fitted .scaled {
    --_room: calc(100cqh - var(--_legend-height, 0px));
    width: calc(1em * var(--_across));
    min-width: 0;
    margin-inline: auto;
    font-size: min(
      max(var(--_least-column, 0px), 100cqw / var(--_across)),
      var(--_room) / var(--_full-height),
      (var(--_room) - var(--_rows-least)) / var(--_frame-height)
    );
  }

  @media print {
    .scaled {
      min-width: 0;
      font-size: calc(100cqw / var(--_across));
    }
  }
`;
