import { css } from 'lit';
import { FLAT, HEIGHTS, ROD_WIDTH } from '../../../geometry/proportions.js';
import { material, rulesFor } from '../../shared/styles.js';

export const columnStyles = css`
  :host([hidden]) {
    display: none !important;
  }

  :host {
    display: inline-block;
    position: relative;
    width: var(--suan-pan-column-width, 3.5rem);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
    forced-color-adjust: none;
  }

  .rod {
    background: center / ${100 * ROD_WIDTH}% no-repeat;
    background-image:
      linear-gradient(90deg, #0007, #fff6 42%, #0007), linear-gradient(${material('rod')} 0 0);
  }

  :host(.flat) .rod {
    background-image: linear-gradient(${material('rod')} 0 0);
    background-size: ${100 * FLAT.rod}%;
  }

  :host(:not([disabled])) .rod {
    touch-action: none;
    cursor: pointer;
  }

  /* A column that stands alone has its own piece of the beam. */
  :host(:not(.framed)) .earth::before {
    content: '';
    display: block;
    background-color: ${material('frame')};
  }

  .probe {
    position: absolute;
    bottom: 0;
    left: 0;
  }

  .probe.across {
    left: 100%;
  }

  /* A percentage of padding or margin is one of the width, which makes it a length in column widths. */
  ${rulesFor(
    HEIGHTS,
    (shape, { gap, beam }) => css`
      .${shape} .heaven,
      .${shape} .earth {
        padding-bottom: ${100 * gap}%;
      }

      .${shape} .earth {
        padding-top: ${100 * beam}%;
      }

      :host(:not(.framed)) .${shape} .earth::before {
        margin-top: ${-100 * beam}%;
        padding-bottom: ${100 * beam}%;
      }

      .${shape} .probe.along {
        margin-bottom: ${100 * gap}%;
      }
    `,
  )}

  @media (forced-colors: active) {
    .rod {
      background-image: linear-gradient(CanvasText 0 0) !important;
    }

    :host(:not(.framed)) .earth::before {
      background: CanvasText;
    }
  }
`;
