import { css } from 'lit';

export const columnStyles = css`
  :host {
    display: inline-block;
    position: relative;
    width: var(--suan-pan-column-width, 3.5rem);
    vertical-align: top;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }

  .rod {
    position: relative;
    background:
      linear-gradient(90deg, #0007, #fff6 42%, #0006) center / 10% 100% no-repeat,
      linear-gradient(var(--suan-pan-rod-color, #c2a165) 0 0) center / 10% 100% no-repeat;
  }

  /* A percentage of padding is one of the width, which makes it a length in column widths. */
  .rack {
    padding-bottom: calc(100% * var(--_gap) * var(--_bead));
  }

  :host(:not([disabled])) .rack {
    touch-action: none;
    cursor: pointer;
  }

  /* The column's own piece of the beam, seen when it stands alone. */
  .earth::before {
    content: '';
    display: block;
    padding-top: calc(100% * var(--_beam));
    background: var(--suan-pan-frame-color, #5b2015);
  }

  i {
    position: absolute;
    top: 0;
    left: 0;
  }

  .right {
    left: 100%;
  }

  .bottom {
    top: 100%;
  }

  .hint {
    position: absolute;
    z-index: 2;
    left: 0;
    right: 0;
    margin: -1px 0;
    color: var(--suan-pan-accent-color, light-dark(#1769c4, #5aa9ff));
    border: 2px solid;
    border-radius: 12px;
    box-shadow:
      0 0 0 1px #fffd,
      inset 0 0 0 1px #fffd;
    pointer-events: none;
  }

  .hint::after {
    content: '';
    position: absolute;
    left: 22%;
    width: 56%;
    aspect-ratio: 5 / 4;
    background: currentColor;
    clip-path: polygon(32% 0, 68% 0, 68% 36%, 100% 36%, 50% 100%, 0 36%, 32% 36%);
  }

  .down::after {
    top: 100%;
  }

  .up::after {
    bottom: 100%;
    scale: 1 -1;
  }

  @media (forced-colors: active) {
    .rod {
      background: linear-gradient(CanvasText 0 0) center / 2px 100% no-repeat;
    }

    .earth::before {
      background: CanvasText;
    }

    .hint {
      color: Highlight;
    }
  }
`;
