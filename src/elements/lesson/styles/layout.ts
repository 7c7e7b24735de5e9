import { css } from 'lit';

/** The rows of a lesson. They keep their heights as their text changes, so nothing jumps. */
export const layoutStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    break-inside: avoid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  :host(:fullscreen) {
    background: Canvas;
    color: CanvasText;
  }

  /* This asks for room for the words, and unlike a minimum width, gives way to the page. */
  .holder::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 28em);
  }

  .lesson {
    /* On a low screen the abacus gives way, so that the card and the buttons stay in sight. */
    --_column: var(--suan-pan-column-width, clamp(1.6rem, (100svh - var(--_rows-height)) / 7, 3.5rem));
    --_rows-height: 23em;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    box-sizing: border-box;
    padding: 0.5em;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  /* Only the abacus sets the width, so that it stays put while the words change. */
  .lesson > :not(suan-pan) {
    flex: none;
    contain: inline-size;
  }

  suan-pan {
    --suan-pan-column-width: var(--_column);
    --_least-column: 20px;
    margin-inline: auto;
  }

  /* Labels and a total take some of the abacus's height. */
  .lesson:has(.brackets, form) {
    --_rows-height: 26em;
  }

  /* Work that has labels has longer cards. */
  .lesson:has(.brackets) .card > * {
    font-size: 0.88em;
  }

  .card {
    box-sizing: border-box;
    height: 8.6em;
    overflow-y: auto;
  }

  /* A pupil who went wrong needs every word, and the beads above the card stay where they are. */
  .box:not(.contain) .card:has(.wrong-move) {
    height: auto;
    min-height: 8.6em;
  }

  /* A card has a tabindex while it scrolls. A phone shows no scrollbar, so a shade tells that there is more. */
  .card[tabindex] {
    box-shadow: inset 0 -0.7em 0.6em -0.6em color-mix(in srgb, currentcolor 45%, transparent);
  }

  .lesson .card.dense > * {
    font-size: 0.85em;
    line-height: 1.2;
  }

  .question {
    position: relative;
    container-type: inline-size;
  }

  /* The ratio gives it a height where the page gives the lesson none. */
  .contain {
    container-type: size;
    width: 100%;
    height: 100%;
    max-height: 100svh;
    aspect-ratio: 9 / 16;
  }

  .holder:has(.contain)::before {
    grid-template-columns: minmax(0, 200vw);
  }

  .holder,
  .room {
    height: 100%;
  }

  /* In a narrow column there is no room beside the frame, so even on a low screen the lesson stands upright. */
  .sideways {
    container: room / inline-size;
  }

  @container room (width < 32em) {
    .contain {
      max-height: none;
    }
  }

  .contain .lesson {
    height: 100cqh;
    font-size: max(1em, min(2.3cqh, 4cqw));
  }

  .contain suan-pan {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }

  /* On a wide box the frame takes one side, and all the rest stands beside it. */
  @container (aspect-ratio > 5 / 4) {
    .contain .lesson {
      --_side: clamp(19em, 36cqw, 21em);
      padding-inline-start: calc(100cqw - var(--_side));
      font-size: max(1em, min(3.3cqh, 1.9cqw));
    }

    .contain suan-pan {
      position: absolute;
      inset-block-start: 0.5em;
      inset-inline-start: 0.5em;
      width: calc(100cqw - var(--_side) - 1.2em);
      height: calc(100cqh - 1em);
    }

    .contain .lesson > .card {
      flex: 0 1 13em;
      height: auto;
      min-height: 0;
      margin-bottom: auto;
    }

    .contain .question {
      margin-top: auto;
    }
  }

  @media print {
    .lesson {
      background: none;
    }

    .lesson .card {
      height: auto;
      background: none;
    }

    .lesson :is(.actions, .timeline, button) {
      display: none;
    }
  }
`;
