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
    margin: 0;
    outline: none;
    font-size: 1.8em;
  }

  .heading {
    font-size: 0.9em;
    font-weight: 600;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: center;
    font-size: 0.9em;
  }

  .chart {
    margin: 0.6em 0 0.2em;
  }

  .results {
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

  .attempts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.6em, 1fr));
    gap: 0.2em 0.4em;
    margin: 0 0 0.4em;
    padding-bottom: 0.4em;
    border-bottom: 1px solid var(--_button);
    font-size: 0.8em;
    font-variant-numeric: tabular-nums;
  }

  .attempts > :first-child {
    font-weight: 700;
  }

  .attempts dd {
    margin: 0;
    white-space: nowrap;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
    text-align: end;
  }

  th,
  td {
    padding: 0.15em 0.25em;
    font-weight: 400;
    vertical-align: baseline;
  }

  thead th {
    font-size: 0.8em;
    font-weight: 600;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--_button);
  }

  tr > :first-child {
    padding-inline: 0 0.4em;
    font-size: 0.8em;
    text-align: start;
    white-space: nowrap;
  }

  tr > :nth-child(2) {
    width: 100%;
    padding-inline-start: 0.4em;
    border-inline-start: 1px solid var(--_button);
    text-align: start;
  }

  td .link {
    display: flex;
    margin: 0.1em 0;
    padding-inline: 0.4em;
    font-size: 0.9em;
  }

  :is(th, dt) .icon {
    width: 1em;
    height: 1em;
    color: var(--_green);
    vertical-align: -0.15em;
  }

  .missed td:nth-child(n + 3) {
    font-weight: 700;
  }

  .missed th .icon {
    color: color-mix(in srgb, var(--_red) 75%, currentcolor);
  }

  .summary .actions button {
    height: auto;
    min-height: 3.4em;
    padding-block: 0.25em;
  }

  .others {
    display: flex;
    gap: 0.4em;
    font-size: 0.85em;
  }

  .others .link {
    flex: 1;
    min-height: 2.6em;
    margin: 0;
  }

  .comparison header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    max-height: 30%;
    overflow: auto;
  }

  .comparison header > div {
    flex: 1;
    text-align: center;
  }

  .comparison h2 {
    margin: 0.3em 0 0;
    font-size: 1.15em;
  }

  /* Side by side where there is room, and otherwise one above the other. */
  .films {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr));
    gap: 0.4em;
    min-height: 0;
  }

  .films figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0;
    padding: 0.3em;
    border-radius: calc(0.9 * var(--_radius));
    background: var(--_card);
    font-weight: 600;
    text-align: center;
  }

  .films svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .comparison .timeline {
    justify-content: center;
  }

  @container (aspect-ratio > 5 / 4) {
    .contain .lesson > .summary:not(.comparison) {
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

    .results {
      background: none;
    }

    .chart i {
      print-color-adjust: exact;
      -webkit-print-color-adjust: exact;
    }
  }

  .results td small {
    display: block;
    font-size: 0.8em;
  }
`;
