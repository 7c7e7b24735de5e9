import type { ReactiveController, ReactiveElement } from 'lit';
import { cuesOf, type Cue } from '../../sessions/drill/flash.js';
import type { Voice } from '../lesson/voice.js';
import type { Calls } from './series.js';

/** In milliseconds. However slow the pace, the first row follows "Ready" soon. */
const LONGEST_OPENING_PAUSE = 1500;

interface Series {
  readonly rows: number;
  readonly interval: number;
  /** With none, the rows are flashed. */
  readonly calls?: Calls;
}

/** Flashes a problem's rows, or reads them aloud. A series that the pupil cannot see to its end starts again. */
export class Presenter implements ReactiveController {
  /** What is being flashed. */
  cue?: Cue;
  /** Why rows that should be read aloud are flashed: the browser cannot speak, or the pupil cannot hear. */
  silence?: 'no-voice' | 'chosen';

  readonly #host: ReactiveElement;
  readonly #voice: Voice;
  readonly #onEnd: () => void;
  #series?: Series;
  #playing?: AbortController;

  constructor(host: ReactiveElement, voice: Voice, onEnd: () => void) {
    this.#host = host;
    this.#voice = voice;
    this.#onEnd = onEnd;
    host.addController(this);
  }

  get isPlaying(): boolean {
    return this.#series !== undefined;
  }

  /** The pace of the series under way. A new one applies only from the next. */
  get interval(): number | undefined {
    return this.#series?.interval;
  }

  /** Takes the place of any series under way. With none, it stops. */
  play(series: Series | undefined): void {
    this.#series = series;
    this.#restart();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#restart);
    addEventListener('pagehide', this.#stop);
    this.#restart();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#restart);
    removeEventListener('pagehide', this.#stop);
    this.#stop();
  }

  readonly #stop = (): void => {
    this.#playing?.abort();
    this.#show(undefined);
  };

  readonly #restart = (): void => {
    this.#stop();
    if (!this.#series || !this.#host.isConnected || document.hidden) return;
    this.#playing = new AbortController();
    void this.#present(this.#series, this.#playing.signal);
  };

  async #present({ rows, interval, calls }: Series, signal: AbortSignal): Promise<void> {
    if (calls && !this.silence) {
      const isSpoken = await this.#speak(calls, interval, signal);
      if (signal.aborted) return;
      if (isSpoken) return this.#end();
      this.silence = 'no-voice';
    }
    this.#flash(cuesOf(rows, interval), signal);
  }

  #speak({ opening, lines, lang }: Calls, interval: number, signal: AbortSignal): Promise<boolean> {
    const rows = lines.map((text, index) => ({
      text,
      pause: index === 0 ? Math.min(interval, LONGEST_OPENING_PAUSE) : interval,
    }));
    return this.#voice.speak([{ text: opening }, ...rows], lang, signal);
  }

  #flash(cues: readonly Cue[], signal: AbortSignal): void {
    const start = performance.now();
    let next = 0;
    let request = 0;
    // One cue a frame at most, so that a busy machine shortens a row but never drops one.
    const frame = (): void => {
      const cue = cues[next] as Cue;
      if (performance.now() - start >= cue.time) {
        if (++next === cues.length) return this.#end();
        this.#show(cue);
      }
      request = requestAnimationFrame(frame);
    };
    signal.addEventListener('abort', () => cancelAnimationFrame(request));
    frame();
  }

  #show(cue: Cue | undefined): void {
    this.cue = cue;
    this.#host.requestUpdate();
  }

  #end(): void {
    this.play(undefined);
    this.#onEnd();
  }
}
