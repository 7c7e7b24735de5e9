import { css, unsafeCSS } from 'lit';
import { COLORS, EBONY, IVORY } from '../../../geometry/colors.js';
import {
  BRACKET,
  CORNER_RADIUS,
  FLAT,
  GROUP_MARK,
  RIM,
  SHADOW,
  UNIT_MARK,
  WELL_PADDING,
} from '../../../geometry/proportions.js';
import { material } from '../../shared/styles.js';

const GRAIN = css`repeating-linear-gradient(178deg, #0000 0 3px, #0002 4px, #0000 6px 9px, #fff1 10px, #0000 13px)`;

const CORNER = css`#000 ${BRACKET}em, #0000 calc(${BRACKET}em + 1px)`;

/** The wood, the well and the marks. 1em is the width of a column. */
export const frameStyles = css`
  .abacus {
    --_wood: ${material('frame')};
    --_ring: ${material('accent')};
  }

  .biconical {
    --_wood: ${material('frame', `light-dark(${EBONY}, #554a44)`)};
  }

  .disabled {
    opacity: 0.5;
  }

  .scaled {
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .frame {
    position: relative;
    margin-bottom: ${SHADOW}em;
    padding: ${RIM}em;
    border-radius: ${CORNER_RADIUS}em;
    background-color: var(--_wood);
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  :where(.wood) .frame {
    background-image: ${GRAIN};
    box-shadow:
      inset 0 0 0 1px #fff2,
      inset 0 1px 1px #fff5,
      inset 0 -2px 3px #0007,
      0 0.12em 0.1em -0.08em #2107;
  }

  /* Brass corners: one plate, masked down to four mitred brackets. */
  .wood.round .frame::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background-color: ${material('metal')};
    background-image: repeating-linear-gradient(135deg, #fff6, #2103 0.7em, #fff6 1.4em);
    mask:
      linear-gradient(45deg, ${CORNER}), linear-gradient(135deg, ${CORNER}),
      linear-gradient(225deg, ${CORNER}), linear-gradient(315deg, ${CORNER});
  }

  .frame[tabindex] {
    cursor: move;
    touch-action: none;
  }

  .well {
    position: relative;
    background: ${material('background', `light-dark(${COLORS.background}, #2a211c)`)};
    cursor: default;
  }

  :where(.wood) .well {
    box-shadow:
      inset 0 0.04em 0.14em #2107,
      0 0 0 1px #0006;
  }

  .sliders,
  .columns {
    display: flex;
    padding: 0 ${WELL_PADDING}em;
  }

  .sliders {
    position: absolute;
    inset: 0;
    opacity: 0;
    pointer-events: none;
  }

  /* The sliders are outside this, so every screen reader finds them. */
  @media screen {
    .crowded .columns {
      height: calc(1em * var(--_well-height));
      content-visibility: auto;
    }
  }

  .cell,
  input {
    flex: 1;
    min-width: 0;
  }

  .cell {
    position: relative;
  }

  .lit {
    background: ${material('highlight', `light-dark(${COLORS.highlight}, #ffd75e40)`)};
  }

  .locked {
    /* Five tiles to a column, so that the hatching runs on from one to the next. */
    background-image: repeating-linear-gradient(-45deg, #8884 0 12.5%, #0000 0 50%);
    background-size: 0.2em 0.2em;
    cursor: not-allowed;
  }

  .locked abacus-column {
    filter: saturate(0.4);
  }

  abacus-column {
    display: block;
    width: auto;
  }

  input {
    height: 100%;
    margin: 0;
    writing-mode: vertical-lr;
    direction: rtl;
    /* Nobody sees its track and thumb, so they need no theme and no layout. */
    appearance: none;
    content-visibility: hidden;
  }

  /* The ring shows where digits go: into the whole number, or into one column. The white line keeps it visible. */
  .frame:focus-visible,
  .abacus:not(.column-mode) .well:has(:focus-visible),
  .column-mode .stop abacus-column {
    border-radius: 0.08em;
    outline: 3px solid var(--_ring);
    outline-offset: -3px;
    box-shadow: 0 0 0 2px #fff;
  }

  /* Outside column mode, this is only the column that ↑ and ↓ work on. */
  .abacus:not(.column-mode) .well:has(:focus-visible) .stop abacus-column {
    outline: 1px dashed var(--_ring);
    outline-offset: -1px;
  }

  .selected .columns {
    background: color-mix(in srgb, var(--_ring) 25%, transparent);
  }

  .beam {
    position: absolute;
    top: calc(1em * var(--_beam-top));
    right: 0;
    left: 0;
    height: calc(1em * var(--_beam));
    background-color: var(--_wood);
    touch-action: manipulation;
  }

  :where(.wood) .beam {
    background-image: linear-gradient(#fff3, #0000 35%, #0004), ${GRAIN};
    box-shadow: 0 0.03em 0.05em #0006;
  }

  .mark::after {
    content: '';
    position: absolute;
    z-index: 1;
    top: calc(1em * (var(--_beam-top) + var(--_beam) / 2));
    left: 50%;
    width: max(3px, ${GROUP_MARK}em);
    aspect-ratio: 1;
    translate: -50% -50%;
    border-radius: 50%;
    background-color: ${material('metal')};
    pointer-events: none;
  }

  .unit::after {
    width: calc(${UNIT_MARK}em * var(--_beam));
    rotate: 45deg;
    border-radius: 0;
  }

  :where(.wood) .unit::after {
    background-color: ${unsafeCSS(IVORY)};
  }

  .flat .frame {
    margin: ${RIM - FLAT.rim}em;
    margin-bottom: ${RIM - FLAT.rim + SHADOW}em;
    padding: ${FLAT.rim}em;
    border-radius: ${FLAT.cornerRadius}em;
  }

  .flat .well {
    border-radius: ${FLAT.cornerRadius - FLAT.rim}em;
  }

  /* It reaches into the frame, so that no hairline of the well shows between them. */
  .flat .beam {
    box-sizing: border-box;
    margin: 0 -1px;
    padding: calc((var(--_beam) - ${FLAT.beam}) * 0.5em) 0;
    background-clip: content-box;
  }

  .flat .unit::after {
    width: max(4px, ${FLAT.unitMark}em);
  }

  @media (forced-colors: active) {
    .frame {
      --_ring: Highlight;
      forced-color-adjust: none;
    }

    .frame,
    .beam {
      background: CanvasText;
    }

    .wood.round .frame::before {
      display: none;
    }

    .well,
    .well .mark::after {
      background: Canvas;
      box-shadow: none;
    }

    .lit {
      background: none;
      outline: 2px dashed Highlight;
    }

    .locked {
      background-image: repeating-linear-gradient(-45deg, GrayText 0 12.5%, Canvas 0 50%);
    }
  }
`;
