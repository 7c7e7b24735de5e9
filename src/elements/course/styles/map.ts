import { css } from 'lit';

export const mapStyles = css`
  .map {
    display: grid;
    gap: 0.35em;
    box-sizing: border-box;
    width: 100%;
    padding: 0.75em;
  }

  .today {
    display: grid;
    gap: 0.6em;
    padding: 0.7em 0.9em 0.9em;
    scroll-margin: 1.25em;
    border-radius: calc(0.9 * var(--_radius));
    background: var(--_card);
  }

  .today .bar {
    justify-content: space-between;
    gap: 0.5em;
  }

  .today .bar button {
    flex: 0 1 auto;
    line-height: 1.05;
  }

  .today .prize {
    justify-self: center;
    font-size: 4em;
  }

  .today .prize + div {
    font-weight: 700;
    text-align: center;
  }

  .today p + p {
    margin-top: 0.4em;
  }

  .today > button {
    min-height: 3.2em;
    font-size: 1.1em;
    font-weight: 700;
  }

  .path h3 {
    margin: 0.9em 0 0.2em;
  }

  .path ol {
    padding: 0.25em 0;
    list-style: none;
    position: relative;
  }

  .path ol::before {
    content: '';
    position: absolute;
    inset-block: 0;
    inset-inline-start: 1.7em;
    width: 0.2em;
    background: #c2a165;
  }

  .stop {
    position: relative;
    gap: 0.7em;
    width: 100%;
    padding: 0 0.1em;
    background: none;
    text-align: start;
    scroll-margin: 30vh;
  }

  .stop i {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.3em;
    height: 2.2em;
    border: 1px solid transparent;
    box-sizing: border-box;
    border-radius: 2em;
    background: light-dark(#e6d3b0, #6d5a48);
    color: #fff;
  }

  .stop .title {
    flex: 1;
  }

  .stop:not(.new) .title,
  .upcoming .title {
    font-weight: 700;
  }

  .started i {
    background: #dd9d82;
  }

  .upcoming i {
    background: var(--_action);
    box-shadow: 0 0 0 0.2em color-mix(in srgb, var(--_action) 30%, transparent);
  }

  .mastered i {
    background: #25834a;
  }

  .stop.due i {
    background: #a66a00;
  }

  .stop .icon {
    width: 1.1em;
    stroke-width: 3;
  }

  @media (forced-colors: active) {
    .stop {
      border: 0;
    }

    .stop i {
      border: 2px solid;
    }

    .upcoming i {
      border: 0.4em solid Highlight;
    }

    .path ol::before {
      background: CanvasText;
    }
  }
`;
