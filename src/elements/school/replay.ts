// A wrong answer, with the pupil's own beads. It plays up to the row that went wrong, and stops there.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { readFullHandIns, type FullHandIn } from '../../homework/hand-in.js';
import { drillMessages } from '../../locales/drill.js';
import { lessonMessages } from '../../locales/lesson.js';
import { resized, type Beads } from '../../model/column.js';
import { AbacusError } from '../../model/error.js';
import { movesBetween } from '../../model/move.js';
import { rowsOf } from '../../problems/problem.js';
import type { DrillResult } from '../../sessions/drill/outcome.js';
import { readMoves, type Recording } from '../../sessions/drill/recording.js';
import type { PlaybackAction } from '../../sessions/playback.js';
import type { Entry } from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { playbackButtons, timeline, type PlaybackView } from '../lesson/playback-controls.js';
import { numeric, withLang } from '../lesson/text.js';
import { columnSum, writeAnswer, writeLine, writeValue } from '../lesson/written.js';
import { Latest } from './latest.js';
import type { SchoolView } from './view.js';
import { formulaOfRule } from './formula.js';
import { notice } from './widgets.js';

/** Milliseconds for each move. */
const PACE = 700;

export class Replay {
  readonly #handIn = new Latest<FullHandIn | undefined>();
  #open?: { readonly code: string; readonly index: number; readonly name: string };
  /** There is none until the moves are first drawn. */
  #step?: number;
  #timer?: ReturnType<typeof setTimeout>;
  #wantsFocus = false;

  open({ code }: Entry, index: number, name: string): void {
    this.#stop();
    this.#open = { code, index, name };
    this.#step = undefined;
    this.#wantsFocus = true;
  }

  render(view: SchoolView): unknown {
    const { words, lang, update } = view;
    if (!this.#open) return nothing;
    const { code, index, name } = this.#open;
    const handIn = this.#handIn.get(code, async () => (await readFullHandIns(code)).handIns[0], update);
    if (handIn instanceof AbacusError) return notice(words.word('codeDamaged'));
    const result = handIn?.results[index];
    if (!handIn || !result) return nothing;
    const recording = handIn.recordings[index];
    const close = (): void => {
      this.#stop();
      this.#open = undefined;
      update();
    };
    const takeFocus = (heading?: Element): void => {
      if (heading && this.#wantsFocus) queueMicrotask(() => (heading as HTMLElement).focus());
      this.#wantsFocus &&= !heading;
    };
    return html`<section class="card replay">
      <div class="row spread">
        <h2 tabindex="-1" ${ref(takeFocus)}>
          ${withLang(words.word('wrongAnswer', { name, number: words.number(`${index + 1}`) }))}
        </h2>
        ${button({ label: drillMessages.in(lang).word('closeMoves'), icon: 'close', look: 'tool', onClick: close })}
      </div>
      ${this.#body(view, handIn, result, recording)}
    </section>`;
  }

  #body(
    view: SchoolView,
    { homework }: FullHandIn,
    result: DrillResult,
    recording?: Recording,
  ): TemplateResult {
    const { words, lang, look, frame } = view;
    const { problem, given, missed } = result;
    const notation = { base: homework.base ?? 'decimal', frame, lang };
    const rows = rowsOf(problem, notation.base);
    const row = rows && recording?.slip && recording.slip.row < rows.length ? recording.slip.row : undefined;
    const formulas = notation.base === 'hex' ? [] : missed.flatMap((rule) => formulaOfRule(rule, lang) ?? []);
    const sum = html`<div class="sum">
      ${rows ? columnSum(problem, notation, row) : numeric(writeLine(problem, notation))}
    </div>`;
    const verdict = html`<div>
      <p>
        ${withLang(lessonMessages.in(lang).word('answer', { value: writeAnswer(problem, notation), remainder: '' }))}
      </p>
      <p>
        ${withLang(given ? words.word('theyGave', { value: writeValue(given, notation) }) : words.word('noAnswer'))}
      </p>
      ${row === undefined ? nothing : html`<p>${withLang(words.word('wentWrongAt', { row: words.number(`${row + 1}`) }))}</p>`}
      ${formulas.map((formula) => html`<p>${withLang(words.word('missedRule'))} <b>${numeric(formula)}</b></p>`)}
    </div>`;
    if (!recording)
      return html`<div class="work">${sum}</div>
        ${verdict}
        <p class="quiet">${withLang(words.word('noMoves'))}</p>`;

    const frames = [resized([], recording.columns), ...readMoves(recording).map(({ beads }) => beads)];
    const length = frames.length - 1;
    const stop = Math.min(recording.slip?.from ?? length, length);
    if (this.#step === undefined) this.#play(view, 0, stop);
    const step = this.#step ?? 0;
    const beads = frames[step] as Beads;
    const dispatch = (action: PlaybackAction): void => {
      const from = step === length ? 0 : step + 1;
      if (action.type === 'play') this.#play(view, from, from < stop ? stop : length);
      else this.#play(view, action.type === 'seek' ? action.step : step + Number(action.type === 'next'), 0);
      view.update();
    };
    const controls: PlaybackView = {
      step,
      length,
      playing: this.#timer !== undefined,
      speed: 1,
      lang,
      offers: (each) => each !== 'speed',
      dispatch,
      setSpeed: () => {},
    };
    return html`<div class="work">
        <suan-pan
          readonly
          show-digits
          .base=${notation.base}
          .frame=${recording.frame}
          .columns=${recording.columns}
          .decimals=${recording.decimals}
          .look=${look}
          .beads=${beads}
          .highlight=${movesBetween(beads, frames[step + 1] ?? beads)}
        ></suan-pan>
        ${sum}
      </div>
      ${verdict}
      <div class="timeline">${timeline(controls)}</div>
      <div class="actions">${playbackButtons(controls)}</div>`;
  }

  /** Shows one step, and goes on from it until another. */
  #play(view: SchoolView, step: number, until: number): void {
    this.#stop();
    this.#step = step;
    if (step >= until) return;
    this.#timer = setTimeout(() => {
      this.#play(view, step + 1, until);
      view.update();
    }, PACE);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
