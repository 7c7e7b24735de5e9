// Speech that survives a browser's `speechSynthesis`: voices come late or never, and so do an utterance's events.
import { readTag } from '../../locales/tags.js';
import type { Calls } from './series.js';

/** In milliseconds. Safari drops what is spoken straight after `cancel()`, and Chromium stops at 15 seconds. */
const WAITS = { voices: 1500, afterCancel: 150, utterance: 1500, digit: 600, longest: 15_000 };

/** Held while they are spoken, because an utterance that is collected fires no `end`. */
const speaking = new Set<SpeechSynthesisUtterance>();

let cancelledAt = -Infinity;

/** Reads the calls aloud, and tells whether it could. It must be called inside the user's gesture. */
export async function speak(
  { opening, lines, lang }: Calls,
  pause: number,
  signal: AbortSignal,
): Promise<boolean> {
  const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  if (!synthesis) return false;
  const hasVoices = (): boolean => synthesis.getVoices().length > 0;
  if (hasVoices() && !voiceFor(lang)) return false;

  // Speech outlives a reload, and would be heard first.
  if (synthesis.speaking || synthesis.pending) cancel();
  // The opening cannot wait for the voices, because the gesture would be over.
  const isOpened = await say(opening, lang, signal);
  if (!hasVoices()) await until(signal, WAITS.voices, synthesis, 'voiceschanged');
  if (!isOpened || !voiceFor(lang)) return false;

  for (const [index, line] of lines.entries()) {
    await until(signal, index === 0 ? Math.min(pause, WAITS.utterance) : pause);
    if (!(await say(line, lang, signal))) return false;
  }
  return true;
}

/** One of the page's region if there is one, and otherwise any of its language. */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const localeOf = (tag: string): Intl.Locale => new Intl.Locale(readTag(tag)?.tag ?? 'qaa').maximize();
  const { language, region } = localeOf(lang);
  const voices = speechSynthesis.getVoices().filter((voice) => localeOf(voice.lang).language === language);
  return voices.find((voice) => localeOf(voice.lang).region === region) ?? voices[0];
}

async function say(text: string, lang: string, signal: AbortSignal): Promise<boolean> {
  const rest = cancelledAt + WAITS.afterCancel - performance.now();
  if (rest > 0) await until(signal, rest);
  if (signal.aborted) return false;

  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voiceFor(lang) ?? null;
  utterance.lang = utterance.voice?.lang ?? lang;
  const expected = WAITS.utterance + WAITS.digit * (text.match(/\p{Nd}/gu)?.length ?? 0);
  const ending = until(signal, expected, utterance, 'end', 'error');
  speaking.add(utterance);
  signal.addEventListener('abort', cancel);
  speechSynthesis.speak(utterance);

  let event = await ending;
  // A slow voice is still at it. Any other has finished without saying so.
  if (!event && speechSynthesis.speaking) {
    event = await until(signal, WAITS.longest - expected, utterance, 'end', 'error');
    if (!event && !signal.aborted) cancel();
  }
  signal.removeEventListener('abort', cancel);
  speaking.delete(utterance);
  return event?.type !== 'error';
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
