import { css } from 'lit';

export const drillStyles = css`
  .box .lesson {
    --_rows-height: calc(24em + var(--_for-signs, 0em));
  }

  .box .lesson:has(.question.short) {
    --_rows-height: calc(20em + var(--_for-signs, 0em));
  }

  .lesson:has(.signed) {
    --_for-signs: 5.5em;
  }

  .bar {
    gap: 0.2em;
    height: 2em;
  }

  .bar .rod {
    min-width: 0;
    padding-left: 0.5em;
  }

  .bar .rod:has(.counted) {
    padding-left: 1.3em;
  }

  .bar .count {
    flex: none;
    margin-inline-end: auto;
  }

  .bar .link {
    flex: none;
    min-height: 2.5em;
    margin: 0;
    padding-inline: 0.3em;
    background: none;
  }

  .bar .label {
    font-size: 0.85em;
  }

  .rod .answered {
    background-color: var(--_red);
  }

  .rod .right {
    background-color: #22844a;
  }

  .rod .wrong {
    border: 0.13em solid #8a7866;
    background: Canvas;
    box-shadow: none;
  }

  .clock {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .lesson > .question {
    display: block;
    container: question / size;
    --_height: clamp(6.5em, var(--_most-rows) * 1.75em + 0.5em, var(--_tallest, 13em));
    height: var(--_height);
  }

  /* Work that has labels under the frame is asked in one line, which can spare their height. */
  .box.none .question.labelled {
    height: max(3.5em, var(--_height) - 3em);
  }

  /* On a low screen the problem and the keys give way, so that they stay in sight together. */
  .lesson:has(.keypad) {
    --_tallest: clamp(11em, 100svh - 26em, 13em);
  }

  .asked {
    position: relative;
    display: grid;
    height: 100%;
    overflow: auto;
  }

  /* Margins centre it, and unlike alignment, leave the top of a long sum where it can be scrolled to. */
  .asked > * {
    margin: auto;
  }

  /* A long sum fades out, to show that there is more below. */
  .asked[tabindex] {
    box-sizing: border-box;
    padding-bottom: 1.5em;
    mask: linear-gradient(#000 calc(100% - 1.8em), #0000);
  }

  .lesson .question.rounded {
    box-sizing: border-box;
    padding-bottom: 1.5em;
  }

  .box.none .question.labelled.rounded {
    height: max(5em, var(--_height) - 3em);
  }

  .rounding {
    font-size: 0.9em;
    line-height: 1.3;
    text-align: center;
  }

  /* A row of buttons, of which one is on. */
  .choices {
    display: flex;
    flex: none;
    gap: 0.25em;
  }

  .choices button {
    flex: 1 1 auto;
    min-width: min-content;
    min-height: 2.6em;
    padding: 0 0.4em;
    border-radius: calc(0.6 * var(--_radius));
    font-size: 0.85em;
    line-height: 1.1;
  }

  .choices .label {
    overflow-wrap: normal;
  }

  .choices button[aria-pressed='true'] {
    background: color-mix(in srgb, var(--_action) 16%, transparent);
    box-shadow: inset 0 0 0 2px var(--_action);
  }

  .sections {
    flex: 0 1 8.5em;
    margin-inline-end: 0.2em;
  }

  .sections button {
    position: relative;
    min-width: 24px;
    height: 2em;
    min-height: 0;
    padding: 0;
    font-size: 1em;
  }

  .sections button::before {
    content: attr(data-sign);
    font-size: 1.3em;
    font-weight: 700;
  }

  .cover {
    text-align: center;
  }

  .title {
    font-size: 1.4em;
    font-weight: 700;
    line-height: 1.2;
  }

  .turns {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3em;
    justify-content: center;
    font-size: 0.85em;
  }

  .lesson[inert] {
    opacity: 0.5;
  }

  .sum,
  .flash {
    direction: ltr;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }

  .sum {
    padding-inline: 1em 0.3em;
    border-bottom: 2px solid;
    font-size: clamp(0.8em, min((100cqh - 4px) / var(--_rows) / 1.2, 130cqw / (var(--_length) + 2)), 3em);
    line-height: 1.18;
    text-align: right;
  }

  /* Letters are not as wide as digits in most fonts, and would put the places out of line. */
  .sum .hex {
    font-family: ui-monospace, monospace;
  }

  .sum mark {
    display: inline-block;
  }

  .flash {
    font-size: min(70cqh, 140cqw / var(--_length));
    line-height: 1.1;
  }

  /* Within 240 × 90 px at any size of screen, however wide the page's digits are drawn. */
  .flash.fast {
    font-size: min(70cqh, 64px, 310px / var(--_length));
  }

  .sign {
    font-size: 40cqh;
    font-weight: 700;
    line-height: 1;
    opacity: 0.6;
  }

  .countdown {
    font-size: min(24cqh, 16cqw);
  }

  .picture svg {
    display: block;
    width: 100cqw;
    height: 100cqh;
  }

  .lesson > .card {
    position: relative;
    display: flex;
    gap: 0 0.6em;
    height: 3.9em;
    padding-block: 0.25em;
  }

  .lesson > .card.signed,
  .box.contain .lesson > .card.signed {
    height: 5.9em;
  }

  .card:has(.choices) {
    flex-direction: column;
    align-items: stretch;
    padding-inline: 0.4em;
    text-align: center;
  }

  .card:has(.choices) .message {
    flex: none;
  }

  .reading b {
    margin-inline-start: 0.3em;
    font-size: 1.2em;
    font-variant-numeric: tabular-nums;
  }

  .card > * {
    margin-block: auto;
  }

  .card .message {
    flex: 1;
    gap: 0;
  }

  .card #problem:not(.refusal) {
    position: absolute;
  }

  .refusal {
    font-size: 0.85em;
    line-height: 1.2;
    font-weight: 600;
  }

  /* Without the box, "Set 432" and "+3" would read as one sum. */
  .card .formula {
    display: inline-block;
    margin-inline-start: 0.5em;
    padding: 0 0.4em;
    border-radius: 0.35em;
    outline: 1px solid;
    outline-offset: -1px;
    font-size: 1em;
  }

  .extra-time {
    display: grid;
    flex: none;
    font-size: 0.85em;
    text-align: center;
  }

  .extra-time select {
    min-height: 2.3em;
  }

  .lesson > .actions {
    height: 3.4em;
  }

  .contain .lesson > .question {
    flex: calc(min(var(--_most-rows), 10) / 10 + 0.1) 1 0;
    height: auto;
    min-height: 5em;
    margin: 0;
  }

  .box.contain .lesson > .card {
    flex: none;
    height: 3.9em;
    margin: 0;
  }

  /* Once the set has begun, the problem needs the height more. */
  .contain .notices:not([data-phase='ready']) {
    max-height: 3.9em;
  }

  .contain .lesson > .notices {
    flex-shrink: 1;
  }

  @container (aspect-ratio > 5 / 4) {
    /* The abacus has its own side, so the problem has all the height that is left. */
    .contain .lesson > .question {
      flex-grow: 1;
    }

    /* With no abacus, the problem takes that side. */
    .contain .lesson:has(.keypad) > .question {
      position: absolute;
      inset-block-start: 0.5em;
      inset-inline-start: 0.5em;
      width: calc(100cqw - var(--_side) - 1.2em);
      height: calc(100cqh - 1em);
    }
  }

  /* The 15 columns of the longest quotient need the whole width of the narrowest phone. */
  @media (width < 336px) {
    .lesson > .question.rounded ~ suan-pan {
      width: calc(100% + 1em);
      max-width: none;
      margin-inline: -0.5em;
    }
  }

  @media (forced-colors: active) {
    .rod i.right,
    .rod i.answered {
      background: CanvasText;
    }

    .choices button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }

    .rod i.wrong {
      border-style: dotted;
    }
  }
`;
