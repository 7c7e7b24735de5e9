import { css } from 'lit';
import { material } from '../../shared/styles.js';

/** Every surface is a tint over the page, and every ink is mixed with the page's own, so a dark page needs no more. */
export const themeStyles = css`
  :host {
    --_red: ${material('counted')};
    --_blue: var(--suan-pan-accent-color, color-mix(in srgb, #1668d0 72%, currentcolor));
    --_green: color-mix(in srgb, #12873f 70%, currentcolor);
    --_gold: #ffd75e;
    --_surface: var(--suan-pan-surface-color, #f5b54a14);
    --_card: var(--suan-pan-card-color, #e9a23b1a);
    /* This has a value only where the page gives a card colour. */
    --_deeper-card: color-mix(
      in srgb,
      var(--suan-pan-card-color),
      var(--suan-pan-action-color, currentcolor) 9%
    );
    --_button: var(--_deeper-card, #cf96452e);
    --_action: var(--suan-pan-action-color, var(--_red));
    --_on-action: #fff;
    --_radius: var(--suan-pan-radius, 1em);
    --_slide: var(--suan-pan-duration, 320ms);
  }

  /* White text on a dark button and black on a light one. At a luminance of 0.179 both have a contrast of 4.58. */
  @supports (color: rgb(from red r g b)) {
    :host {
      --_level: clamp(0, (0.179 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 100000, 1);
      --_on-action: color(from var(--_action) srgb-linear var(--_level) var(--_level) var(--_level) / 1);
    }
  }

  /* Korean, and Japanese as it is written for children, break at their spaces and not inside a word. */
  :lang(ja),
  :lang(ko) {
    word-break: keep-all;
  }

  p,
  ol {
    margin: 0;
  }

  /* A finger's own moves stay quick, and only those on show are slowed. */
  .moving {
    --suan-pan-duration: calc(var(--_slide) / var(--_speed, 1));
  }

  .question {
    display: grid;
    align-items: center;
    min-height: 2.7em;
  }

  /* As large as fits on one line. */
  .expression {
    font-size: clamp(1.1em, 165cqw / var(--_length), 2.15em);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }

  mark {
    border-radius: 0.18em;
    background: var(--_gold);
    box-shadow: 0 0 0 0.05em var(--_gold);
    color: #210;
  }

  .card {
    padding: 0.5em 0.75em;
    border: 1px solid var(--_button);
    border-radius: calc(0.9 * var(--_radius));
    background: var(--_card);
  }

  .flat .card {
    border-color: transparent;
  }

  .card .message {
    display: grid;
    gap: 0.15em;
  }

  .lead {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: center;
  }

  .formula {
    color: var(--_blue);
    font-size: 1.4em;
  }

  .rhyme {
    display: grid;
    line-height: 1.15;
  }

  .rhyme :last-child {
    font-size: 0.75em;
  }

  .task {
    margin-inline-end: 0.3em;
  }

  .verdict {
    font-size: 1.25em;
    font-weight: 700;
  }

  .right {
    color: var(--_green);
  }

  /* Beside Arabic digits, a dot is a zero. */
  [dir='rtl'] .dot {
    visibility: hidden;
  }

  .card .icon {
    vertical-align: -0.3em;
  }

  .notices {
    display: grid;
    gap: 0.3em;
    max-height: 35cqh;
    overflow-y: auto;
  }

  .notices:not(:has(p)) {
    margin-top: -0.35em;
  }

  .strokes {
    padding: 0;
    font-size: 0.82em;
    list-style: none;
  }

  .strokes li::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.65em;
    margin-inline-end: 0.4em;
    background: var(--_blue);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    forced-color-adjust: none;
  }

  .strokes .down::before {
    scale: -1;
  }

  .problem {
    padding: 0.3em 0.6em;
    border-inline-start: 0.25em solid #c2341f;
    border-radius: 0.3em;
    background: #c2341f1f;
  }

  .contain .legend {
    font-size: max(12px, 2.2vmin);
  }

  .legend > div {
    display: flex;
    min-height: 1.4em;
    white-space: nowrap;
  }

  .legend i {
    overflow: hidden;
  }

  .legend b {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 0;
    font-weight: 400;
    line-height: 1.1;
    text-align: center;
  }

  .legend b::before {
    content: '▲';
    font-size: 0.7em;
  }

  .legend .brackets {
    min-height: 0.5em;
    margin-top: 0.2em;
  }

  .legend div div {
    box-sizing: border-box;
    padding: 0 0.4em;
    font-weight: 600;
    text-align: center;
  }

  .brackets div {
    border: 2px solid;
    border-top: 0;
    border-radius: 0 0 0.5em 0.5em;
  }

  /* Two labels stay by the border between their columns, which is where the work is. */
  .legend div div:not(:last-child) {
    color: var(--_blue);
    text-align: right;
  }

  .legend div div + div {
    text-align: left;
  }
`;
