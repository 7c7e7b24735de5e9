import { css } from 'lit';

/** The header, the room for a page, and the controls that every page uses. */
export const shellStyles = css`
  :host {
    display: block;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  .school {
    --_line: color-mix(in srgb, currentcolor 14%, transparent);
    container: school / inline-size;
    display: flex;
    flex-direction: column;
    min-height: 100svh;
    background: var(--_surface);
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 2.75em;
    padding-inline: 0.75em 0;
    border-bottom: 1px solid var(--_line);
    white-space: nowrap;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  header a {
    display: flex;
    gap: 0.35em;
    align-items: center;
    height: 2.75em;
  }

  header .icon {
    flex: none;
  }

  header :focus-visible {
    outline-offset: -3px;
  }

  .brand {
    min-width: 0;
    margin-inline-end: auto;
    font-weight: 700;
  }

  .who {
    flex: none;
    min-width: 2.75em;
    max-width: min(12em, 32cqw);
    padding-inline-start: 0.75em;
  }

  :is(.brand, .who) > :last-child {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .language {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 2.75em;
    height: 2.75em;
    border-radius: calc(0.6 * var(--_radius));
  }

  .language select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .language:has(:focus-visible) {
    outline: 3px solid var(--_blue);
    outline-offset: -3px;
  }

  /* On a phone, the first page is the menu. */
  nav {
    display: none;
    gap: 1.1em;
  }

  @container school (width > 58em) {
    nav {
      display: flex;
    }

    .who {
      padding-inline-start: 2em;
    }
  }

  header [aria-current] {
    color: color-mix(in srgb, var(--_action) 65%, currentcolor);
    font-weight: 700;
  }

  main {
    box-sizing: border-box;
    width: 100%;
    max-width: 69.5em;
    margin-inline: auto;
    padding: 0.75em;
  }

  /* A lesson takes the rest of the screen. */
  main:has(.lesson-box) {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 17em;
    padding: 0;
  }

  .lesson-box {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }

  .lesson-box > * {
    --suan-pan-surface-color: transparent;
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .school > .notices {
    flex: none;
    max-height: none;
    margin: 0;
    font-size: 0.85em;
  }

  /* A heading is given the focus only so that a screen reader starts there. */
  .school :is(h1, h2) {
    margin: 0;
    outline: none;
  }

  h1 {
    font-size: 1.4em;
  }

  h2 {
    font-size: 1.1em;
  }

  .narrow,
  .stack,
  .form,
  .columns > *,
  section.card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    align-content: start;
  }

  .narrow {
    max-width: 30em;
    margin-inline: auto;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em 1.5em;
  }

  @container school (width > 46em) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .card {
    padding: 0.75em;
    border-color: transparent;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
  }

  .row:not(:has(*)) {
    display: none;
  }

  .spread {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  .even > * {
    flex: 1 0 auto;
  }

  button,
  .button {
    max-width: 100%;
    font-weight: 600;
  }

  .button {
    position: relative;
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    box-sizing: border-box;
    min-height: 2.75em;
    padding: 0 0.8em;
    border: 1px solid transparent;
    border-radius: calc(0.8 * var(--_radius));
    cursor: pointer;
    text-align: center;
  }

  .button:not(.primary) {
    background-color: var(--_button);
  }

  .button:has(:focus-visible),
  .chips label:has(:focus-visible) {
    outline: 3px solid var(--_blue);
    outline-offset: 1px;
  }

  button.link {
    min-height: 2.75em;
    margin: 0;
    background: none;
  }

  form,
  form.row {
    align-items: end;
  }

  .field {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    min-width: 0;
  }

  .field > span,
  legend {
    padding: 0;
    font-size: 0.9em;
  }

  .field :is(input, textarea),
  .inbox textarea {
    box-sizing: border-box;
    width: 100%;
    min-height: 2.75em;
    padding: 0.5em 0.7em;
    border: 1px solid color-mix(in srgb, currentcolor 50%, transparent);
    border-radius: calc(0.6 * var(--_radius));
    background: none;
    color: inherit;
    font: inherit;
    direction: revert;
    unicode-bidi: revert;
  }

  /* A browser's own arrow ignores the padding. Forced colours would remove this one. */
  @media (forced-colors: none) {
    main select {
      --_arrow-side: right;
      padding-inline-end: 2em;
      background-image: conic-gradient(from -45deg at bottom, currentcolor 90deg, transparent 0);
      background-position: var(--_arrow-side) 0.8em center;
      background-repeat: no-repeat;
      background-size: 0.7em 0.35em;
      appearance: none;
    }

    [dir='rtl'] main select {
      --_arrow-side: left;
    }
  }

  /* WebKit lets the text of a long choice widen the page. */
  select {
    contain: paint;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    gap: 0.5em;
    align-items: end;
  }

  details .fields,
  .card .fields {
    grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    min-width: 0;
    margin: 0;
    padding: 0.2em 0 0;
    border: 0;
  }

  .chips label {
    position: relative;
    display: grid;
    align-items: center;
    min-height: 2.6em;
    padding: 0 0.9em;
    border: 1px solid transparent;
    border-radius: 2em;
    background: var(--_button);
  }

  .chips input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .chips label:has(:checked) {
    background: CanvasText;
    color: Canvas;
    forced-color-adjust: none;
  }

  .tick {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 2.75em;
  }

  .tick input {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    accent-color: var(--_action);
  }

  summary {
    padding-block: 0.65em;
    cursor: pointer;
  }

  .delete {
    font-size: 0.9em;
    font-weight: 400;
  }

  .delete button {
    margin-top: 0.4em;
  }

  .quiet,
  small {
    color: color-mix(in srgb, currentcolor 72%, transparent);
  }

  .told:has(span) {
    position: fixed;
    z-index: 9;
    inset: auto 1em 1em;
    width: fit-content;
    margin-inline: auto;
    padding: 0.7em 1em;
    border: 1px solid transparent;
    border-radius: calc(0.8 * var(--_radius));
    background: CanvasText;
    color: Canvas;
    forced-color-adjust: none;
    cursor: pointer;
  }

  @media print {
    .school {
      display: block;
      min-height: 0;
      background: none;
    }

    main {
      padding: 0;
    }

    .school :is(header, .told, .notices, .pupil-bar, .screen-only, .inbox, .delete, .even) {
      display: none;
    }
  }
`;
