import { css } from 'lit';

/** A sheet is black on white on any page, as it will be on paper. */
export const worksheetStyles = css`
  :host {
    display: block;
    max-width: 50em;
    line-height: 1.35;
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
  }

  .sheet {
    --_margin: clamp(0.6em, 3%, 1.5em);
    padding: var(--_margin);
    background: #fff;
    color: #000;
  }

  /* The corner lies over the head and not in it, because the head is repeated on every page. */
  .cornered {
    position: relative;
  }

  .cornered slot {
    position: absolute;
    inset-inline-end: var(--_margin);
    display: flex;
    align-items: start;
    justify-content: end;
    width: 34mm;
    height: 34mm;
  }

  ::slotted([slot='corner']) {
    max-width: 100%;
    max-height: 100%;
  }

  .cornered .top {
    flex-flow: column;
    align-items: stretch;
    min-height: 34mm;
    margin-inline-end: calc(34mm + 1em);
  }

  .cornered .blanks {
    flex: none;
    max-width: none;
  }

  .sheet + .sheet:not(.follows) {
    margin-top: 1em;
  }

  p,
  h2,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  h2 {
    font-size: 1.4em;
  }

  h3 {
    margin: 0.7em 0 0.25em;
    font-size: 1em;
  }

  .rounding {
    margin: 0.5em 0 0.25em;
    font-size: 0.9em;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.5em;
    align-items: baseline;
  }

  .caption .rounding {
    margin-top: 0;
  }

  [data-unseen]::after {
    content: attr(data-unseen);
    visibility: hidden;
  }

  .head,
  .caption,
  .rounding,
  h2,
  h3 {
    break-inside: avoid;
    break-after: avoid;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1.5em;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.4em;
  }

  .blanks {
    display: flex;
    flex: 1 1 22em;
    flex-wrap: wrap;
    gap: 0.6em 1em;
    max-width: 30em;
    padding-top: 0.7em;
  }

  .blanks > span {
    display: flex;
    flex: 2;
    gap: 0.4em;
    white-space: nowrap;
  }

  .blanks > .name {
    flex: 4;
  }

  .blanks > span::after {
    content: '';
    flex: 1;
    min-width: 3.5em;
    border-bottom: 1px solid;
  }

  .small {
    font-size: 0.8em;
    font-weight: 400;
  }

  p.small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5em;
  }

  .blanks + .small {
    width: 100%;
  }

  h3 .small {
    margin-inline-start: 0.6em;
  }

  .seed {
    white-space: pre-wrap;
  }

  .blanks + .small .seed {
    margin-inline-start: auto;
  }

  /* Boxes are as wide as their section's longest problem needs, and at most so many stand in a row. */
  .boxes {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(min(100%, max(var(--_needed), 99.9% / var(--_most))), 1fr)
    );
    padding: 0 1px 1px 0;
  }

  .boxes + .boxes {
    margin-top: 0.8em;
  }

  /* Neighbours share a rule. */
  .boxes li {
    position: relative;
    display: flex;
    flex-direction: column;
    margin: 0 -1px -1px 0;
    border: 1px solid;
    break-inside: avoid;
  }

  .number {
    border-bottom: 1px solid;
    font-size: 0.75em;
    text-align: center;
    white-space: nowrap;
  }

  /* A child writes about a centimetre high, and wider than print. */
  .answer {
    display: flex;
    align-items: center;
    justify-content: end;
    box-sizing: border-box;
    min-height: 2.4em;
    padding: 0 0.5em;
    border-top: 2px solid;
    font-size: 1.1em;
    font-weight: 700;
    direction: ltr;
  }

  .column {
    --_needed: calc(max(var(--_text), var(--_answer)) * 1.05ch + 1.4em);
    --_most: 5;
  }

  .rows {
    flex: 1;
    padding: 0.25em 0.5em;
    font-size: 1.1em;
    text-align: right;
    direction: ltr;
  }

  /* In some fonts bold digits are wider, and would put the places out of line with the rows above. */
  .rows + .answer {
    font-weight: 400;
    white-space: nowrap;
    -webkit-text-stroke: 0.04em;
  }

  /* Letters are not as wide as digits in most fonts, and would put the places out of line. */
  .rows.hex,
  .rows.hex + .answer {
    font-family: ui-monospace, monospace;
  }

  .column:has(.hex) {
    --_needed: calc(max(var(--_text), var(--_answer)) * 0.7em + 1.4em);
  }

  .boxes.line {
    --_needed: calc(var(--_text) * 0.9ch + var(--_answer) * 1.3ch + 6em);
    --_most: 2;
  }

  .boxes.line li {
    flex-flow: row wrap;
    align-items: center;
    direction: ltr;
  }

  .boxes.line .number {
    display: grid;
    align-self: stretch;
    align-items: center;
    min-width: 2.4em;
    border-right: 1px solid;
    border-bottom: 0;
  }

  .text {
    flex: 0 1 auto;
    max-width: calc(100% - 3em);
    padding-left: 0.5em;
    font-size: 1.1em;
  }

  .boxes.line .answer {
    flex: 1 1 calc(var(--_answer) * 1ch + 1em);
    justify-content: start;
    min-height: 2.1em;
    border: 0;
  }

  .boxes:is(.read, .set) {
    --_needed: calc((var(--_columns) + 1) * 1.45em + 1em);
    --_most: 5;
  }

  .picture {
    padding: 0.5em 0.5em 0.3em;
  }

  .picture svg {
    display: block;
    width: min(100%, (var(--_columns) + 1) * 2em);
    height: auto;
    margin-inline: auto;
  }

  .read .answer {
    justify-content: center;
  }

  .given {
    margin-bottom: -0.3em;
    padding-top: 0.15em;
    font-size: 1.3em;
    font-weight: 700;
    text-align: center;
  }

  /* A section of a graded paper, and a pupil's answers, each stay on one page if they fit. */
  h3 + .boxes,
  .caption + .boxes,
  .caption + .boxes + .rounding + .boxes,
  .pupil,
  .key {
    break-inside: avoid;
  }

  .caption + .boxes + .rounding {
    break-before: avoid;
  }

  .pupil + .pupil {
    margin-top: 0.8em;
  }

  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(var(--_answer) * 1ch + 3em, 19.9%)), 1fr));
    gap: 0.1em 0;
    padding-block: 0.2em;
    border-top: 1px solid;
  }

  .answers li {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
    font-weight: 600;
    break-inside: avoid;
  }

  /* A short answer must not seem to belong to the next number. */
  .pointed {
    grid-template-columns: repeat(
      auto-fill,
      minmax(min(100%, max(var(--_answer) * 1ch + 4.5em, 19.9%)), 1fr)
    );
  }

  .pointed li > bdi {
    flex: 0 1 calc(var(--_answer) * 1ch);
    text-align: right;
    white-space: nowrap;
  }

  /* Lining up the points may put an answer nearer to the next number than to its own, so a rule parts them. */
  .pointed li {
    margin-block: -0.05em;
    padding-block: 0.05em;
    border-inline-start: 1px solid;
  }

  .answers .number {
    min-width: 1.6em;
    border: 0;
    font-weight: 400;
    text-align: end;
  }

  .answers.set {
    grid-template-columns: repeat(
      auto-fill,
      minmax(min(100%, max(var(--_columns) * 1.2em + 3.5em, 19.9%)), 1fr)
    );
  }

  .answers.set li {
    align-items: start;
  }

  .answers .picture {
    flex: 0 1 calc((var(--_columns) + 1) * 1.2em);
    padding: 0.2em 0;
  }

  .problem {
    margin-bottom: 0.4em;
    padding: 0.4em 0.7em;
    border: 2px solid #c2341f;
    background: #fff4f0;
    color: #5c1408;
  }

  /* The browser lays out the later pages of a class set, and the later boxes of a long sheet, only as they come near. */
  @media screen {
    .sheet:nth-child(n + 6) {
      content-visibility: auto;
      contain-intrinsic-block-size: auto 40em;
    }

    .boxes li:nth-child(n + 101) {
      content-visibility: auto;
      contain-intrinsic-block-size: auto 10em;
    }
  }

  @media print {
    :host {
      max-width: none;
      font-size: 11pt;
    }

    .sheet {
      --_margin: 0;
    }

    /* Only the first page needs the corner's whole height, so part of it is outside the head. */
    .cornered > .headed {
      margin-top: 10mm;
    }

    .cornered {
      display: flow-root;
    }

    .cornered .top {
      min-height: 24mm;
    }

    .sheet + .sheet:not(.follows) {
      margin-top: 0;
    }

    .screen-only {
      display: none;
    }

    /* Only a table's header is repeated from page to page. */
    .headed {
      display: table;
      width: 100%;
      table-layout: fixed;
    }

    .head {
      display: table-header-group;
    }

    /* The papers of kyu 8 to 10 then fit one page of Letter. */
    h3 {
      margin-top: 0.4em;
    }

    .rows {
      line-height: 1.25;
    }

    /* Every examination then fits two pages, and leaves about three centimetres for an answer. */
    .caption ~ .boxes.line {
      --_needed: 22em;
    }

    .caption ~ .boxes.line .text {
      font-size: 1em;
    }

    /* Ten sums, a row to read and a row to draw then fit one page of Letter, the shorter paper. */
    .read .picture svg {
      width: min(100%, (var(--_columns) + 1) * 1.5em);
    }

    .set .picture svg {
      width: min(100%, (var(--_columns) + 1) * 1.75em);
    }

    /* Above and not below, where it could spill over onto a page of its own. */
    .follows {
      padding-top: 1em;
    }

    .sheet + .copy,
    .keys,
    .new-page {
      break-before: page;
    }

    .ends-page {
      break-after: page;
    }
  }
`;
