import { css } from 'lit';

/** A unit fills a phone's screen, so that the beads are as large as they can be with the button still in sight. */
export const layoutStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  :host(:fullscreen) {
    background: Canvas;
    color: CanvasText;
  }

  .holder,
  .room,
  .box {
    height: 100%;
  }

  /* This asks for the lesson's width, and gives way to a parent. What is on show has no say in it. */
  .holder::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 28em);
  }

  .holder:has(.contain)::before {
    grid-template-columns: minmax(0, 200vw);
  }

  .room {
    contain: inline-size;
  }

  .lesson {
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .lesson:has(.unit) {
    height: clamp(32em, 100svh - 1em, 48em);
  }

  .lesson .notices {
    flex: none;
    margin: 0;
    font-size: 0.85em;
  }

  /* The question reaches up between the bar's buttons. Every row but the stage has a fixed height, so nothing jumps. */
  .unit {
    --_asked: 2.5em;
    /* A small screen has none to spare. */
    --_air: clamp(0em, (100svh - 37em) / 14, 0.75em);
    display: grid;
    flex: 1;
    grid-template:
      'bar bar bar' 1.5em
      'bar bar bar' 1.25em
      'again . help' calc(var(--_asked) + var(--_air))
      'stage stage stage' minmax(0, 1fr)
      'keys keys keys' auto
      'foot foot foot' auto
      / 2.75em minmax(0, 1fr) 2.75em;
    box-sizing: border-box;
    width: 100%;
    min-height: 0;
    padding: var(--_air) 0.5em calc(0.35em + var(--_air) / 2);
    overflow: clip;
    scroll-margin: 0.5em;
  }

  .unit.long {
    --_asked: 3.75em;
  }

  .unit .bar {
    grid-area: bar;
  }

  .question {
    grid-area: 2 / 2 / 4;
    min-height: 0;
    margin-bottom: 0.25em;
  }

  .help {
    z-index: 1;
    grid-area: help;
  }

  .again {
    z-index: 1;
    grid-area: again;
  }

  .stage {
    grid-area: stage;
  }

  .stage,
  .keys {
    margin-bottom: calc(0.35em + var(--_air) / 2);
  }

  .again:has(.plain) {
    grid-area: stage;
    place-self: center;
  }

  .keys {
    display: grid;
    grid-area: keys;
    grid-template-columns: repeat(var(--_run), 1fr);
  }

  .foot {
    grid-area: foot;
  }

  /* Keys under the beads would take a third of their height, so they stand beside them. */
  .beside {
    --_keys: clamp(5.75em, 31%, 9em);
  }

  /* With no key to delete, there is only one column of beads. */
  .beside:not(:has(.keys .tool)) {
    --_keys: 42%;
  }

  .beside :is(.stage, .again:has(.plain)) {
    margin-inline-end: calc(var(--_keys) + 0.25em);
  }

  .beside .keys {
    grid-area: stage;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    grid-template: repeat(var(--_run), minmax(auto, 3.6em)) / none;
    align-content: center;
    justify-self: end;
    width: var(--_keys);
  }

  .beside .keys .tool {
    grid-area: 6 / 1 / auto / span 2;
  }

  /* Three columns need the whole width for their beads to be as tall as a fingertip. */
  @media (width < 340px) {
    .unit:not(.beside) .stage {
      margin-inline: -0.5em;
    }
  }

  /* The ratio gives it a height where the page gives the lesson none. */
  .contain {
    container-type: size;
    width: 100%;
    max-height: 100svh;
    aspect-ratio: 9 / 16;
  }

  .sideways .contain {
    max-height: calc(100svh - 1em);
  }

  .box.contain .lesson {
    height: 100cqh;
    overflow: hidden auto;
    font-size: max(1em, min(2.1cqh, 4cqw));
  }

  .contain :is(.unit, .map) {
    max-width: 30em;
    margin-inline: auto;
  }

  /* On a wide box the beads take one side, and all the rest stands beside them. */
  @container (aspect-ratio > 5 / 4) {
    .contain .unit {
      grid-template:
        'stage bar bar bar' 1.5em
        'stage bar bar bar' 1.25em
        'stage again . help' minmax(0, 1fr)
        'stage keys keys keys' auto
        'stage foot foot foot' auto
        / minmax(0, 1fr) 2.75em clamp(13.5em, 32cqw, 19em) 2.75em;
      max-width: 52em;
    }

    .contain .question {
      grid-column: 3;
      font-size: clamp(1em, 4cqh, 1.4em);
    }

    .contain .unit :is(.stage, .again:has(.plain)) {
      margin: 0.35em 0 0;
      margin-inline-end: 0.5em;
    }

    .contain .unit .keys {
      grid-area: keys;
      grid-auto-flow: row;
      grid-template: none / repeat(var(--_run), 1fr);
      width: 100%;
    }

    .contain .unit .keys .tool {
      grid-area: 1 / 6 / span 2;
    }
  }

  h2,
  h3 {
    margin: 0;
    font-size: 1.15em;
  }

  .bar {
    gap: 0;
  }

  .tool {
    width: 2.75em;
  }

  @media print {
    .lesson {
      background: none;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    .lesson :is(.bar button, .help, .again, .keys, .foot button, .pointing, .today > button) {
      display: none;
    }

    .unit,
    .stop {
      break-inside: avoid;
    }
  }
`;
