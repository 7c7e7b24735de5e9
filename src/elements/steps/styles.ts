import { css } from 'lit';

export const stepsStyles = css`
  :host {
    display: block;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .question {
    container-type: inline-size;
    break-after: avoid;
  }

  /* A wide frame needs a wide card, or its beads would be specks. */
  .strip {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(12.5em, var(--_columns) * 1.6em)), 1fr));
    gap: 0.6em;
    padding: 0;
    list-style: none;
  }

  .step {
    position: relative;
    container-type: inline-size;
    break-inside: avoid;
  }

  figure {
    display: grid;
    gap: 0.4em 0.7em;
    align-content: start;
    margin: 0;
  }

  .picture svg {
    display: block;
    width: min(100%, (var(--_columns) + 1) * 2.1em);
    height: auto;
    margin-inline: auto;
    direction: ltr;
  }

  .number {
    position: absolute;
    inset-block-start: -0.35em;
    inset-inline-start: -0.1em;
    display: grid;
    place-items: center;
    min-width: 1.7em;
    height: 1.7em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_action);
    color: var(--_on-action);
    font-size: 0.85em;
    font-weight: 700;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  .numbers {
    font-size: 0.8em;
    font-weight: 600;
    text-align: center;
  }

  figcaption {
    display: grid;
    gap: 0.2em;
    align-content: start;
    font-size: 0.92em;
  }

  .strokes li::before {
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  /* On a phone, a narrow frame stands beside its caption, and the strip is half as long. */
  @container (width > 16.5em) {
    .narrow figure {
      grid-template-columns: 2fr 3fr;
    }
  }

  .line {
    --_blue: currentcolor;
  }

  .line .step {
    border-color: color-mix(in srgb, currentcolor 45%, transparent);
    background: none;
  }

  .line .number {
    border-color: #000;
    background: #fff;
    color: #000;
  }

  @media print {
    /* A dark page's pale text would print pale grey. The background is for when the page's own is printed too. */
    :host {
      background: #fff !important;
      color: #000 !important;
      color-scheme: light !important;
    }

    .strip {
      --_blue: currentcolor;

      font-size: 0.85em;
    }

    .step {
      border-color: #999;
      background: none;
    }

    /* Whatever sticks out above a card at the top of a page is printed on the page before. */
    .number {
      inset-block-start: 0.3em;
      inset-inline-start: 0.3em;
    }
  }
`;
