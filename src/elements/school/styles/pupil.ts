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
    color: var(--_action);
  }

  .tile > span {
    font-size: 0.85em;
  }

  .lines {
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
`;
