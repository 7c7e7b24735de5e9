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
    max-height: 19em;
    overflow: auto;
  }

  .preview li {
    position: relative;
    flex: 1 0 auto;
    min-width: 3.2em;
    padding: 0.4em 0.7em;
    border-radius: calc(0.5 * var(--_radius));
    background: Canvas;
    color: CanvasText;
  }

  .preview li,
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
    width: 13em;
    height: 13em;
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

  .buttons > button {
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
    flex: 3 1 14em;
    width: auto;
    border-style: dashed;
    resize: none;
  }

  .inbox .button {
    flex: 1 1 auto;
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

  .register tbody :is(th, td) {
    position: relative;
    padding: 0.2em 0.3em;
    border-bottom: 1px solid var(--_line);
    font-weight: 400;
    text-align: start;
  }

  .register tbody th {
    min-width: 4em;
  }

  .register td :is(b, bdi) {
    white-space: nowrap;
  }

  .register a {
    display: block;
    padding-block: 0.5em;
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

  .marks {
    display: flex;
    flex-wrap: wrap;
    direction: ltr;
  }

  .marks > * {
    display: grid;
    place-content: center;
    box-sizing: border-box;
    width: 1.5em;
    height: 1.75em;
    min-height: 0;
    padding: 0;
  }

  .marks i {
    color: var(--_green);
    font-style: normal;
  }

  .marks button {
    border-radius: 0.35em;
    background: #c2341f padding-box;
    color: #fff;
  }

  .aside {
    position: sticky;
    top: 0.75em;
    align-self: start;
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
    background: #c98a1b;
    forced-color-adjust: none;
  }

  .work {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }

  .work suan-pan {
    --suan-pan-column-width: 2.4rem;
    min-width: 0;
  }

  .sum {
    flex: none;
    max-width: 60%;
    font-size: 1.2em;
  }
`;
