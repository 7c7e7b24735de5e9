import { css } from 'lit';

/** A unit fills a phone's screen, so that the beads are as large as they can be with the button still in sight. */
export const layoutStyles = css`
  :host {
    display: block;
    width: 28em;
    max-width: 100%;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  :host(:fullscreen) {
    background: Canvas;
    color: CanvasText;
  }

  :host(:is([fit='contain'], :fullscreen)) {
    width: auto;
  }

  .holder,
  .room,
  .box {
    height: 100%;
  }

  .lesson {
    position: relative;
    box-sizing: border-box;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .unit {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    box-sizing: border-box;
    height: clamp(32em, 100svh - 1em, 48em);
    padding: 0.25em 0.5em 0.5em;
  }

  /* The ratio gives it a height where the page gives the lesson none. */
  .contain {
    container-type: size;
    width: 100%;
    max-height: 100svh;
    aspect-ratio: 9 / 16;
  }

  .contain .lesson {
    height: 100cqh;
    overflow: hidden auto;
    font-size: max(1em, min(2.1cqh, 4cqw));
  }

  .contain .unit {
    height: 100%;
  }

  .contain :is(.unit, .map) {
    max-width: 30em;
    margin-inline: auto;
  }

  /* On a wide box the beads take one side, and all the rest stands beside them. */
  @container (aspect-ratio > 5 / 4) {
    .contain .unit {
      --_side: clamp(19em, 45cqw, 24em);
      position: relative;
      max-width: 52em;
      padding-inline-start: calc(min(100cqw, 52em) - var(--_side));
    }

    .contain .stage {
      position: absolute;
      inset-block: 0.5em;
      inset-inline: 0.5em calc(var(--_side) + 0.5em);
    }

    .contain .question {
      margin-block: auto;
    }
  }

  /* A phone that is held sideways has the width, if the tag takes it. */
  @media screen and (240px <= height <= 450px) and (width >= 560px) {
    :host {
      width: auto;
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
    }

    .lesson :is(.bar button, .keys, .foot button, .today > button) {
      display: none;
    }
  }
`;
