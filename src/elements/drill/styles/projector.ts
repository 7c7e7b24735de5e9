import { css } from 'lit';

/** The numbers take all the room that the teacher's one row of controls leaves. */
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

  .screen {
    display: grid;
    flex: 1 1 0;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.5em;
    min-height: 0;
  }

  .screen > * {
    container-type: size;
    display: grid;
    min-height: 0;
  }

  @container (aspect-ratio > 1) {
    .screen {
      grid-auto-flow: column;
    }

    .screen:has(.beads) {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }

  .box.contain .projector .question {
    display: block;
    margin: 0;
  }

  .projector .sum {
    border-bottom-width: 0.05em;
    font-size: max(0.8em, min((100cqh - 12px) / var(--_rows) / 1.22, 130cqw / (var(--_length) + 2)));
  }

  .projector .expression,
  .revealed p {
    font-size: max(1.1em, min(60cqh, 150cqw / var(--_length)));
  }

  .projector .flash:not(.fast) {
    font-size: min(85cqh, 150cqw / var(--_length));
  }

  .projector .cover {
    font-size: max(1em, min(6cqh, 4cqw));
  }

  .revealed p,
  .end {
    margin: auto;
    color: var(--_green);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }

  .revealed p {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .screen .end {
    container-type: normal;
    font-size: 3em;
  }

  .totals {
    overflow: auto;
  }

  .totals table {
    margin: auto;
    border-spacing: 0;
    direction: ltr;
    font-size: max(0.8em, min(100cqh / var(--_rows) / 1.25, 150cqw / var(--_length)));
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: right;
    white-space: nowrap;
  }

  .totals :is(th, td) {
    padding: 0 0.35em;
  }

  .totals td {
    border-left: 0.04em solid;
    color: var(--_blue);
  }

  .box.contain .beads suan-pan {
    position: static;
    width: 100%;
    height: 100cqh;
  }

  .desk,
  .aids,
  .place {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }

  .desk {
    flex-wrap: wrap;
    font-size: max(1rem, 0.7em);
  }

  .place {
    margin-inline-end: auto;
    white-space: nowrap;
  }

  .desk .primary {
    flex: 0 1 11em;
    font-weight: 700;
  }

  .desk [aria-pressed='true']:not(.tool) {
    border-color: currentcolor;
  }

  /* The controls keep their rows as buttons come and go, so the numbers stay where they are. */
  @container (width < 46em) {
    .aids {
      flex: 1 0 100%;
      order: -1;
      justify-content: center;
      min-height: 2.75em;
    }

    .aids button {
      flex: 0 1 auto;
    }

    .desk .primary {
      flex-grow: 1;
    }
  }
`;
