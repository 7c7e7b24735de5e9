import { html, nothing, type TemplateResult } from 'lit';
import type { LessonWords } from '../../locales/lesson.js';
import type { Player } from './player.js';

const SPEEDS = [0.5, 1, 2, 4];

/** A button that has nothing to do is never `disabled`, which would drop the focus. */
export function button(text: string, press: () => unknown, idle = false, primary = false): TemplateResult {
  return html`<button
    part="button"
    class=${primary ? 'primary' : ''}
    aria-disabled=${idle}
    @click=${() => idle || press()}
  >
    ${text}
  </button>`;
}

/** Back, Next and the scrubber. Given a way to set the speed, it has that and Play too. */
export function controls(
  player: Player,
  words: LessonWords,
  setSpeed?: (speed: number) => void,
): TemplateResult {
  const { step, length, playing, speed } = player;
  const valueOf = ({ target }: Event): number => Number((target as HTMLInputElement).value);
  const toggle = (): unknown => (player.playing ? player.pause() : player.play());
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  return html`
    <div class="controls">
      ${button(words.back, () => player.seek(player.step - 1), step === 0)}
      ${setSpeed && button(playing ? words.pause : words.play, toggle, length === 0, true)}
      ${button(words.next, () => player.next(), step === length)}
      ${
        setSpeed
          ? html`<select aria-label=${words.speed} @change=${(event: Event) => setSpeed(valueOf(event))}>
              ${speeds.map((each) => html`<option value=${each} .selected=${each === speed}>${each}×</option>`)}
            </select>`
          : nothing
      }
      <div class="scrubber">
        <input
          type="range"
          aria-label=${words.step}
          aria-valuetext="${step} / ${length}"
          max=${length}
          .value=${`${step}`}
          @input=${(event: Event) => player.seek(valueOf(event))}
        />
        <span aria-hidden="true">${step} / ${length}</span>
      </div>
    </div>
  `;
}
