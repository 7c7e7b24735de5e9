import { css } from 'lit';
import { BEAD_TIP, BEAD_WIDTH, HEIGHTS } from '../../../geometry/proportions.js';
import { material, rulesFor } from '../../shared/styles.js';

const [TIP_LEFT, TIP_RIGHT] = [50 - 50 * BEAD_TIP, 50 + 50 * BEAD_TIP];

// A page may have thousands of beads, so two things keep their styles cheap. Percentages and `aspect-ratio`
// size them, because container units make layout slow. And `var()` stays out of shorthands, which the browser
// would parse again for each bead.
export const beadStyles = css`
  abacus-bead {
    display: block;
    margin: 0 ${Math.round(50 * (1 - BEAD_WIDTH))}%;
    background-color: ${material('bead')};
    transition-property: transform;
    transition-duration: var(--suan-pan-duration, 140ms);
  }

  [counted] {
    background-color: ${material('counted')};
  }

  ${rulesFor(
    HEIGHTS,
    (shape, { bead, gap }) => css`
      .${shape} abacus-bead {
        aspect-ratio: ${BEAD_WIDTH} / ${bead};
      }

      .${shape} .heaven [counted],
      .${shape} .earth :not([counted]) {
        transform: translateY(${(100 * gap) / bead}%);
      }

      .${shape} .heaven .suspended {
        transform: translateY(${(50 * gap) / bead}%);
      }
    `,
  )}

  .round abacus-bead {
    border-radius: 40% / 50%;
    background-image:
      radial-gradient(30% 20% at 35% 24%, #fffc, #fff0), radial-gradient(46% 22% at 54% 88%, #fda5, #fff0),
      radial-gradient(72% 88% at 46% 36%, #0000 40%, #310b);
    box-shadow: 0 2px 3px -1px #210a;
  }

  /* The shade is a red brown. A grey one would turn a yellow bead olive. */
  .biconical abacus-bead {
    clip-path: polygon(
      ${TIP_LEFT}% 0,
      ${TIP_RIGHT}% 0,
      100% 50%,
      ${TIP_RIGHT}% 100%,
      ${TIP_LEFT}% 100%,
      0 50%
    );
    background-image:
      linear-gradient(90deg, #6104, #fff2 36%, #fff0 55%, #6104),
      linear-gradient(#fff0, #fff5 50%, #6104 50%, #6101);
  }

  /* The clear border parts beads that touch, so that they can be counted. */
  :host(.flat) abacus-bead {
    box-sizing: border-box;
    border-block: 1px solid transparent;
    background-clip: padding-box;
    background-image: none;
    box-shadow: none;
  }

  :host(.flat) .round abacus-bead {
    border-radius: 999px;
  }

  .held abacus-bead {
    transition: none !important;
    will-change: transform;
  }

  .hint {
    display: grid;
    background-color: ${material('accent')};
  }

  .hint::after {
    content: '';
    margin: 10% 30%;
    background: #fff;
    color-scheme: only light;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  .down::after {
    scale: -1;
  }

  @media (prefers-reduced-motion: reduce) {
    abacus-bead {
      transition: none;
    }
  }

  /* A PDF draws each gradient as a picture of its own, and a page of abacuses would take minutes. */
  @media print {
    .rod abacus-bead {
      background-image: none;
    }

    .round abacus-bead {
      box-shadow: inset 0 0 0 1px #2107;
    }
  }

  @media (forced-colors: active) {
    :host .rod abacus-bead {
      background: Canvas;
      box-shadow: inset 0 0 0 2px CanvasText;
      border-radius: 40% / 50%;
      clip-path: none;
    }

    :host .rod [counted] {
      background: CanvasText;
      box-shadow: inset 0 0 0 1px Canvas;
    }

    .hint::after {
      background: CanvasText;
    }

    .hint[counted]::after {
      background: Canvas;
    }
  }
`;
