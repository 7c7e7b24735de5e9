import type { ReactiveController, ReactiveElement } from 'lit';
import { toAscii } from '../../model/parse.js';
import { spokenLang, spokenNumber } from '../lesson/spoken.js';
import { Voice } from '../lesson/voice.js';

export interface Narration {
  /** It changes when the same sentences are news. */
  readonly turn: string;
  /** It is said before the sentences, but only once for each `id`. */
  readonly question?: { readonly text: string; readonly id: string };
  readonly sentences: readonly string[];
}

/** Reads each new sentence aloud, for a pupil who cannot read it. */
export class Narrator implements ReactiveController {
  /** Whether the device could not speak when the pupil asked it to. */
  isMute = false;

  readonly #host: ReactiveElement;
  readonly #voice: Voice;
  #last?: string;
  #asked?: string;
  #speaking?: AbortController;

  constructor(host: ReactiveElement, isOn: () => boolean) {
    this.#host = host;
    this.#voice = new Voice(host, isOn);
    host.addController(this);
  }

  /** Says whatever is new. With no narration, it falls silent. */
  follow(narration: Narration | undefined, pageLang: string): void {
    const { turn, question, sentences = [] } = narration ?? {};
    const said = JSON.stringify([sentences, turn]);
    if (said === this.#last) return;
    const isQuestionDue = question && question.id !== this.#asked && !sentences.includes(question.text);
    this.#last = said;
    this.#asked = question?.id;
    this.#speaking?.abort();
    const lines = isQuestionDue ? [question.text, ...sentences] : sentences;
    if (lines.length > 0) void this.#speak(lines, spokenLang(pageLang));
  }

  /** Has the sentences said at the next update, even if they are the same. */
  repeatAdvice(): void {
    this.#last = undefined;
  }

  /** Says the question and the sentences again. */
  repeatAll(): void {
    this.#last = this.#asked = undefined;
    this.#host.requestUpdate();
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
