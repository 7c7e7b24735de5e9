import { css } from 'lit';

export const teacherStyles = css`
  .hardest,
  .preview {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .preview {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    max-height: min(20em, 60svh);
    overflow: auto;
  }

  /* A teacher checks every entry of a list, so none is hidden. */
  .preview.list {
    max-height: none;
  }

  .preview .line-number {
    margin-bottom: auto;
    font-size: 0.75em;
    text-align: start;
  }

  .preview.list li:not(.problem) {
    grid-template-rows: 1fr;
  }

  .preview li {
    position: relative;
    box-sizing: border-box;
    max-width: 100%;
  }

  .preview li:not(.problem) {
    display: grid;
    flex: 1 0 calc(20% - 0.4em);
    align-content: end;
    padding: 0.4em 0.6em;
    border: 1px solid transparent;
    border-radius: calc(0.5 * var(--_radius));
    background: Canvas;
    color: CanvasText;
  }

  .preview li.line {
    flex-basis: 30%;
  }

  .preview li:not(.problem) {
    min-width: fit-content;
  }

  .preview .problem {
    width: 100%;
  }

  .preview suan-pan {
    --suan-pan-column-width: 1.3rem;
    justify-self: end;
    margin-bottom: 0.3em;
  }

  [role='status'].stack:not(:has(p)) {
    margin-top: -0.7em;
  }

  .formulas {
    column-gap: 1.5em;
  }

  .preview li:not(.problem),
  .sum {
    direction: ltr;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .preview b {
    display: block;
    border-top: 2px solid;
    color: var(--_green);
  }

  .sharing {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7em;
    align-items: start;
    justify-content: center;
  }

  .qr-box {
    display: grid;
    align-items: center;
    width: 12.2em;
    height: 12.2em;
    text-align: center;
  }

  .qr {
    display: block;
    width: 100%;
    border-radius: 0.5em;
  }

  [slot='corner'] {
    width: 34mm;
  }

  .buttons {
    display: flex;
    flex: 1 1 14em;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .buttons > * {
    flex: 1 1 40%;
  }

  .buttons > :is(button, a:last-of-type) {
    flex-basis: 100%;
  }

  suan-pan-worksheet {
    margin: 0.5em auto;
  }

  .inbox {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .inbox textarea {
    flex: 3 1 22em;
    width: auto;
    border-style: dashed;
    resize: none;
  }

  .inbox ::placeholder {
    color: inherit;
    opacity: 0.75;
  }

  .inbox .button {
    flex: 1 1 auto;
  }

  .reminder span {
    flex: 1 1 10em;
  }

  .reminder button span {
    flex: none;
  }

  .week select {
    font-weight: 700;
    text-overflow: ellipsis;
  }

  .week span {
    flex: none;
  }

  .register {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  .register tbody tr {
    border-top: 1px solid var(--_line);
  }

  .register tbody .earlier {
    border-top: 0;
  }

  .register tbody :is(th, td) {
    position: relative;
    padding: 0.1em 0.3em;
    font-weight: 400;
    text-align: start;
    vertical-align: baseline;
  }

  .register tbody th {
    width: 100%;
  }

  .register tbody :is(.score, .time) {
    text-align: end;
  }

  .register td.quiet {
    white-space: nowrap;
  }

  .earlier th small {
    padding-inline-start: 1em;
  }

  .record summary {
    padding-block: 0.3em;
  }

  .register td :is(b, bdi) {
    white-space: nowrap;
  }

  .register a {
    display: block;
    padding-block: 0.4em;
    text-decoration: underline var(--_line);
    text-underline-offset: 0.2em;
  }

  .register small {
    display: block;
  }

  .register .doubt {
    color: inherit;
    font-weight: 700;
  }

  /* Ten to a line, so that a problem has the same place for every pupil. */
  .marks {
    display: grid;
    grid-template-columns: repeat(10, 1.5em);
    width: max-content;
  }

  .marks > * {
    display: grid;
    place-content: center;
    box-sizing: border-box;
    height: 1.65em;
    min-height: 0;
    padding: 0;
  }

  .marks i {
    color: var(--_green);
    font-style: normal;
  }

  .marks button {
    border-width: 2px;
    border-radius: 0.45em;
    background: #c2341f padding-box;
    color: #fff;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .marks .blank {
    background-color: #6b6259;
  }

  .marks [aria-expanded='true'] {
    border-color: CanvasText;
  }

  /* Where half the page is too narrow for one line, the marks go under the name. */
  @container school (width < 30em) or (46em < width < 58em) {
    .register tbody tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto auto;
      align-items: baseline;
    }

    .register tbody th {
      width: auto;
    }

    .register .answers {
      grid-column: 1 / -1;
      padding-bottom: 0.4em;
    }
  }

  .class .upkeep {
    gap: 0.4em;
  }

  @container school (width > 46em) {
    .class .columns {
      grid-template-rows: auto 1fr;
    }

    .aside {
      position: sticky;
      top: 0.75em;
      grid-area: 1 / 2 / span 2;
      align-self: start;
      max-height: calc(100svh - 1.5em);
      overflow: auto;
    }
  }

  .hardest li,
  .hardest span {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }

  .hardest b {
    flex: 0 0 45%;
  }

  .hardest i {
    height: 0.8em;
    border-radius: 1em;
    flex: none;
    background: #c98a1b;
    forced-color-adjust: none;
  }

  .replay {
    scroll-margin-block: 0.5em;
  }

  .findings {
    display: grid;
    gap: 0.4em;
  }

  .replay [role='status'] {
    min-height: 1.35em;
  }

  .replay .actions button {
    flex-direction: row;
    height: 2.75em;
  }

  .work {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1em;
    align-items: center;
    justify-content: center;
  }

  .work suan-pan {
    /* On a phone, the buttons and the explanation must fit on the screen too. */
    --suan-pan-column-width: clamp(1.5rem, 4.2svh, 2.2rem);
    min-width: 0;
    max-width: 100%;
  }

  .sum {
    flex: none;
    max-width: 100%;
    font-size: 1.2em;
  }

  @media print {
    .class .columns {
      display: block;
    }

    .class .aside {
      position: static;
      max-height: none;
    }

    .class :is(.reminder, .upkeep, .actions, .timeline, .button) {
      display: none;
    }

    .register tr {
      break-inside: avoid;
    }
  }
`;
