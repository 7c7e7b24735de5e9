import { css } from 'lit';
import { material } from '../../shared/styles.js';

export const controlStyles = css`
  form,
  .bar,
  .actions,
  .timeline,
  .scrubber {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }

  form {
    flex: 1;
    min-width: 0;
  }

  button,
  select,
  form input {
    box-sizing: border-box;
    min-width: 0;
    min-height: 2.75em;
    padding: 0 0.8em;
    /* Forced colours show this border, where they show no tint. */
    border: 1px solid transparent;
    border-radius: calc(0.8 * var(--_radius));
    background-color: var(--_button);
    color: inherit;
    font: inherit;
  }

  form input {
    flex: 1;
    width: 5em;
    border-color: color-mix(in srgb, currentcolor 45%, transparent);
    background: none;
    /* A sum in Arabic-Indic digits keeps its order as it is typed. */
    direction: ltr;
    unicode-bidi: bidi-override;
  }

  option {
    background: Canvas;
    color: CanvasText;
  }

  button,
  select {
    cursor: pointer;
    touch-action: manipulation;
  }

  button {
    display: inline-flex;
    flex: none;
    gap: 0.1em 0.3em;
    align-items: center;
    justify-content: center;
    transition: scale 80ms;
  }

  button:active:not([aria-disabled='true']) {
    scale: 0.96;
  }

  .icon {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [dir='rtl'] .icon:is(.back, .next) {
    scale: -1 1;
  }

  .actions {
    align-items: stretch;
  }

  .actions button {
    flex: 1;
    flex-direction: column;
    height: 3.4em;
    padding: 0 0.15em;
  }

  .actions .label {
    font-size: 0.85em;
    line-height: 1.05;
  }

  .primary {
    background-color: var(--_action);
    color: var(--_on-action);
  }

  .tool {
    width: 2.5em;
    padding: 0;
    background: none;
  }

  .link {
    min-height: 2em;
    margin-top: 0.25em;
    padding: 0 0.6em;
    font-weight: 600;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  :focus-visible,
  .track:has(:focus-visible) {
    outline: 3px solid var(--_blue);
    outline-offset: 1px;
  }

  .timeline {
    justify-content: center;
    height: 1.6em;
  }

  .speed {
    flex: none;
    min-height: 1.9em;
    padding: 0 0.3em;
    font-size: 0.85em;
  }

  .scrubber {
    min-width: 0;
    direction: ltr;
  }

  .track {
    position: relative;
    min-width: 0;
    border-radius: 0.5em;
  }

  .track input {
    position: absolute;
    inset: -0.4em 0;
    width: 100%;
    height: auto;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  /* The rod stays where it is as the count gains digits. */
  .count {
    min-width: 3.6em;
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  /* A bead that counts has slid to the left, and left a gap behind it. */
  .rod {
    --_resting: ${material('bead', '#e6d3b0')};
    display: flex;
    padding: 0 0.5em 0 1.3em;
    background: linear-gradient(${material('rod')} 0 0) center / 100% 0.14em no-repeat;
    direction: ltr;
    forced-color-adjust: none;
  }

  .rod i {
    box-sizing: border-box;
    width: 0.95em;
    min-width: 0;
    height: 1.3em;
    margin-inline: 0.04em;
    border-radius: 50%;
    background-color: var(--_resting);
    transition: translate 0.3s;
  }

  :where(.wood) .rod i {
    background-image: radial-gradient(35% 25% at 38% 28%, #fff9, #fff0);
    box-shadow: inset 0 -0.1em 0.15em #4203;
  }

  .flat .rod {
    --_resting: ${material('bead')};
  }

  .rod .counted {
    background-color: var(--_red);
    translate: -0.8em;
  }

  .rod .half {
    background-color: color-mix(in srgb, var(--_red) 45%, var(--_resting));
    translate: -0.4em;
  }

  @media (prefers-reduced-motion: reduce) {
    button,
    .rod i {
      transition: none;
    }
  }

  @media (forced-colors: active) {
    .rod {
      background-image: linear-gradient(CanvasText 0 0);
    }

    .rod i:nth-child(n) {
      border: 2px solid CanvasText;
      background: Canvas;
      box-shadow: none;
    }

    .rod i.counted {
      background: CanvasText;
    }
  }
`;
