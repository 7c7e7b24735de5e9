import { css } from 'lit';

/** The numbers take all the room that the teacher's controls leave. */
export const projectorStyles = css`
  .projector {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    padding: 0.5em;
    outline: none;
  }

  /* The problem stands over its answer, with any beads between them. */
  .screen {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }

  .screen > * {
    container-type: size;
    display: grid;
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
  }

  .screen:not(.line) > :is(.question, .totals) {
    flex-grow: 4;
  }

  .screen > .beads {
    flex-grow: 4;
  }

  .screen.line:has(.picture) > .question {
    flex-grow: 2.5;
  }

  .box.contain .screen > .question {
    display: flex;
    flex-direction: column;
    margin: 0;
  }

  .box.contain .no-sum > .question {
    display: none;
  }

  .screen .asked {
    container-type: size;
    flex: 1 1 0;
    width: 100%;
  }

  .captions p {
    font-size: max(1em, min(6.5cqh, 4.5cqw));
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  /* A sum is laid out in --_across columns of --_down rows. */
  .screen .sum,
  .totals ol {
    --_across: 1;
    --_down: var(--_rows);
    font-size: max(0.8em, min((100cqh - 12px) / var(--_down) / 1.22, 100cqw / var(--_across) / var(--_ems)));
  }

  .screen .sum {
    --_ems: (var(--_length) * 0.7 + 1.2);
    padding-inline: 0.3em;
    border-bottom-width: 0.05em;
  }

  .screen .rows,
  .totals ol {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--_down), auto);
    column-gap: 1.5em;
  }

  @container (aspect-ratio > 1) {
    .screen.upright {
      flex-direction: row;
    }

    .screen.upright > .question {
      flex-grow: 1;
    }

    .screen.upright > .totals {
      flex-grow: 2;
    }

    .screen.long :is(.sum, ol) {
      --_across: var(--_long-columns);
      --_down: var(--_long-depth);
    }

    .screen.upright:has(.beads) {
      display: grid;
      grid-template: minmax(0, 3fr) minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2fr);
    }

    .screen:has(.beads) > .question {
      grid-row: span 2;
    }
  }

  .screen .expression {
    font-size: max(1.1em, min(60cqh, 150cqw / var(--_length)));
  }

  .screen .flash:not(.fast) {
    font-size: min(85cqh, 140cqw / var(--_length));
  }

  .screen .cover {
    font-size: max(1em, min(8cqh, 5cqw));
  }

  .screen .sign {
    font-size: min(60cqh, 60cqw);
  }

  .awaited,
  .revealed .value,
  .screen .end {
    margin: auto;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }

  .awaited {
    font-size: min(80cqh, 35cqw);
    opacity: 0.6;
  }

  .revealed .value {
    color: var(--_green);
    font-size: min(85cqh, 135cqw / var(--_length));
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .screen .end {
    color: var(--_green);
    font-size: min(20cqh, 10cqw);
    text-wrap: balance;
  }

  .totals {
    overflow: auto;
  }

  .totals ol {
    --_ems: (var(--_length) * 1.3 + 2);
    margin: auto;
    padding: 0;
    direction: ltr;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.18;
    text-align: right;
    white-space: nowrap;
  }

  .totals .hex {
    font-family: ui-monospace, monospace;
  }

  .totals li {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .totals bdi {
    padding-inline: 0.3em;
  }

  .totals bdi:last-child {
    border-left: 0.04em solid;
    color: var(--_blue);
  }

  /* A click on the beads would give them the remote's keys. */
  .box.contain .beads suan-pan {
    position: static;
    width: 100%;
    height: 100cqh;
    pointer-events: none;
  }

  /* Each control has a cell of its own, so nothing moves as buttons come and go. */
  .desk {
    display: grid;
    grid-template: 'place aids pace tool main' 2.75em / auto minmax(0, 1fr) auto auto 12.5em;
    gap: 0.4em;
    font-size: max(1rem, 0.7em);
  }

  .aids,
  .place {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
  }

  .place {
    grid-area: place;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .aids {
    grid-area: aids;
    justify-content: end;
  }

  .aids .sections {
    margin-inline-end: auto;
  }

  .desk select {
    grid-area: pace;
  }

  /* A click on a disabled control would take the focus out of the drill. */
  .desk select:disabled {
    pointer-events: none;
  }

  .desk .tool {
    grid-area: tool;
  }

  .desk .actions {
    grid-area: main;
  }

  .desk .actions button,
  .aids button {
    flex-direction: row;
    flex-shrink: 1;
    height: 2.75em;
    padding-inline: 0.6em;
  }

  .desk .actions button {
    font-weight: 700;
  }

  .desk .label {
    font-size: 1em;
    line-height: 1.05;
  }

  .aids [aria-pressed='true'] {
    border-color: currentcolor;
  }

  @container (width < 63em) {
    .place .rod {
      display: none;
    }
  }

  @container (width < 50em) {
    .desk {
      grid-template:
        'aids aids aids pace' 2.75em 'place tool main main' 2.75em / 4.5em auto minmax(0, 1fr)
        auto;
    }

    .aids {
      justify-content: start;
    }
  }

  @container (width < 32em) {
    .desk {
      grid-template:
        'aids aids aids' 2.75em
        'place pace tool' 2.75em
        'main main main' 2.75em / minmax(0, 1fr) auto auto;
    }

    .aids button {
      flex-grow: 1;
    }
  }
`;
