import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { PlaybackAction } from '../../sessions/playback.js';
import { button } from './button.js';
import { rod } from './progress-rod.js';
import { numeric } from './text.js';

export const PLAYBACK_CONTROLS = ['back', 'play', 'next', 'speed', 'scrubber'] as const;

const SPEEDS = [0.5, 1, 2, 4];

export interface PlaybackView {
  readonly step: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly lang: string;
  offers(control: (typeof PLAYBACK_CONTROLS)[number]): boolean;
  dispatch(action: PlaybackAction): void;
  setSpeed(speed: number): void;
}

export function playbackButtons({
  step,
  length,
  playing,
  lang,
  offers,
  dispatch,
}: PlaybackView): TemplateResult {
  const words = lessonMessages.in(lang);
  const toggle = playing ? 'pause' : 'play';
  const back = button({
    label: words.word('back'),
    icon: 'back',
    isIdle: step === 0,
    onClick: () => dispatch({ type: 'seek', step: step - 1 }),
  });
  const play = button({
    label: words.word(toggle),
    icon: toggle,
    look: 'primary',
    isIdle: length === 0,
    onClick: () => dispatch({ type: toggle }),
  });
  const next = button({
    label: words.word('next'),
    icon: 'next',
    isIdle: step === length,
    onClick: () => dispatch({ type: 'next' }),
  });
  return html`${offers('back') ? back : nothing}${offers('play') ? play : nothing}${offers('next') ? next : nothing}`;
}

export function timeline(view: PlaybackView): TemplateResult {
  return html`${view.offers('scrubber') ? scrubber(view) : nothing}${view.offers('speed') ? speedList(view) : nothing}`;
}

/** A native slider lies unseen over the beads. */
function scrubber({ step, length, lang, dispatch }: PlaybackView): TemplateResult {
  const words = lessonMessages.in(lang);
  const position = words.say('stepOf', { step: words.number(`${step}`), count: words.number(`${length}`) });
  return html`<div class="scrubber">
    <div class="track">
      ${rod(step, length)}
      <input
        type="range"
        lang=${words.langOf('step')}
        aria-label=${words.say('step')}
        aria-valuetext=${position}
        max=${length}
        .value=${live(`${step}`)}
        @input=${(event: Event) => dispatch({ type: 'seek', step: numberIn(event) })}
      />
    </div>
    <span class="count" aria-hidden="true">${numeric(position)}</span>
  </div>`;
}

function speedList({ speed, lang, setSpeed }: PlaybackView): TemplateResult {
  const words = lessonMessages.in(lang);
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  return html`<select
    class="speed"
    lang=${words.langOf('speed')}
    aria-label=${words.say('speed')}
    @change=${(event: Event) => setSpeed(numberIn(event))}
  >
    ${speeds.map((each) => html`<option value=${each} .selected=${each === speed} .textContent=${`${words.number(`${each}`)}×`}></option>`)}
  </select>`;
}

function numberIn({ target }: Event): number {
  return Number((target as HTMLInputElement).value);
}
