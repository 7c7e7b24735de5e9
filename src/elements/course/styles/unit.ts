import { css } from 'lit';
import { SHADOW } from '../../../geometry/proportions.js';

export const unitStyles = css`
  .progress {
    display: flex;
    flex: 1;
    gap: 0.5em;
    align-items: center;
    align-self: start;
    justify-content: center;
    min-width: 0;
    height: 1.9em;
    font-size: 0.8em;
  }

  .progress .rod {
    min-width: 0;
  }

  .progress small {
    margin-top: 2px;
    font-size: 0.95em;
    white-space: nowrap;
  }

  .question {
    align-content: center;
    justify-items: center;
    container-type: inline-size;
    text-align: center;
  }

  .question h2 {
    font-size: 1.3em;
    line-height: 1.1;
  }

  .expression {
    font-size: clamp(1.1em, 185cqw / var(--_length), 2.35em + var(--_air) / 2);
    line-height: 1;
  }

  /* Its line is kept while it is empty, so that the sum stays where it is. */
  .formula {
    min-height: 1lh;
    font-size: 1.05em;
    font-weight: 700;
    line-height: 1.1;
  }

  .line {
    display: flex;
    gap: 0.45em;
    align-items: center;
    direction: ltr;
  }

  .figures {
    font-size: min(15cqw, 2.4em);
    line-height: 1.05;
    white-space: nowrap;
  }

  .line > .figures:only-child {
    font-size: 2.4em;
  }

  .summed .figures {
    font-size: min(8.5cqw, 2em);
  }

  .flashing .figures {
    font-size: 3.2em;
  }

  /* The box keeps the focus while rows are flashed in its place. */
  .flashing .keypad {
    position: absolute;
    opacity: 0;
  }

  .keypad input {
    box-sizing: border-box;
    width: 2em;
    height: 1.4em;
    padding: 0;
    border: 2px solid color-mix(in srgb, currentcolor 45%, transparent);
    border-radius: calc(0.35 * var(--_radius));
    background: none;
    color: inherit;
    font: inherit;
    font-size: 2em;
    font-weight: 700;
    text-align: center;
    caret-color: transparent;
  }

  .keypad .right {
    border-color: currentcolor;
    color: var(--_green);
  }

  .counters {
    display: flex;
    gap: 0.3em;
    align-items: start;
    direction: ltr;
  }

  .counters i,
  .dots i {
    box-sizing: border-box;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--_red);
    forced-color-adjust: none;
  }

  .counters i {
    width: calc(0.9em + var(--_air) / 3);
  }

  .counters :nth-child(6) {
    margin-left: 0.7em;
  }

  .stage {
    position: relative;
    container-type: size;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
  }

  .stage > :not(.celebration) {
    grid-area: 1 / 1;
  }

  /* Here 1em is the width of a column, as it is inside the abacus, so the hand is placed with no measuring. */
  .board {
    position: relative;
    width: calc(1em * var(--_across));
    height: calc(1em * var(--_height));
    margin-bottom: -${SHADOW}em;
    font-size: min(100cqw / var(--_across), 100cqh / (var(--_height) - ${SHADOW}));
    direction: ltr;
  }

  .board suan-pan {
    width: 100%;
    height: 100%;
    font-size: 1rem;
    --suan-pan-column-width: 100vw;
  }

  .watch suan-pan {
    --suan-pan-duration: 600ms;
  }

  .board.away {
    visibility: hidden;
  }

  .curtain {
    display: grid;
    gap: 0.6em;
    place-content: center;
    place-items: center;
    box-sizing: border-box;
    width: min(100%, 16em);
    height: 100%;
    border: 3px dashed color-mix(in srgb, currentcolor 25%, transparent);
    border-radius: var(--_radius);
    background: var(--_card);
  }

  .curtain .figures {
    font-size: min(45cqw, 6em);
  }

  .curtain .icon {
    font-size: 3.5em;
    stroke-width: 1.4;
  }

  .again .plain {
    flex-direction: column;
    max-width: 8em;
    padding: 0.6em 1em;
  }

  .again .plain .icon {
    font-size: 1.6em;
  }

  .dots {
    display: grid;
    grid-template-columns: repeat(5, min(15cqw, 36cqh, 3.6em));
    gap: 0.5em;
    direction: ltr;
  }

  .dots .ring {
    border: 0.22em solid var(--_blue);
    background: none;
  }

  .dots .found {
    background: var(--_blue);
  }

  .stage .prize {
    font-size: min(45cqw, 50cqh);
  }

  .icon.star {
    display: block;
    fill: var(--_gold);
    stroke: #e0a010;
    stroke-width: 0.8;
  }

  .keys {
    gap: 0.25em;
    direction: ltr;
  }

  .keys button {
    min-height: 1.95em;
    margin: 0;
    padding: 0;
    border-radius: calc(0.5 * var(--_radius));
    font-size: 1.45em;
    font-weight: 700;
  }

  .keys .tool {
    width: auto;
    background-color: var(--_button);
  }

  .keys .link {
    background-color: var(--_gold);
    color: #210;
  }

  .foot {
    position: relative;
    display: flex;
    gap: 0.4em;
    height: 4.25em;
  }

  .card {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    padding: 0.1em 0.5em;
    overflow-y: auto;
    text-align: center;
  }

  .card p {
    font-size: 1.1em;
    line-height: 1.12;
  }

  .card.dense p {
    font-size: 0.85em;
  }

  .card.right {
    grid-auto-flow: column;
    gap: 0.4em;
    place-content: center;
    align-items: center;
    font-weight: 700;
  }

  .card.right .icon {
    width: 1.8em;
    height: 1.8em;
  }

  .foot button {
    flex-direction: column;
    width: 4.25em;
    padding: 0 0.15em;
  }

  .foot button .icon {
    width: 2em;
    height: 2em;
  }

  .foot .label {
    font-size: 0.8em;
    line-height: 1.05;
  }

  .due button {
    box-shadow: 0 0 0 0.2em var(--_gold);
  }

  @media (prefers-reduced-motion: no-preference) {
    .due button {
      animation: nudge 0.8s 4;
    }

    .curtain .figures,
    .prize {
      animation: appear 0.3s;
    }
  }

  @media (forced-colors: active) {
    .due button,
    .keys .link {
      border: 4px solid Highlight;
    }
  }

  @keyframes appear {
    from {
      scale: 0.6;
      opacity: 0;
    }
  }

  @keyframes nudge {
    50% {
      scale: 1.08;
    }
  }
`;
