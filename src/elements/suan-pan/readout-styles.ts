import { css } from 'lit';

export const readoutStyles = css`
  .row {
    display: flex;
    padding: 0 0.5em;
    font-variant-numeric: tabular-nums;
  }

  .row div {
    position: relative;
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
    white-space: nowrap;
  }

  .digits div {
    font-size: max(14px, 0.38em);
    font-weight: 600;
    line-height: 1.4;
  }

  .digits .faint,
  .places div {
    font-weight: 400;
    opacity: 0.72;
  }

  /* More than a digit: it must not be read as part of its neighbours. */
  .digits .over {
    text-decoration: underline dotted;
    scale: 0.85;
  }

  /* The tutor turns these off while the frame holds two numbers. */
  .spoken,
  .point::after {
    display: var(--_one-number);
  }

  .point::after {
    content: '.';
    position: absolute;
    right: 0;
    translate: 50%;
  }

  .places div {
    font-size: max(8px, 0.22em);
    line-height: 1.6;
    letter-spacing: -0.03em;
  }

  slot {
    display: block;
    width: calc(100% * var(--_columns) / (var(--_columns) + 1));
    margin: auto;
    font-size: max(12px, 0.26em);
  }

  /* Long text wraps, and never widens the abacus. */
  .total,
  .notice {
    contain: inline-size;
    overflow-wrap: anywhere;
    direction: ltr;
  }

  .total {
    padding: 0 0.3em;
    font-size: 1.75em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    text-align: right;
  }

  /* A long total wraps between its groups. */
  .total span {
    display: inline-block;
  }

  .total span + span {
    margin-left: 0.22em;
  }

  .hex::after {
    content: '16';
    font-size: 0.5em;
    font-weight: 400;
    vertical-align: -0.25em;
  }

  .notice {
    margin-top: 0.3em;
    padding: 0.4em 0.7em;
    border-left: 4px solid #c2341f;
    background: #c2341f1a;
    font-size: 0.9em;
  }
`;
