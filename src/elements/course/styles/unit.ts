import { css } from 'lit';

export const unitStyles = css`
  .progress {
    display: grid;
    flex: 1;
    justify-items: center;
    min-width: 0;
    font-size: 0.85em;
  }

  .progress small {
    font-size: 0.9em;
    line-height: 1.1;
  }

  .question {
    flex: none;
    align-content: center;
    justify-items: center;
    min-height: 4.1em;
    container-type: inline-size;
    text-align: center;
  }

  .question h2 {
    font-size: 1.4em;
  }

  .expression {
    font-size: clamp(1.15em, 165cqw / var(--_length, 14), 2.5em);
    line-height: 1.05;
  }

  .formula {
    font-size: 1.1em;
    font-weight: 700;
  }

  .line {
    display: flex;
    gap: 0.5em;
    align-items: center;
    direction: ltr;
  }

  .flashing .expression {
    font-size: 3.2em;
  }

  /* The box keeps the focus while rows are flashed in its place. */
  .flashing .keypad {
    position: absolute;
    opacity: 0;
  }

  .keypad input {
    box-sizing: border-box;
    width: 2.3em;
    height: 1.45em;
    padding: 0;
    border: 2px solid color-mix(in srgb, currentcolor 45%, transparent);
    border-radius: calc(0.35 * var(--_radius));
    background: none;
    color: inherit;
    font: inherit;
    font-size: 2.2em;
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
    margin-top: 0.2em;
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
    width: 1em;
  }

  .counters :nth-child(6) {
    margin-left: 0.7em;
  }

  .stage {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    container-type: size;
    display: grid;
    place-items: center;
    overflow: clip;
  }

  .stage > :not(.celebration) {
    grid-area: 1 / 1;
  }

  /* Here 1em is the width of a column, as it is inside the abacus, so the hand is placed with no measuring. */
  .board {
    position: relative;
    width: calc(1em * var(--_across));
    height: calc(1em * var(--_height));
    font-size: min(100cqw / var(--_across), 100cqh / var(--_height));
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

  .board:is(.dots, .star, .nothing) suan-pan {
    visibility: hidden;
  }

  .board.nothing {
    box-sizing: border-box;
    border: 3px dashed color-mix(in srgb, currentcolor 25%, transparent);
    border-radius: 0.3em;
    background: var(--_card);
  }

  .again {
    z-index: 1;
    align-self: end;
    justify-self: end;
  }

  .nothing ~ .again {
    place-self: center;
  }

  .again button {
    flex-direction: column;
    max-width: 5.5em;
    padding: 0.3em 0.5em;
  }

  .hand {
    position: absolute;
    z-index: 2;
    width: 1em;
    height: 1em;
    pointer-events: none;
  }

  .hand svg {
    display: block;
    overflow: visible;
    opacity: 0.88;
    fill: none;
    stroke-linecap: round;
  }

  .hand path {
    stroke-width: 9.5;
  }

  .hand path.edge {
    stroke: #3a2a20;
    stroke-width: 11.5;
  }

  .hand path.skin {
    stroke: #fff;
  }

  .hand path.wrist {
    stroke-width: 26;
  }

  .hand path.wrist.edge {
    stroke-width: 28;
  }

  .hand circle.edge {
    fill: #3a2a20;
  }

  .hand circle.skin {
    fill: #fff;
  }

  .nail {
    fill: #f3c9bd;
  }

  .hand.moved {
    translate: 0 var(--_travel);
  }

  .stage > .dots {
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

  .prize .icon {
    width: min(55cqw, 60cqh);
    height: auto;
    fill: var(--_gold);
    stroke: #e0a010;
    stroke-width: 0.8;
  }

  .keys {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--_across), 1fr);
    gap: 0.3em;
    direction: ltr;
  }

  .keys button {
    min-height: 2em;
    margin: 0;
    padding: 0;
    border-radius: calc(0.5 * var(--_radius));
    font-size: 1.45em;
    font-weight: 700;
  }

  /* Delete stands beside both rows of digits. */
  .keys:has(.tool) {
    grid-template-columns: repeat(6, 1fr);
    gap: 0.15em;
  }

  .keys .tool {
    grid-area: 1 / 6 / 3;
    width: auto;
    background-color: var(--_button);
  }

  .keys .link {
    background-color: var(--_gold);
    color: #210;
  }

  .foot {
    display: flex;
    flex: none;
    gap: 0.4em;
    height: 4.6em;
  }

  .card {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    padding: 0.2em 0.6em;
    overflow-y: auto;
    text-align: center;
  }

  .card p {
    font-size: 1.1em;
    line-height: 1.15;
  }

  .card.dense p {
    font-size: 0.85em;
  }

  .card.right p {
    font-weight: 700;
  }

  .foot button {
    flex-direction: column;
    width: 4.6em;
    padding: 0 0.15em;
  }

  .foot .icon {
    width: 2em;
    height: 2em;
  }

  .foot .label {
    font-size: 0.8em;
    line-height: 1.05;
  }

  .due button {
    box-shadow: 0 0 0 0.25em var(--_gold);
  }

  @media (prefers-reduced-motion: no-preference) {
    .hand.moved {
      transition: translate 600ms;
    }

    /* It stops by itself, and then waits on the bead. */
    .hand.repeats {
      animation: stroke 1.6s 3;
    }

    .due button {
      animation: nudge 0.8s 4;
    }
  }

  @keyframes stroke {
    25% {
      translate: 0 0;
    }

    65%,
    80% {
      translate: 0 var(--_travel);
      opacity: 1;
    }

    to {
      translate: 0 var(--_travel);
      opacity: 0;
    }
  }

  @keyframes nudge {
    50% {
      scale: 1.08;
    }
  }
`;
