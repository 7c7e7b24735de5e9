import { css } from 'lit';

export const trainerStyles = css`
  progress {
    flex: 1;
    width: 3em;
    height: 1.4em;
  }

  .actions button {
    flex: auto;
  }

  .right {
    font-size: 1.2em;
    color: color-mix(in srgb, #1a9648 65%, currentcolor);
  }

  .right::before {
    content: '✓ ';
  }

  .risen::before {
    content: '★ ';
    color: #d99a00;
  }

  @media (prefers-reduced-motion: no-preference) {
    .solved {
      animation: cheer 0.5s;
    }
  }

  @keyframes cheer {
    30% {
      translate: 0 -0.3em;
    }
  }
`;
