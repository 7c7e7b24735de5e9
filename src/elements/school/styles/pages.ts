import { css } from 'lit';

export const pageStyles = css`
  .home {
    display: grid;
    gap: 1em 2em;
    align-items: center;
  }

  .home > suan-pan {
    margin-inline: auto;
  }

  .home > :last-child {
    display: grid;
    gap: 0.6em;
  }

  @container school (width > 46em) {
    .home {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      margin-top: 1.5em;
    }
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }

  .tile {
    display: grid;
    gap: 0.1em;
    align-content: start;
    padding: 0.75em;
    border: 1px solid transparent;
    border-radius: calc(0.9 * var(--_radius));
    background: var(--_button);
  }

  .tile .icon {
    width: 1.8em;
    height: 1.8em;
    color: var(--_action);
  }

  .tile > span {
    font-size: 0.85em;
  }

  .lines,
  .hardest,
  .preview {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .lines {
    max-height: 12em;
    overflow: auto;
  }

  .lines a {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75em;
    border-top: 1px solid var(--_line);
  }

  .lines small {
    flex: none;
  }

  section.cover {
    gap: 0.2em;
    padding-block: 1.5em;
    text-align: center;
  }

  .name {
    flex: 1 1 auto;
    min-height: 3.2em;
  }

  .pupil-bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 0.75em;
  }

  .pupil-bar h1 {
    overflow: hidden;
    font-size: 1em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hand-in {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    width: 100%;
  }

  .hand-in button {
    flex: 1;
  }

  .hand-in > .primary,
  .hand-in p {
    flex: 1 0 100%;
  }

  .hand-in p {
    font-size: 0.85em;
    text-align: center;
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
