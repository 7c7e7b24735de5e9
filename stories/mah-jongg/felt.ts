import { css, html } from 'lit';
import { drawFace } from './faces.js';
import { SET } from './tiles.js';

/** What lies on the table. Lit draws it once, and from then on only the deal and the reader move a tile. */
export const felt = html`
  <svg class="markings" viewBox="-100 -100 200 200">
    <path class="racks" d="M-78 80h156v18H-78ZM80-78h18v156H80ZM-78-98h156v18H-78ZM-98-78h18v156h-18Z" />
    <circle r="16" />
    <circle r="14.8" />
    <path d="M0-3 3 0 0 3-3 0Z" />
    <text y="9">東</text>
    <text x="9">南</text>
    <text y="-9">西</text>
    <text x="-9">北</text>
  </svg>
  ${SET.map((face) => html`<div class="tile" data-name=${face.name}>${drawFace(face)}</div>`)}
`;

export const feltStyles = css`
  .table {
    --rim: clamp(3px, 1.2vw, 12px);

    position: relative;
    container-type: inline-size;
    isolation: isolate;
    aspect-ratio: 1;
    margin: var(--rim);
    border-radius: 1.5%;
    background: radial-gradient(circle at 50% 42%, #217552, #15573e 55%, #0d3d2c);
    /* The rim is no border, so that the table's box is the felt that places are measured on. */
    box-shadow:
      inset 0 0 1rem #0009,
      0 0 0 1px #c9a45c,
      0 0 0 calc(0.75 * var(--rim)) #6a3d20,
      0 0 0 var(--rim) #452612,
      0 0.3rem 1rem var(--rim) #0004;
    font-family: 'Noto Serif CJK TC', 'Songti TC', PMingLiU, serif;
    user-select: none;
    /* The colours of a tile are its meaning. */
    forced-color-adjust: none;
  }

  text {
    font-weight: 900;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .markings {
    display: block;
    fill: none;
    stroke: #e3c77f88;
    stroke-width: 0.35;

    & text {
      fill: #e3c77f;
      stroke: none;
      font-size: 7px;
    }
  }

  .racks {
    fill: #0003;
    stroke: #e3c77f33;
    stroke-linejoin: round;
  }

  .tile {
    /* The tile's own way down the screen, so that every edge shows on the same side however it is turned. */
    --x: calc(sin(var(--turn)) * 1cqw);
    --y: calc(cos(var(--turn)) * 1cqw);

    position: absolute;
    inset: 0;
    width: 5.4cqw;
    height: 7.4cqw;
    margin: auto;
    border-radius: 0.8cqw;
    background: radial-gradient(#f6c666, #de9a33);
    box-shadow:
      inset 0 0 0 max(0.2cqw, 0.8px) #7a4a10aa,
      calc(0.4 * var(--x)) calc(0.4 * var(--y)) #e4d6b2,
      calc(0.7 * var(--x)) calc(0.7 * var(--y)) #b9822f,
      calc(0.9 * var(--x)) calc(0.9 * var(--y)) 0.7cqw #0009;
    cursor: grab;
    touch-action: none;

    & svg {
      display: block;
      width: 100%;
      height: 100%;
      border-radius: inherit;
      background: radial-gradient(#fffdf4, #f5ecd3);
      box-shadow: inset 0 0 0 0.1cqw #8a744566;
      opacity: var(--face);
    }
  }
`;
