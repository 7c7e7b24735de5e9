import { css } from 'lit';

export const pupilStyles = css`
  .welcome {
    display: grid;
    gap: 1em 2em;
    align-items: center;
  }

  .welcome > suan-pan {
    margin-inline: auto;
  }

  /* On a phone, homework that is waiting must not be below the first screen. */
  @container school (width <= 46em) {
    .welcome:has(.to-do) > suan-pan {
      max-width: 12em;
    }
  }

  .welcome > :last-child {
    display: grid;
    gap: 0.6em;
  }

  @container school (width > 46em) {
    .welcome {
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
    color: color-mix(in srgb, var(--_action) 80%, currentcolor);
  }

  .tile > span {
    font-size: 0.85em;
  }

  .lines {
    max-height: 12em;
    margin: 0;
    padding: 0;
    list-style: none;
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

  .lines.short bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lines small {
    flex: none;
  }

  .lines .to-do {
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: var(--_action);
    color: var(--_on-action);
    font-weight: 600;
  }

  .rename summary {
    font-size: 0.9em;
  }

  .files > * {
    flex: 1 1 auto;
  }

  .frames legend {
    margin-bottom: 0.3em;
    text-align: start;
    font-size: 1.1em;
    font-weight: 700;
  }

  /* On a phone held sideways, a page that scrolls is better than keys too thin to press. */
  main:has(.lesson-box.typed) {
    min-height: 24em;
  }

  .frames .chips {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    text-align: center;
  }

  .frames .chips label {
    min-height: 3.2em;
    padding-inline: 0.4em;
    border-radius: calc(0.8 * var(--_radius));
  }

  header > .home {
    flex: none;
    justify-content: center;
    width: 2.75em;
    margin-inline-start: -0.75em;
  }

  header .pupil {
    display: flex;
    min-width: 0;
    margin-inline-end: auto;
  }

  header .pupil bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  header > button {
    flex: none;
    max-width: 45%;
  }

  header > .earlier {
    max-width: 28%;
    min-height: 44px;
    padding: 0 0.5em;
    font-size: 0.75em;
    line-height: 1.1;
    white-space: normal;
  }

  header:has(.earlier) > .link {
    max-width: 24%;
    padding-inline: 0.4em;
    font-size: 0.75em;
    line-height: 1.1;
    white-space: normal;
  }

  #earlier {
    box-sizing: border-box;
    width: min(24em, 100% - 1.5em);
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    text-align: center;
    white-space: normal;
  }

  #earlier::backdrop {
    background: #0007;
  }

  #earlier .hand-in {
    margin-top: 0.75em;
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

  .hand-in > button:not(.primary) {
    flex-basis: auto;
    min-height: 44px;
    padding-inline: 0.5em;
    font-size: 0.85em;
  }

  .hand-in > .primary {
    min-height: 3.2em;
  }

  .hand-in > .primary,
  .hand-in p {
    flex: 1 0 100%;
  }

  .hand-in p {
    font-size: 0.85em;
    text-align: center;
  }
`;
