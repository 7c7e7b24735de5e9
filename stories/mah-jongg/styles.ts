import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    gap: 0.5rem;
    /* The whole table stays in view, unless that would make it too small to read. */
    width: clamp(28rem, 100svh - 16rem, 46rem);
    max-width: 100%;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  button,
  select,
  input {
    box-sizing: border-box;
    height: 2.25rem;
    padding: 0 0.6rem;
    border: 1px solid light-dark(#8c8177, #847a71);
    border-radius: 0.4rem;
    color: inherit;
    background: light-dark(#faf6ee, #2a2522);
    font: inherit;
  }

  button {
    cursor: pointer;
  }

  input {
    width: 5.5rem;
  }

  .play {
    width: 4.5rem;
    border-color: transparent;
    color: #fff;
    background: #1a6648;
    font-weight: 600;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  [role='status'] {
    margin: 0;
  }
`;
