import type { ReactiveController, ReactiveElement } from 'lit';
import { toAscii } from '../../model/parse.js';
import { spokenLang, spokenNumber } from '../lesson/spoken.js';
import { Voice } from '../lesson/voice.js';

/** Reads each new sentence aloud, for a pupil who cannot read it. */
export class Narrator implements ReactiveController {
  /** Whether the device could not speak when the pupil asked it to. */
  isMute = false;

  readonly #host: ReactiveElement;
  readonly #voice: Voice;
  #last?: string;
  #speaking?: AbortController;

  constructor(host: ReactiveElement, isOn: () => boolean) {
    this.#host = host;
    this.#voice = new Voice(host, isOn);
    host.addController(this);
  }

  /** It says nothing while the `turn` and the sentences stay the same. With no sentences, it falls silent. */
  follow(sentences: readonly string[], turn: unknown, page: string): void {
    const said = JSON.stringify([sentences, turn]);
    if (said === this.#last) return;
    this.#last = said;
    this.#speaking?.abort();
    if (sentences.length > 0) void this.#speak(sentences, spokenLang(page));
  }

  /** Lets the same sentences be said once more. */
  forget(): void {
    this.#last = undefined;
  }

  hostDisconnected(): void {
    this.#speaking?.abort();
  }

  async #speak(sentences: readonly string[], lang: string): Promise<void> {
    const { signal } = (this.#speaking = new AbortController());
    const lines = sentences.map((text) => ({
      text: text.replace(/\p{Nd}+/gu, (digits) => spokenNumber(toAscii(digits), lang)),
    }));
    // A browser refuses speech before the first tap, and that is no fault of the voice.
    const mayRefuse = !navigator.userActivation?.hasBeenActive;
    const isSaid = await this.#voice.speak(lines, lang, signal);
    if (signal.aborted || mayRefuse || this.isMute === !isSaid) return;
    this.isMute = !isSaid;
    this.#host.requestUpdate();
  }
}
