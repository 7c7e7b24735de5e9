import { css } from 'lit';

export const summaryStyles = css`
  .lesson:has(.summary) > :not(.summary, .notices) {
    visibility: hidden;
  }

  .lesson > .summary {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.5em;
  }

  /* A notice stays in sight, above the results. */
  .lesson > .notices[data-phase='done'] {
    z-index: 1;
    order: -1;
    max-height: 3.9em;
    background: Canvas;
  }

  .lesson:has(.notices p) > .summary {
    top: 4.5em;
  }

  .score {
    position: relative;
    text-align: center;
  }

  .score h2 {
    margin: 0.2em 0 0;
    outline: none;
    font-size: 1.8em;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: center;
    font-size: 0.9em;
  }

  .chart,
  .results {
    margin: 0;
    padding: 0.4em 0.6em;
    border: 1px solid var(--_button);
    border-radius: calc(0.9 * var(--_radius));
    background: var(--_card);
  }

  .chart figcaption {
    display: flex;
    justify-content: space-between;
    font-size: 0.8em;
  }

  /* The line along the top is the longest time, which the caption gives. */
  .chart div {
    display: flex;
    align-items: end;
    justify-content: space-around;
    height: 3.5em;
    overflow: hidden;
    border-top: 1px dotted;
    border-bottom: 1px solid;
    direction: ltr;
  }

  .chart i {
    flex: 0 1 1.6em;
    box-sizing: border-box;
    min-height: 3px;
    border: 1px solid transparent;
    border-bottom: 0;
    border-radius: 0.3em 0.3em 0 0;
    background: #22844a padding-box;
    forced-color-adjust: none;
  }

  .chart .wrong {
    border: 2px solid var(--_red);
    border-bottom: 0;
    background: none;
  }

  .results {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
    text-align: end;
  }

  th,
  td {
    padding: 0.1em 0.3em;
    font-weight: 400;
  }

  thead th {
    font-size: 0.85em;
    font-weight: 600;
  }

  tr > :first-child {
    text-align: start;
    white-space: nowrap;
  }

  tr .icon {
    width: 1em;
    height: 1em;
    color: var(--_green);
    vertical-align: -0.15em;
  }

  .missed td {
    font-weight: 700;
  }

  .missed .icon {
    color: color-mix(in srgb, var(--_red) 75%, currentcolor);
  }

  .summary .actions button {
    height: auto;
    min-height: 3.4em;
    padding-block: 0.25em;
  }

  @container (aspect-ratio > 5 / 4) {
    .contain .lesson > .summary {
      display: grid;
      grid-template: 1fr auto auto / 1fr 1fr;
      align-items: center;
    }

    .contain .results {
      grid-area: 1 / 2 / -1;
      align-self: stretch;
    }
  }

  @media print {
    .lesson:has(.summary) > :not(.summary) {
      display: none;
    }

    .lesson > .summary {
      position: static;
    }

    .chart,
    .results {
      background: none;
    }

    /* A browser prints no background. */
    .chart .right {
      border-inline: 0.6em solid #22844a;
    }
  }
`;
