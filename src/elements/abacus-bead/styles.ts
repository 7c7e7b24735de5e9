import { css } from 'lit';

/** Percentages and `aspect-ratio` size the beads: container units on each one make layout slow. */
export const beadStyles = css`
  abacus-bead {
    display: grid;
    margin: 0 4%;
    aspect-ratio: 0.92 / var(--_bead);
    border-radius: 40% / 50%;
    background:
      radial-gradient(30% 20% at 35% 24%, #fffc, #fff0), radial-gradient(46% 22% at 54% 88%, #fda5, #fff0),
      radial-gradient(72% 88% at 46% 36%, #0000 40%, #210b), var(--suan-pan-bead-color, #d2934a);
    box-shadow: 0 2px 3px -1px #210a;
    transition: transform var(--suan-pan-duration, 140ms);
  }

  [counted] {
    background-color: var(--suan-pan-counted-color, #c2341f);
  }

  .heaven [counted],
  .earth :not([counted]) {
    transform: translateY(calc(100% * var(--_gap) / var(--_bead)));
  }

  .heaven .suspended {
    transform: translateY(calc(50% * var(--_gap) / var(--_bead)));
  }

  /* The animation never starts. Without one, Chromium sorts the page's layers again whenever a bead moves. */
  .held abacus-bead {
    transition: none !important;
    will-change: transform;
    animation: held 1s 1s paused;
  }

  @keyframes held {
    to {
      transform: none;
    }
  }

  [data-frame='1/4'] abacus-bead {
    border-radius: 0;
    clip-path: polygon(37% 0, 63% 0, 100% 50%, 63% 100%, 37% 100%, 0 50%);
    background-image:
      linear-gradient(90deg, #2107, #fff3 36%, #2107), linear-gradient(#fff0, #fff6 50%, #2107 50%, #2103);
  }

  .hint {
    background-color: var(--suan-pan-accent-color, #1f74d6);
  }

  .hint::after {
    content: '';
    margin: 10% 30%;
    background: #fff;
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

  /* A PDF draws each gradient as a picture of its own, and a worksheet would take minutes. */
  @media print {
    abacus-bead {
      background-image: none;
      box-shadow: inset 0 0 0 1px #2107;
    }
  }

  @media (forced-colors: active) {
    [data-frame] div abacus-bead {
      background: Canvas;
      box-shadow: inset 0 0 0 2px CanvasText;
      border-radius: 40% / 50%;
      clip-path: none;
    }

    [data-frame] div [counted] {
      background: CanvasText;
      box-shadow: inset 0 0 0 1px Canvas;
    }

    [data-frame] div .hint::after {
      background: Highlight;
    }
  }
`;
