import { css } from 'lit';

/** Inside the stage, 1em is the width of a column. The frame adds half of one on each side. */
export const frameStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    break-inside: avoid;
  }

  .abacus {
    --_wood: var(--suan-pan-frame-color, #5b2015);
    --_metal: var(--suan-pan-metal-color, #cfa54a);
    --_accent: var(--suan-pan-accent-color, #1f74d6);
    --_top: calc(1em * (var(--_heaven, 1) * var(--_bead) + var(--_gap)));
    --_grain: repeating-linear-gradient(
      178deg,
      #0000 0 3px,
      #0002 4px,
      #0000 6px 9px,
      #fff1 10px,
      #0000 13px
    );
    position: relative;
  }

  [data-frame='2/5'] {
    --_heaven: 2;
    --_beads: 7;
  }

  [data-frame='1/4'] {
    --_beads: 5;
    --_wood: var(--suan-pan-frame-color, light-dark(#231e1c, #554a44));
  }

  /* A size container has no width of its own. This asks for the natural one, and gives way to a parent. */
  .abacus::before {
    --_natural: calc(var(--suan-pan-column-width, 3.5rem) * (var(--_columns) + 1));
    content: '';
    display: grid;
    grid-template-columns: minmax(min(var(--_natural), 8rem), var(--_natural));
  }

  /* Too many columns scroll sideways, starting from the units at the right. */
  .scroller {
    container-type: inline-size;
    overflow: auto hidden;
    scrollbar-width: thin;
    direction: rtl;
    outline: none;
  }

  .stage {
    direction: ltr;
    min-width: calc(20px * (var(--_columns) + 1));
    font-size: max(20px, 100cqw / (var(--_columns) + 1));
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .disabled {
    opacity: 0.5;
  }

  .frame {
    position: relative;
    margin-bottom: 0.16em;
    padding: 0.4em;
    border-radius: 0.16em;
    background: var(--_grain), var(--_wood);
    box-shadow:
      inset 0 0 0 1px #fff2,
      inset 0 1px 1px #fff5,
      inset 0 -2px 3px #0007,
      0 0.12em 0.1em -0.08em #2107;
    print-color-adjust: exact;
  }

  /* Brass corners: one plate, masked down to four mitred brackets. */
  .frame::before {
    --_bracket: #000 0.78em, #0000 calc(0.78em + 1px);
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: repeating-linear-gradient(135deg, #fff6, #2103 0.7em, #fff6 1.4em), var(--_metal);
    mask:
      linear-gradient(45deg, var(--_bracket)), linear-gradient(135deg, var(--_bracket)),
      linear-gradient(225deg, var(--_bracket)), linear-gradient(315deg, var(--_bracket));
  }

  [data-frame='1/4'] .frame::before {
    display: none;
  }

  .frame[tabindex] {
    cursor: move;
    touch-action: none;
  }

  .well {
    position: relative;
    background: var(--suan-pan-background, light-dark(#f3e9d6, #2a211c));
    box-shadow:
      inset 0 0.04em 0.14em #2107,
      0 0 0 1px #0006;
    cursor: default;
  }

  .sliders,
  .columns {
    display: flex;
    padding: 0 0.1em;
  }

  .sliders {
    position: absolute;
    inset: 0;
    opacity: 0;
    pointer-events: none;
  }

  /* The sliders are outside this, so every screen reader finds them. */
  .crowded .columns {
    height: calc(1em * (var(--_beads, 6) * var(--_bead) + 2 * var(--_gap) + var(--_beam)));
    content-visibility: auto;
  }

  .cell,
  input {
    flex: 1;
    min-width: 0;
  }

  .cell {
    position: relative;
  }

  .lit {
    background: var(--suan-pan-highlight-color, light-dark(#ffd75e80, #ffd75e40));
  }

  /* A column's own piece of the beam would peep out from behind the real one. */
  abacus-column {
    --suan-pan-frame-color: none;
    display: block;
    width: auto;
  }

  input {
    height: 100%;
    margin: 0;
    writing-mode: vertical-lr;
    direction: rtl;
    /* Nobody sees its track and thumb, so they need no layout. */
    content-visibility: hidden;
  }

  /* The white line keeps the ring visible on any wood or bead. */
  .frame:focus-visible,
  .well:has(:focus-visible) .stop abacus-column {
    border-radius: 0.16em;
    outline: 3px solid var(--_accent);
    outline-offset: -3px;
    box-shadow: 0 0 0 2px #fff;
  }

  .beam {
    position: absolute;
    inset: var(--_top) 0 auto;
    height: calc(1em * var(--_beam));
    background: linear-gradient(#fff3, #0000 35%, #0004), var(--_grain), var(--_wood);
    box-shadow: 0 0.03em 0.05em #0006;
    touch-action: manipulation;
  }

  .mark::after {
    content: '';
    position: absolute;
    z-index: 1;
    top: calc(var(--_top) + 0.5em * var(--_beam));
    left: 50%;
    width: max(3px, 0.11em);
    aspect-ratio: 1;
    translate: -50% -50%;
    border-radius: 50%;
    background: var(--_metal);
    pointer-events: none;
  }

  .unit::after {
    width: calc(0.62em * var(--_beam));
    rotate: 45deg;
    border-radius: 0;
    background: #fed;
  }

  @media print {
    .stage {
      min-width: 0;
      font-size: calc(100cqw / (var(--_columns) + 1));
    }
  }

  @media (forced-colors: active) {
    .frame {
      --_accent: Highlight;
      forced-color-adjust: none;
    }

    .frame,
    .beam {
      background: CanvasText;
    }

    .frame::before {
      display: none;
    }

    .well,
    .mark::after {
      background: Canvas;
      box-shadow: none;
    }

    .lit {
      background: none;
      outline: 2px dashed Highlight;
    }
  }
`;
