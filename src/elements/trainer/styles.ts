import { css } from 'lit';

export const trainerStyles = css`
  .bar {
    gap: 0.1em;
    min-height: 2.75em;
  }

  .position {
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }

  .position select {
    max-width: 100%;
    padding: 0 0.2em 0 0.6em;
    border-radius: calc(2 * var(--_radius));
    font-size: 0.9em;
    text-overflow: ellipsis;
  }

  .score {
    display: flex;
    gap: 0.15em;
    align-items: center;
    padding-inline: 0.3em;
    font-weight: 700;
    white-space: nowrap;
  }

  .icon.star {
    fill: var(--_gold);
    stroke: #c98a00;
    stroke-width: 1.5;
  }

  .right {
    font-size: 1.15em;
  }

  .new-level {
    font-weight: 700;
  }

  .example {
    flex: none;
    font-size: 0.85em;
    font-weight: 600;
  }

  /* The map covers the lesson, which keeps its size and its state underneath. */
  .lesson:has(.rule-map) > :not(.rule-map) {
    visibility: hidden;
  }

  .lesson > .rule-map {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    padding: 0.5em;
    overflow-y: auto;
  }

  .rule-map h2 {
    margin: 0 0.3em;
    font-size: 1.2em;
  }

  .rule-map .actions {
    margin-top: auto;
  }

  .tiles,
  .detail {
    padding: 0.5em;
    border: 1px solid var(--_button);
    border-radius: calc(0.9 * var(--_radius));
    background: var(--_card);
  }

  .detail {
    padding-inline: 0.75em;
  }

  .tiles {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2em 0.4em;
    align-items: center;
  }

  .family {
    font-size: 0.8em;
    white-space: nowrap;
  }

  .row {
    display: grid;
    grid-template-columns: repeat(9, 1fr);
    gap: 0.12em;
  }

  /* Each state has a shape of its own too: filled, dashed or bare. */
  .tile {
    position: relative;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    height: 1.8em;
    border: 2px solid transparent;
    border-radius: calc(0.45 * var(--_radius));
    background: var(--_button);
    font-size: 0.9em;
    cursor: pointer;
  }

  .ruleKnown {
    background: #1b7d45;
    color: #fff;
    font-weight: 700;
  }

  .ruleWeak {
    border: 2px dashed #6b4a00;
    background: var(--_gold);
    color: #210;
    font-weight: 700;
  }

  .tile input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }

  .tile:has(:checked) {
    outline: 2px solid var(--_blue);
  }

  .tile:has(:focus-visible) {
    z-index: 1;
    outline-width: 4px;
  }

  .key,
  .key span {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  .key {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    gap: 0 0.9em;
    margin-top: 0.3em;
    font-size: 0.8em;
  }

  .key .tile {
    width: 1.2em;
    height: 1.2em;
  }

  @container (aspect-ratio > 5 / 4) {
    .contain .lesson > .rule-map {
      display: grid;
      grid-template: auto 1fr auto / 3fr 2fr;
    }

    .contain .tiles {
      grid-area: 1 / 1 / -1;
    }

    .contain .detail {
      align-self: start;
    }
  }

  @media (forced-colors: active) {
    .tile {
      background: Canvas;
      color: CanvasText;
      forced-color-adjust: none;
    }

    .ruleKnown {
      background: CanvasText;
      color: Canvas;
    }

    .ruleWeak {
      border-color: CanvasText;
    }
  }
`;
