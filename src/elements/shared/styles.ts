import { css } from 'lit';

export const commonStyles = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* Heard, and not seen. */
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
