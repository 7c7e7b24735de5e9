import { css } from 'lit';

export const handStyles = css`
  .hand {
    position: absolute;
    z-index: 2;
    width: 1em;
    height: 1em;
    pointer-events: none;
  }

  .hand svg {
    display: block;
    overflow: visible;
    opacity: 0.88;
    fill: none;
    stroke-linecap: round;
  }

  .hand path {
    stroke-width: 9.5;
  }

  .hand path.edge {
    stroke: #3a2a20;
    stroke-width: 11.5;
  }

  .hand path.skin {
    stroke: #fff;
  }

  .hand path.wrist {
    stroke-width: 26;
  }

  .hand path.wrist.edge {
    stroke-width: 28;
  }

  .hand circle.edge {
    fill: #3a2a20;
  }

  .hand circle.skin {
    fill: #fff;
  }

  .nail {
    fill: #f3c9bd;
  }

  .hand.moved {
    translate: 0 var(--_travel);
  }

  /* It comes from above, where there is room, and leaves the tick in sight. */
  .hand.pointing {
    inset-block-start: 0.3em;
    inset-inline-end: 0.15em;
    font-size: 2.6em;
    transform: scale(-1);
    transform-origin: 0 0;
  }

  [dir='rtl'] .hand.pointing {
    inset-inline-end: 1.15em;
    transform: scaleY(-1);
  }

  @media (prefers-reduced-motion: no-preference) {
    .hand.moved {
      transition: translate 600ms;
    }

    /* It stops by itself, and then waits on the bead. */
    .hand.repeats {
      animation: stroke 1.6s 3;
    }

    .hand.pointing {
      animation: press 0.8s 4;
    }
  }

  @keyframes stroke {
    25% {
      translate: 0 0;
    }

    65%,
    80% {
      translate: 0 var(--_travel);
      opacity: 1;
    }

    to {
      translate: 0 var(--_travel);
      opacity: 0;
    }
  }

  @keyframes press {
    50% {
      translate: 0 -0.2em;
    }
  }
`;
