import { css } from 'lit';

/** Percentages and `aspect-ratio` size the beads: container units on each one make layout slow. */
export const beadStyles = css`
  abacus-bead {
    display: block;
    margin: 0 4%;
    aspect-ratio: 0.92 / var(--_bead);
    box-sizing: border-box;
    border-radius: 40% / 50%;
    background:
      radial-gradient(30% 20% at 35% 24%, #fffc, #fff0),
      radial-gradient(46% 22% at 54% 88%, #ffd9a052, #ffd9a000),
      radial-gradient(72% 88% at 46% 36%, #0000 40%, #1f0800bd), var(--suan-pan-bead-color, #d2934a);
    box-shadow: 0 2px 3px -1px #2b140aaa;
    transition: transform var(--suan-pan-duration, 140ms) cubic-bezier(0.3, 0.2, 0.4, 1);
  }

  abacus-bead[counted] {
    background-color: var(--suan-pan-counted-color, #c2341f);
  }

  [rack='heaven'][counted],
  [rack='earth']:not([counted]) {
    transform: translateY(calc(100% * var(--_gap)));
  }

  [rack='heaven'][counted].suspended {
    transform: translateY(calc(50% * var(--_gap)));
  }

  .biconical abacus-bead {
    border-radius: 0;
    box-shadow: none;
    clip-path: polygon(37% 0, 63% 0, 100% 47%, 100% 53%, 63% 100%, 37% 100%, 0 53%, 0 47%);
    background-image:
      linear-gradient(90deg, #1f080066, #fff3 36%, #fff0 58%, #1f080077),
      linear-gradient(#fff0, #fff4 47%, #fff8 50%, #1f080066 53%, #1f080033);
  }

  @media (prefers-reduced-motion: reduce), print {
    abacus-bead {
      transition: none;
    }
  }

  @media (forced-colors: active) {
    .rack abacus-bead {
      background: Canvas;
      border: 2px solid CanvasText;
      border-radius: 40% / 50%;
      box-shadow: none;
      clip-path: none;
    }

    .rack abacus-bead[counted] {
      background: CanvasText;
      border-color: Canvas;
    }
  }
`;
