import { css, type CSSResult } from 'lit';
import { DIGITS_ROW, PLACES_ROW, type Row } from '../../../geometry/proportions.js';

/** A row's font has a least size in pixels, and a size in column widths once that is more. */
function row(
  leastSize: number,
  { size, lineHeight }: Row,
): { font: CSSResult; leastHeight: number; height: number } {
  return {
    font: css`
      font-size: max(${leastSize}px, ${size}em);
      line-height: ${lineHeight};
    `,
    leastHeight: leastSize * lineHeight,
    height: size * lineHeight,
  };
}

export const DIGITS = row(14, DIGITS_ROW);
export const PLACES = row(12, PLACES_ROW);

/** Pixels by which every other place label is lowered, where the columns are too narrow for them side by side. */
export const PLACES_STAGGER = 13;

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
    ${DIGITS.font}
    font-weight: 600;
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

  .point::after {
    content: attr(data-point);
    position: absolute;
    right: 0;
    translate: 50%;
  }

  .places div {
    ${PLACES.font}
    container-type: inline-size;
    letter-spacing: -0.03em;
  }

  @container (width < 36px) {
    .places :nth-last-child(even) span {
      margin-top: ${PLACES_STAGGER}px;
    }
  }

  slot {
    display: block;
    width: calc(100% * var(--_columns) / (var(--_columns) + 1));
    margin: auto;
    font-size: max(12px, 0.26em);
  }

  /* Here the frame's size depends on the legend's, so the legend's must not depend on the frame's. */
  .fitted slot {
    font-size: 0.875rem;
  }

  /* A long total wraps, and never widens the abacus. */
  .total {
    contain: inline-size;
    overflow-wrap: anywhere;
    direction: ltr;
    min-height: 1.3em;
    padding: 0 0.3em;
    font-size: 1.75em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    text-align: right;
  }

  /* It is isolated, because a right-to-left caption would reorder the groups after it. */
  .total small {
    unicode-bidi: isolate;
    margin-right: 0.5em;
    font-size: 0.5em;
    font-weight: 400;
    line-height: 1;
  }

  .fitted .total {
    text-align: center;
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

  /*
   * It lies over the top of the frame. One that took room would move a button from under a click, and one outside
   * the abacus could be cut off by a box around it.
   */
  .notice {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    box-sizing: border-box;
    width: fit-content;
    max-height: 70%;
    margin-inline: auto;
    padding: 0.35em 0.7em;
    overflow: auto;
    border: 2px solid #c2341f;
    border-radius: 0.5em;
    background: #fff4f0;
    box-shadow: 0 2px 6px #0005;
    color: #5c1408;
    font-size: 0.9em;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
`;
