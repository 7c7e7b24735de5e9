import { html, type TemplateResult } from 'lit';
import { POINTS_PER_LEVEL, type Game } from '../../exercises/game.js';
import type { TrainerWords } from '../../locales/trainer.js';

/** The level, which the pupil can pick, or the place in a list; how far there is to go; and the score. */
export function scoreboard(
  game: Game,
  done: boolean,
  words: TrainerWords,
  pick: (level: number) => void,
): TemplateResult {
  const { list, level, round, earned, score } = game;
  const options = words.levels.map(
    (name, index) => html`<option .selected=${index + 1 === level}>${words.rank(index + 1, name)}</option>`,
  );
  const onChange = ({ target }: Event): void => pick((target as HTMLSelectElement).selectedIndex + 1);
  return html`
    <div class="controls">
      ${
        list
          ? words.question(done ? round : round + 1, list.length)
          : html`<select aria-label=${words.level} @change=${onChange}>
              ${options}
            </select>`
      }
      <div class="scrubber">
        <progress
          aria-label=${words.progress}
          max=${list?.length ?? POINTS_PER_LEVEL}
          value=${list ? round : earned}
        ></progress>
        <span>${words.points(score)}</span>
      </div>
    </div>
  `;
}
