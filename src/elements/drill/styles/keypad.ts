import { css } from 'lit';

export const keypadStyles = css`
  .keypad {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.3em;
  }

  .keypad input {
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    height: 1.7em;
    border: 1px solid color-mix(in srgb, currentcolor 45%, transparent);
    border-radius: calc(0.5 * var(--_radius));
    background: none;
    color: inherit;
    font-family: inherit;
    font-size: 1.5em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    direction: ltr;
    text-align: center;
  }

  .keypad .wrong {
    text-decoration: line-through;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3em;
    direction: ltr;
  }

  /* A finger may scroll the page, but two thumbs are no pinch, and one that rests selects no text. */
  .keys,
  .keys button {
    touch-action: pan-x pan-y;
    user-select: none;
    -webkit-user-select: none;
  }

  .hex .keys {
    grid-template-columns: repeat(5, 1fr);
  }

  .keys .last {
    display: flex;
    grid-column: 1 / -1;
    gap: inherit;
  }

  .keys button {
    flex: 1;
    min-height: clamp(1.5em, (100svh - 19em) / 4, 1.85em);
    padding: 0;
    border-radius: calc(0.5 * var(--_radius));
    background-color: var(--_button);
    font-size: 1.5em;
  }

  .keys .last > :last-child {
    background-color: var(--_action);
    color: var(--_on-action);
  }

  .keys .icon {
    width: 1.1em;
    height: 1.1em;
  }

  /* The keypad needs the height more than these do. */
  .lesson > .keypad ~ .actions {
    height: 2.75em;
  }

  .keypad ~ .actions button {
    flex-direction: row;
    height: auto;
  }

  .contain .lesson > .keypad {
    flex: 1 1 0;
    min-height: 0;
  }

  .contain .keys {
    grid-auto-rows: minmax(0, 1fr);
    min-height: 0;
  }

  .contain .keys button {
    min-height: 0;
  }
`;
