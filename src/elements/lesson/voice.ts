// Speech that survives a browser's `speechSynthesis`: voices come late or never, and so do an utterance's events.
import type { ReactiveController, ReactiveElement } from 'lit';
import { chooseVoices } from './voice-choice.js';

/** In milliseconds. Safari drops what is spoken straight after `cancel()`, and Chromium stops at 15 seconds. */
const WAITS = {
  voices: 1500,
  afterCancel: 150,
  afterInterruption: 700,
  utterance: 1500,
  digit: 600,
  longest: 15_000,
};

/** How often a line is said again when something else, such as a screen reader, cuts it off. */
const MOST_REPEATS = 3;

/** No more than a sentence, because a browser cuts a long line short. */
export interface Line {
  readonly text: string;
  /** The silence before it, in milliseconds. */
  readonly pause?: number;
}

/** Another voice might say a line that has `failed`. One that is `refused` was not asked for by a click or a key. */
type Outcome = 'said' | 'interrupted' | 'refused' | 'failed';

/** Held while they are spoken, because an utterance that is collected fires no `end`. */
const speaking = new Set<SpeechSynthesisUtterance>();

let cancelledAt = -Infinity;

/** Reads lines aloud with the best voice that works. */
export class Voice implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isNeeded: () => boolean;
  /** Set while its voices are being followed. */
  #synthesis?: SpeechSynthesis;
  #voices: readonly SpeechSynthesisVoice[] = [];
  readonly #choices = new Map<string, readonly SpeechSynthesisVoice[]>();
  readonly #failed = new Set<SpeechSynthesisVoice>();

  /** Asking for voices starts the device's speech service, which a lesson that never speaks should not do. */
  constructor(host: ReactiveElement, isNeeded: () => boolean) {
    this.#host = host;
    this.#isNeeded = isNeeded;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#isNeeded()) this.#followVoices();
  }

  hostUpdated(): void {
    if (this.#isNeeded()) this.#followVoices();
  }

  hostDisconnected(): void {
    this.#synthesis?.removeEventListener('voiceschanged', this.#readVoices);
    this.#synthesis = undefined;
  }

  /** Tells whether every line was said. It must be called inside the user's gesture, with no pause before the first. */
  async speak(lines: readonly Line[], lang: string, signal: AbortSignal): Promise<boolean> {
    this.#followVoices();
    if (!this.#synthesis) return false;
    // Some browsers load their voices without telling.
    if (this.#voices.length === 0) this.#readVoices();
    // Speech outlives a reload, and would be heard first.
    if (this.#synthesis.speaking || this.#synthesis.pending) cancel();

    for (const { text, pause } of lines) {
      if (pause) await until(signal, pause);
      if (!(await this.#say(text, lang, signal))) return false;
    }
    return true;
  }

  async #say(text: string, lang: string, signal: AbortSignal): Promise<boolean> {
    if (this.#voices.length === 0) {
      // The first line cannot wait for the voices, because the gesture would be over.
      const outcome = await utter(text, lang, undefined, signal);
      if (this.#voices.length === 0) await until(signal, WAITS.voices, this.#synthesis, 'voiceschanged');
      if (outcome === 'said') return this.#choicesFor(lang).length > 0;
    }
    for (const voice of this.#choicesFor(lang).filter((each) => !this.#failed.has(each))) {
      const outcome = await utterWhole(text, lang, voice, signal);
      if (outcome !== 'failed') return outcome === 'said';
      this.#failed.add(voice);
    }
    // By the time that the pupil asks for speech again, any of them may work.
    this.#failed.clear();
    return false;
  }

  #choicesFor(lang: string): readonly SpeechSynthesisVoice[] {
    const key = `${lang} ${navigator.onLine}`;
    const choices = this.#choices.get(key) ?? chooseVoices(this.#voices, lang, navigator.onLine);
    this.#choices.set(key, choices);
    return choices;
  }

  #followVoices(): void {
    if (this.#synthesis || !this.#host.isConnected) return;
    this.#synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
    this.#synthesis?.addEventListener('voiceschanged', this.#readVoices);
    this.#readVoices();
  }

  readonly #readVoices = (): void => {
    this.#voices = this.#synthesis?.getVoices() ?? [];
    this.#choices.clear();
    this.#failed.clear();
  };
}

/** Says a line, and says it again if it is cut off. */
async function utterWhole(
  text: string,
  lang: string,
  voice: SpeechSynthesisVoice,
  signal: AbortSignal,
): Promise<Outcome> {
  for (let repeats = 0; ; repeats++) {
    const outcome = await utter(text, lang, voice, signal);
    if (outcome !== 'interrupted' || signal.aborted || repeats === MOST_REPEATS) return outcome;
    await until(signal, WAITS.afterInterruption);
  }
}

async function utter(
  text: string,
  lang: string,
  voice: SpeechSynthesisVoice | undefined,
  signal: AbortSignal,
): Promise<Outcome> {
  const rest = cancelledAt + WAITS.afterCancel - performance.now();
  if (rest > 0) await until(signal, rest);
  if (signal.aborted) return 'interrupted';

  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice ?? null;
  // Android goes by this, and not by the voice.
  utterance.lang = voice?.lang ?? lang;
  let hasStarted = false;
  utterance.addEventListener('start', () => (hasStarted = true));
  const expected = WAITS.utterance + WAITS.digit * (text.match(/\p{Nd}/gu)?.length ?? 0);
  const ending = until(signal, expected, utterance, 'end', 'error');
  speaking.add(utterance);
  signal.addEventListener('abort', cancel);
  speechSynthesis.speak(utterance);

  let event = await ending;
  // A slow voice is still at it. Any other has finished without saying so.
  const isSlow = !event && speechSynthesis.speaking;
  if (isSlow) event = await until(signal, WAITS.longest - expected, utterance, 'end', 'error');
  signal.removeEventListener('abort', cancel);
  speaking.delete(utterance);

  if (signal.aborted) return 'interrupted';
  if (event) return outcomeOf(event);
  if (!isSlow) return 'said';
  cancel();
  // A network voice that cannot reach its server hangs before it starts.
  return hasStarted ? 'said' : 'failed';
}

function outcomeOf(event: Event): Outcome {
  if (event.type === 'end') return 'said';
  const { error } = event as SpeechSynthesisErrorEvent;
  if (error === 'interrupted' || error === 'canceled') return 'interrupted';
  return error === 'not-allowed' ? 'refused' : 'failed';
}

function cancel(): void {
  cancelledAt = performance.now();
  speechSynthesis.cancel();
}

/** Resolves with the first of the events, or with nothing once the time is up or the signal aborts. */
function until(
  signal: AbortSignal,
  ms: number,
  target?: EventTarget,
  ...types: string[]
): Promise<Event | undefined> {
  return new Promise((resolve) => {
    const stop = (event?: Event): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      for (const type of types) target?.removeEventListener(type, stop);
      resolve(event);
    };
    const giveUp = (): void => stop();
    const timer = setTimeout(giveUp, ms);
    signal.addEventListener('abort', giveUp);
    for (const type of types) target?.addEventListener(type, stop);
    if (signal.aborted) giveUp();
  });
}
