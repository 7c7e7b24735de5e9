import { css } from 'lit';

/** A percentage of padding or margin is one of the width, which makes it a length in column widths. */
export const columnStyles = css`
  :host {
    display: inline-block;
    position: relative;
    width: var(--suan-pan-column-width, 3.5rem);
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }

  [data-frame] {
    background:
      linear-gradient(90deg, #0007, #fff6 42%, #0007) center / 10% no-repeat,
      linear-gradient(var(--suan-pan-rod-color, #c2a165) 0 0) center / 10% no-repeat;
  }

  .heaven,
  .earth {
    padding-bottom: calc(100% * var(--_gap));
  }

  :host(:not([disabled])) div {
    touch-action: none;
    cursor: pointer;
  }

  /* The column's own piece of the beam, seen when it stands alone. */
  .earth::before {
    content: '';
    display: block;
    padding-bottom: calc(100% * var(--_beam));
    background: var(--suan-pan-frame-color, #5b2015);
  }

  i {
    position: absolute;
    bottom: 0;
    left: 0;
  }

  .along {
    margin-bottom: calc(100% * var(--_gap));
  }

  .across {
    left: 100%;
  }

  @media (forced-colors: active) {
    [data-frame] {
      background: linear-gradient(CanvasText 0 0) center / 10% no-repeat;
    }

    .earth::before {
      background: CanvasText;
    }
  }
`;
