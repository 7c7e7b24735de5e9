import { css } from 'lit';

export const controlStyles = css`
  form,
  .controls,
  .scrubber {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    margin: 0.4em 0;
  }

  button,
  select,
  form input {
    box-sizing: border-box;
    max-width: 100%;
    min-height: 44px;
    padding: 0 0.7em;
    border: 1px solid var(--_line);
    border-radius: 0.5em;
    background: var(--_paper);
    color: inherit;
    font: inherit;
  }

  option {
    background: Canvas;
    color: CanvasText;
  }

  button {
    cursor: pointer;
    touch-action: manipulation;
  }

  .primary {
    min-width: 4.4em;
    border-color: transparent;
    background: var(--_red);
    color: #fff;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  :focus-visible {
    outline: 3px solid var(--_blue);
    outline-offset: 1px;
  }

  input {
    flex: 1;
    width: 5em;
    min-height: 28px;
    direction: ltr;
  }

  .scrubber {
    flex: 1 1 10em;
    margin: 0;
    font-variant-numeric: tabular-nums;
    direction: ltr;
  }

  /* The bar keeps its length as the count gains digits. */
  .scrubber span {
    min-width: 3.6em;
    text-align: right;
  }
`;
